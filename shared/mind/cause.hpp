#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "pataphysic/mind/network.hpp"

namespace pataphysic::mind {

/// Whatever a mind can have feelings about or because of: a being, a thing, a kind, a deed. A game
/// numbers its own from 1 to below 2^52, or names them.
enum class Object : std::uint64_t { none = 0 };

/// The object that a name stands for, the same in every run and release: its FNV-1a hash, cut to
/// fit the integers that JSON readers keep exact.
constexpr Object object_named(std::string_view name) {
  constexpr std::uint64_t named = std::uint64_t{1} << 52U;
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : name) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return Object{named | (hash % named)};
}

enum class Source : std::uint8_t {
  world,      ///< Nobody's doing, or one's own.
  other,      ///< Someone else's deed: a rise settles on them as a sentiment.
  sentiment,  ///< `who` is in sight. What this stirs up settles nowhere.
};

struct Cause {
  Source source = Source::world;
  Object who = Object::none;
  Object what = Object::none;
  friend bool operator==(const Cause&, const Cause&) = default;
};

/// What a stimulus really did, after the gain and the ends of the scales.
struct Change {
  Emotion emotion{};
  float amount = 0;
  Mood mood;
};

/// One answer to "why am I in this mood?".
struct Reason {
  Cause cause;
  std::optional<Emotion> emotion;  ///< None where the mood was set outright.
  Mood mood;                       ///< How much of the present mood is its doing.
  double age_s = 0;
};

}  // namespace pataphysic::mind
