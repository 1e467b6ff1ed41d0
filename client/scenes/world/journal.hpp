#pragma once

#include <string>
#include <utility>

#include "pataphysic/scenes/world/hud.hpp"

namespace pataphysic::scenes {

/// The step that is to be done now, or null if there is none.
const content::Step* step_of(const rules::QuestProgress& progress, const content::Content& content);

/// "2 / 3", or nothing for a step that is done only once.
std::string tally(const rules::QuestProgress& progress, const content::Step& step);

/// The side window of every quest that has been begun: those under way first, and the newest.
void draw_quest_log(const Hud& hud);

/// The side window of Katherine's diary, as far as it has been found.
class DiaryWindow {
 public:
  void turn_to(std::string page) { page_ = std::move(page); }
  void draw(const Hud& hud);

 private:
  void draw_index(const Hud& hud);

  std::string page_;  ///< Empty for the opening.
};

}  // namespace pataphysic::scenes
