#pragma once

#include "pataphysic/scenes/world/mood_map.hpp"

namespace pataphysic::scenes {

/// The Mind Module window, laid over the right of the world: the player's whole mind, and why.
void draw_mind_window(const Hud& hud, const MoodHistory& history);

}  // namespace pataphysic::scenes
