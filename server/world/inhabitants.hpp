#pragma once

#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

/// Puts the location's inhabitants at their posts, as the content describes them.
void populate(State& state);

/// One second of what an inhabitant does by itself.
void go_about(State& state, Being& npc);

}  // namespace pataphysic::world
