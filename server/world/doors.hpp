#pragma once

#include <string_view>

#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

/// This room's door on the shortest way to a location; null if this is it.
const content::Door* door_toward(const State& state, std::string_view location);

/// Takes the avatar to the next room if its step from `from` has brought it into a door. Merely
/// standing in one does nothing, unless that is `meant`.
void use_doors(State& state, Being& avatar, map::Point from, bool meant);

}  // namespace pataphysic::world
