#pragma once

#include <optional>

#include "pataphysic/scenes/world/hud.hpp"

namespace pataphysic::scenes {

/// The room's plan at the top right, with a dot in its mood's colour for everyone. Moves `top`
/// below it, and gives the place that was clicked.
std::optional<map::Point> draw_minimap(const Hud& hud, float& top);

}  // namespace pataphysic::scenes
