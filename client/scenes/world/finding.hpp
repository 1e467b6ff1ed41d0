#pragma once

#include "pataphysic/rules/events.hpp"
#include "pataphysic/scenes/world/hud.hpp"

namespace pataphysic::scenes {

/// What examining a thing has shown. False once the player has closed it, or walked away.
bool draw_finding(const Hud& hud, const rules::Examined& examined);

}  // namespace pataphysic::scenes
