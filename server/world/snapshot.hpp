#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "pataphysic/world/records.hpp"

/// All that a running zone is, as plain values. With the content and the inputs that follow, a
/// snapshot decides everything that happens after it.
namespace pataphysic::world {

/// Rises whenever the same inputs would give another state.
inline constexpr std::uint32_t simulation_version = 1;

/// Ties an answer to its command. What beings of the world do themselves has none.
enum class Ticket : std::uint64_t { none = 0 };

/// A walk up to someone, whose answer is still owed.
struct Errand {
  BeingId target = BeingId::none;
  Ticket ticket = Ticket::none;
  float patience_s = 0;
};
PATAPHYSIC_FIELDS(Errand, target, ticket, patience_s)

struct Motion {
  map::Point heading;  ///< Of length 1, or zero.
  std::vector<map::Point> path;
  float speed = 0;
  std::optional<Errand> errand;
};
PATAPHYSIC_FIELDS(Motion, heading, path, speed, errand)

struct Avatar {
  std::uint64_t epoch = 0;  ///< Under which this zone may save it.
  Progress progress;
  BeingId selected = BeingId::none;
  std::optional<rules::Conversation> conversation;
};
PATAPHYSIC_FIELDS(Avatar, epoch, progress, selected, conversation)

struct Npc {
  std::string inhabitant;
  map::Point post;
};
PATAPHYSIC_FIELDS(Npc, inhabitant, post)

struct Threat {
  BeingId who = BeingId::none;
  float amount = 0;
  float left_s = 0;  ///< Until it is forgotten.
};
PATAPHYSIC_FIELDS(Threat, who, amount, left_s)

struct Manifestation {
  Nature nature;
  std::vector<Threat> threats;
  std::vector<BeingId> helpers;  ///< Who have helped against it.
  int turn = 0;                  ///< Which of its moves comes next.
  float wait_s = 0;              ///< Until it may make it.
  float quiet_s = 0;             ///< Until its next exclamation.
};
PATAPHYSIC_FIELDS(Manifestation, nature, threats, helpers, turn, wait_s, quiet_s)

using Part = std::variant<Avatar, Npc, Manifestation>;

/// A being, but for its mind.
struct Body {
  Who who;
  map::Point at;
  Motion motion;
  Vitals vitals;
  Part part;
};
PATAPHYSIC_FIELDS(Body, who, at, motion, vitals, part)

struct SavedBeing {
  Body body;
  mind::SavedMind mind;
};
PATAPHYSIC_FIELDS(SavedBeing, body, mind)

/// An affective action that has not yet faded.
struct Lingering {
  std::string action;
  BeingId actor = BeingId::none;
  BeingId target = BeingId::none;
  float potency = 1;
  float strength = 1;
  std::uint64_t next_tick = 0;
};
PATAPHYSIC_FIELDS(Lingering, action, actor, target, potency, strength, next_tick)

struct ZoneId {
  std::string location;
  std::uint32_t instance = 0;
  auto operator<=>(const ZoneId&) const = default;
};
PATAPHYSIC_FIELDS(ZoneId, location, instance)

struct Snapshot {
  ZoneId zone;
  std::uint64_t seed = 0;
  std::uint64_t tick = 0;     ///< The last that was stepped.
  std::uint64_t next_id = 0;  ///< From a block that is this zone's alone.
  std::vector<SavedBeing> beings;
  std::vector<Lingering> lingering;
};
PATAPHYSIC_FIELDS(Snapshot, zone, seed, tick, next_id, beings, lingering)

}  // namespace pataphysic::world
