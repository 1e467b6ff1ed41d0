#pragma once

#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

/// One tick of what a manifestation does by itself: fight, roam, spread its emotion, call out.
void haunt(State& state, Being& manifestation);

}  // namespace pataphysic::world
