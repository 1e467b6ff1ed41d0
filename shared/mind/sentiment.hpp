#pragma once

#include <cstdint>

#include "pataphysic/mind/cause.hpp"

namespace pataphysic::mind {

/// An emotion attached to a being, a thing or a kind.
struct Sentiment {
  Object toward = Object::none;
  Emotion emotion{};
  double strength = 0;

  /// Zero for one earned through interaction. Any other was authored (a phobia, a curse): it never
  /// fades, has no cap on what it stirs, and stays until it is detached by this tag.
  std::uint64_t tag = 0;

  /// How much each member of a kind counts after the nearest.
  float crowd_share = 1;

  bool earned() const { return tag == 0; }
};

/// Something that a mind perceives.
struct Sighting {
  Object object = Object::none;
  Object kind = Object::none;
  float distance = 0;
};

}  // namespace pataphysic::mind
