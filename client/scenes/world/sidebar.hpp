#pragma once

#include <optional>
#include <string_view>

#include "pataphysic/scenes/world/mood_news.hpp"

namespace pataphysic::scenes {

/// Down the right, while no window is there: the minimap, news of a mood, and a hint.
class Sidebar {
 public:
  /// Once a frame, drawn or not. Whether the avatar has just settled in another mood space.
  bool note(mind::MoodSpace mood, float elapsed_s) { return news_.note(mood, elapsed_s); }

  /// Gives the place on the minimap that was clicked.
  std::optional<map::Point> draw(const Hud& hud, bool walking);

 private:
  MoodNews news_;
  std::string_view last_hint_;
};

}  // namespace pataphysic::scenes
