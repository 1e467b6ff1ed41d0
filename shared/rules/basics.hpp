#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "pataphysic/map/point.hpp"
#include "pataphysic/mind/cause.hpp"
#include "pataphysic/rules/fields.hpp"

namespace pataphysic::map {
PATAPHYSIC_FIELDS(Point, x, y)
}

namespace pataphysic::mind {
PATAPHYSIC_FIELDS(Mood, inner, outer)
BOOST_DESCRIBE_ENUM(Source, world, other, sentiment)
}  // namespace pataphysic::mind

/// What the server and the clients agree on: commands, events, views, and who may do what.
namespace pataphysic::rules {

inline constexpr int ticks_per_second = 20;
inline constexpr float tick_s = 1.0f / ticks_per_second;

/// Unique across zones and restarts. An avatar keeps its own for life.
enum class BeingId : std::uint64_t { none = 0 };

/// Ids are handed out in blocks of this many, and the first block is the avatars'.
inline constexpr std::uint64_t ids_per_block = std::uint64_t{1} << 28U;

constexpr bool is_avatar(BeingId id) { return id != BeingId::none && id < BeingId{ids_per_block}; }

enum class TextId : std::uint64_t { none = 0 };

template <class Id>
constexpr std::uint64_t number(Id id) {
  return static_cast<std::uint64_t>(id);
}

enum class Kind : std::uint8_t { avatar, npc, manifestation };
BOOST_DESCRIBE_ENUM(Kind, avatar, npc, manifestation)

enum class Role : std::uint8_t { player, gm, researcher, admin, station };
BOOST_DESCRIBE_ENUM(Role, player, gm, researcher, admin, station)

/// Words. What a person typed has an id, and within the world, its journal and its log only the
/// id: the host takes the words out on the way in, and puts them back on the way out, so that they
/// can be erased. Words from the content have no id.
struct Text {
  TextId id = TextId::none;
  std::string words;

  bool empty() const { return id == TextId::none && words.empty(); }
  bool operator==(const Text&) const = default;
};
PATAPHYSIC_FIELDS(Text, id, words)

inline Text plain(std::string words) { return {TextId::none, std::move(words)}; }

/// A being, with what to call it. An avatar or a compound manifestation has the number of its name.
struct Who {
  BeingId id = BeingId::none;
  Text name;
  bool operator==(const Who&) const = default;
};
PATAPHYSIC_FIELDS(Who, id, name)

/// A being as a player points it out: by id or by name. The host turns a name into an id.
struct Target {
  BeingId id = BeingId::none;
  std::string name;

  bool empty() const { return id == BeingId::none && name.empty(); }
  bool operator==(const Target&) const = default;
};
PATAPHYSIC_FIELDS(Target, id, name)

/// How an avatar has chosen to look. Each is a place, from 1, in a list of the wardrobe in
/// look.toml. 0, or a place that the list does not have, leaves that part to chance.
struct Attire {
  int skin = 0;
  int hair = 0;
  int hair_colour = 0;
  int clothes = 0;
  int clothes_colour = 0;
  int trim_colour = 0;
  int extra = 0;
  bool operator==(const Attire&) const = default;
};
PATAPHYSIC_FIELDS(Attire, skin, hair, hair_colour, clothes, clothes_colour, trim_colour, extra)

struct Place {
  std::string location;
  map::Point at;
  /// A full room opens copies of itself, and the original is 0. Nothing stands for any of them.
  std::optional<std::uint32_t> copy;
};
PATAPHYSIC_FIELDS(Place, location, at, copy)

/// Since 1970, in UTC.
using Seconds = std::uint64_t;

/// What a player's camera makes of their own face.
enum class RealFace : std::uint8_t { unseen, plain, smile };
BOOST_DESCRIBE_ENUM(RealFace, unseen, plain, smile)

/// Who sits at a shared station: the number that its camera knows them by, or one of these.
using VisitorId = int;
inline constexpr VisitorId no_visitor = 0;
inline constexpr VisitorId stranger = -1;
inline constexpr VisitorId highest_visitor = 999'999;

/// What a player turns to the game masters for.
enum class Need : std::uint8_t { stop, lift, report };
BOOST_DESCRIBE_ENUM(Need, stop, lift, report)

enum class Measure : std::uint8_t { mute, kick, ban, rename, redact };
BOOST_DESCRIBE_ENUM(Measure, mute, kick, ban, rename, redact)

/// What can befall a scenario. A game master may ask for any from `hold` to `excuse`.
enum class Cue : std::uint8_t { hold, resume, next, skip, stop, excuse, start, end, falter };
BOOST_DESCRIBE_ENUM(Cue, hold, resume, next, skip, stop, excuse, start, end, falter)

}  // namespace pataphysic::rules
