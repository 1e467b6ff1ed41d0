#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "pataphysic/rules/commands.hpp"
#include "pataphysic/world/snapshot.hpp"

/// All that can reach a zone from outside. Commands come validated, with their targets as ids.
namespace pataphysic::world {

struct Order {
  BeingId actor = BeingId::none;
  Ticket ticket = Ticket::none;
  rules::Deed deed;
};
PATAPHYSIC_FIELDS(Order, actor, ticket, deed)

/// A use of a power on someone in this zone. Whoever uses it may be in another.
struct Intervention {
  Who by;
  rules::Place from;
  Ticket ticket = Ticket::none;
  rules::Power power;
};
PATAPHYSIC_FIELDS(Intervention, by, from, ticket, power)

struct Arrival {
  BeingId id = BeingId::none;
  std::uint64_t epoch = 0;
  Character character;
};
PATAPHYSIC_FIELDS(Arrival, id, epoch, character)

struct Logout {
  BeingId id = BeingId::none;
};
PATAPHYSIC_FIELDS(Logout, id)

/// The player's line was cut and another has taken over: whatever they were doing stops.
struct Interruption {
  BeingId id = BeingId::none;
};
PATAPHYSIC_FIELDS(Interruption, id)

/// Follows each arrival of an avatar that is in a party, and each change of its party.
struct PartyChange {
  BeingId avatar = BeingId::none;
  std::vector<BeingId> others;
};
PATAPHYSIC_FIELDS(PartyChange, avatar, others)

/// Saves everything now.
struct Checkpoint {};

using Input = std::variant<Order, Intervention, Arrival, Logout, Interruption, Letter, Checkpoint,
                           PartyChange>;

}  // namespace pataphysic::world
