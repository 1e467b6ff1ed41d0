#pragma once

#include "pataphysic/scenes/world/hud.hpp"

namespace pataphysic::scenes {

/// In place of the room: the camera's picture, with whoever the player is talking to at the marker.
/// False, with nothing drawn, if there is no such picture or nobody such. The stage must have been
/// drawn in this frame.
bool draw_marker_view(const Hud& hud, Services& services);

}  // namespace pataphysic::scenes
