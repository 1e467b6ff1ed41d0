#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "pataphysic/mind/network.hpp"

namespace pataphysic::content {

/// Some of the 25 mood spaces.
class MoodSet {
 public:
  static MoodSet all() { return ~MoodSet{}; }

  /// A band of either scale ("gloomy", "furious"), or "neutral" for the one space in the middle.
  static std::optional<MoodSet> named(std::string_view id);

  bool contains(mind::MoodSpace space) const { return spaces_[place(space)]; }
  bool empty() const { return spaces_.none(); }
  void add(mind::MoodSpace space) { spaces_.set(place(space)); }

  /// The names that together make up this set, as far as names can.
  std::vector<std::string> names() const;

  MoodSet operator~() const { return MoodSet(~spaces_); }
  MoodSet operator|(MoodSet other) const { return MoodSet(spaces_ | other.spaces_); }
  MoodSet operator&(MoodSet other) const { return MoodSet(spaces_ & other.spaces_); }
  bool operator==(const MoodSet&) const = default;

  MoodSet() = default;

 private:
  explicit MoodSet(std::bitset<25> spaces) : spaces_(spaces) {}
  static std::size_t place(mind::MoodSpace space) {
    return (space.inner + 2) * 5 + space.outer + 2;
  }

  std::bitset<25> spaces_;
};

std::vector<mind::MoodSpace> every_mood_space();

/// The ids of a space's bands, inner first, leaving out a neutral one unless both are.
std::vector<std::string> band_names(mind::MoodSpace space);

struct Stimulus {
  mind::Emotion emotion{};
  float amount = 0;
};

/// What affective actions and spells have in common.
struct Ability {
  std::string id;
  std::string name;
  std::string doing;  ///< The -ing form, for announcements: "being martyr".
  std::string description;
  MoodSet moods = MoodSet::all();  ///< In which the actor may use it.
  float reach = 0;                 ///< In tiles.
  float cooldown_s = 0;
};

struct AffectiveAction : Ability {
  std::string told;  ///< "{actor} comforts {target}."
  bool kindly = false;
  std::optional<mind::Emotion> needs;  ///< Must be active in the target.
  MoodSet target_moods = MoodSet::all();

  /// Each second, times the strength that is left.
  std::vector<Stimulus> on_target;
  std::vector<Stimulus> on_actor;
  float fade = 1;  ///< The strength that it loses each second, from 1.
  bool revives = false;
};

/// The trait that makes an emotion spell come naturally.
struct Aptitude {
  mind::Trait trait{};
  bool high = true;
};

/// A pool spell, which everyone knows, or an emotion spell, which has an aptitude and a stimulus.
struct Spell : Ability {
  bool benevolent = false;
  float cost = 0;  ///< In mind energy.

  float resistance = 0;  ///< Given to the target, or taken if negative.
  float energy = 0;
  float steals = 0;  ///< The share of what it takes that the caster gets. A drain needs no energy.
  float shield = 0;  ///< Loss of resistance that it wards off.
  bool taunts = false;
  bool whole_party = false;

  std::optional<Stimulus> stimulus;
  std::optional<Aptitude> aptitude;

  bool is_drain() const { return steals > 0; }
};

}  // namespace pataphysic::content
