#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "pataphysic/sandbox/seat.hpp"

namespace pataphysic::balance {

using rules::BeingId;
using Content = std::shared_ptr<const content::Content>;

/// Draws that are the same with every standard library.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t seed() { return engine_(); }
  int between(int least, int most) {
    return least + static_cast<int>(engine_() % static_cast<std::uint64_t>(most - least + 1));
  }
  const auto& one_of(const auto& list) { return list[engine_() % list.size()]; }

 private:
  std::mt19937_64 engine_;
};

/// Every trait anywhere from 1 to 99.
mind::Traits anyone(const content::Content& content, Dice& dice);

/// The role's typical personality, each trait within 10 either way.
mind::Traits someone_like(const content::Role& role, Dice& dice);

std::vector<mind::Emotion> negative_emotions(const content::Content& content);

/// Some players in one party, in the starting room of a world of their own.
class Table {
 public:
  Table(const Content& content, const std::vector<mind::Traits>& personalities, int level,
        Dice& dice);

  /// Sends a command, and lets a tick pass.
  void order(BeingId sender, const rules::Command& command);

  /// Each player with a part takes a turn about once a second, until `done` or for `limit_s`.
  /// Gives the seconds that it took, or nothing if time ran out.
  std::optional<float> play_until(const std::function<bool()>& done, float limit_s);

  rules::MindSeen mind(BeingId player) const;
  mind::MoodSpace mood(BeingId player) const;

  sandbox::Sandbox world;
  std::vector<BeingId> players;
  sandbox::Parts parts;
  bool by_emotion = false;
  BeingId idle = BeingId::none;  ///< Has a part for the others to steer toward, but does nothing.

 private:
  Dice dice_;
  std::map<BeingId, int> ticks_to_turn_;
};

/// Whether the mood is at the end of the map that the role aims for.
bool is_at_end(mind::MoodSpace mood, const content::Role& role);

}  // namespace pataphysic::balance
