#pragma once

#include "pataphysic/scenes/world/hud.hpp"

namespace pataphysic::scenes {

/// The avatar's own, or else the usual one.
const settings::Hotbar& hotbar_of(const Hud& hud);

/// A drag swaps two places, and a right click chooses what one holds.
void draw_hotbar(const Hud& hud);

/// Lets the widget just drawn be dragged onto the hotbar. Whether it is being dragged.
bool offer_to_hotbar(const std::string& slot, std::string_view name);

}  // namespace pataphysic::scenes
