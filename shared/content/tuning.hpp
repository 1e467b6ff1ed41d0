#pragma once

#include <string>
#include <vector>

/// The numbers of the rules, as rules.toml gives and explains them.
namespace pataphysic::content {

/// A quantity that rises with the level.
struct Growth {
  float first = 0;
  float per_level = 0;

  float at(int level) const { return first + per_level * static_cast<float>(level - 1); }
};

struct PlaceName {
  std::string location;
  std::string arrival;
};

struct BodyTuning {
  float walk_speed = 0;
  float stroll_speed = 0;
  float hearing = 0;
  float talk_reach = 0;
  float approach = 0;
  float approach_patience_s = 0;
};

struct PoolTuning {
  Growth energy;
  Growth resistance;
  Growth spell_power;
  float resistance_per_s = 0;
  float energy_per_s = 0;
  float energy_trickle_per_s = 0;
  float empty_drain_share = 0;
  float shield_fade_per_s = 0;
  float breakdown_s = 0;
  float recovery_share = 0;
};

struct ActionTuning {
  float repeat_share = 0;
  float habit_half_life_s = 0;
  float on_manifestations = 0;
};

struct ManifestationTuning {
  float sentiment = 0;
  float crowd_share = 0;
  float emotion = 0;
  Growth resistance;
  Growth energy;
  Growth guard;
  float spell_power = 0;
  float fervour_per_s = 0;
  float fervour_most = 0;
  float steal_share = 0;
  float spread_per_s = 0;
  float spread_reach = 0;
  float exclaim_every_s = 0;
  float pace_s = 0;
  float blessing_pace_s = 0;
  float roam = 0;
  float chase_speed = 0;
  float chase_to = 0;
  float leash = 0;
  float reach = 0;
  float forget_s = 0;
  float aid_threat = 0;
  float emotion_threat = 0;
  float taunt_lead = 0;
  std::vector<std::string> drains;
  Growth experience;
  float fade_s = 0;
  float notice = 0;
};

/// Of single-sentiment manifestations.
struct OutbreakTuning {
  float threshold = 0;
  float takes = 0;
  float power = 0;
  float rest_s = 0;
  int most_in_a_zone = 0;
};

struct CompanyTuning {
  int party_most = 0;
  int companions_most = 0;
  float follow = 0;
  float mingle_every_s = 0;
  float mingle_reach = 0;
};

/// What each outcome is worth to someone who plays a role, in points of resistance taken.
struct TacticsTuning {
  float mood = 0;
  float aid = 0;
  float energy = 0;
  float emotion = 0;
  float taunt = 0;
  float revival = 0;
  float cost = 0;
  float walk = 0;
  float least = 0;
};

struct Tuning {
  PlaceName start;
  PlaceName recovery;
  BodyTuning body;
  PoolTuning pools;
  ActionTuning actions;
  float enchantment_strength = 0;
  ManifestationTuning manifestations;
  OutbreakTuning outbreaks;
  CompanyTuning company;
  TacticsTuning tactics;
  std::vector<int> experience_for_level;  ///< For level 2, 3 and so on.

  int last_level() const { return static_cast<int>(experience_for_level.size()) + 1; }
};

}  // namespace pataphysic::content
