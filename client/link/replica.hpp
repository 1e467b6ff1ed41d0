#pragma once

#include <cstdint>
#include <map>

#include "pataphysic/protocol/messages.hpp"

namespace pataphysic::link {

struct Visible {
  rules::Identity identity;
  rules::Seen seen;
};

/// What the server has shown of the zone that the avatar is in. Beings change ten times a second,
/// `own` five times, and both just before each reply.
struct Replica {
  std::uint64_t tick = 0;
  std::map<rules::BeingId, Visible> beings;
  rules::Own own;

  rules::BeingId self() const { return own.mind.who.id; }
  const Visible* find(rules::BeingId id) const;
  void apply(const protocol::Changes& changes);
};

}  // namespace pataphysic::link
