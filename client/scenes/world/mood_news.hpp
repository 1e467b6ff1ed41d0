#pragma once

#include <optional>
#include <vector>

#include "pataphysic/scenes/world/hud.hpp"

namespace pataphysic::scenes {

/// Notices when the avatar has settled in another mood space, and says why and what that opens.
class MoodNews {
 public:
  /// Once a frame. Whether there is news.
  bool note(mind::MoodSpace mood, float elapsed_s);

  /// Whether the mood has ever changed.
  bool has_had_any() const { return before_.has_value(); }

  /// For some seconds after a change, as a card down the right. Moves `top` below it.
  void draw(const Hud& hud, float& top) const;

 private:
  std::optional<mind::MoodSpace> now_;
  std::optional<mind::MoodSpace> before_;
  float away_s_ = 0;  ///< For how long the mood has not been `now_`.
  float age_s_ = 0;
};

}  // namespace pataphysic::scenes
