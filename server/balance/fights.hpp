#pragma once

#include <vector>

#include "pataphysic/balance/table.hpp"

namespace pataphysic::balance {

/// A fight that has neither been won nor lost by then has stalled.
inline constexpr float longest_fight_s = 600;

enum class Lineup {
  mixed,            ///< Three different roles.
  with_drainer,     ///< The same, always with the role that sinks into depression.
  without_drainer,  ///< The same, never with it.
  alone,
};

struct Tally {
  int fights = 0;
  int won = 0;
  int won_by_emotion = 0;
  int stalled = 0;
  std::vector<float> seconds;  ///< Of each fight that ended.

  double share_won() const { return fights > 0 ? static_cast<double>(won) / fights : 0; }
};

/// Fights against ordinary compound manifestations of the party's level, of every level and
/// negative emotion. A party that goes `by_emotion` has one member who has the right spell.
Tally fight(const Content& content, Lineup lineup, bool by_emotion, int count, Dice& dice);

}  // namespace pataphysic::balance
