#pragma once

#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

/// What follows from a being's resistance being where it now is: a break-down, a recovery, or a
/// manifestation's end.
void reckon_resistance(State& state, Being& being, const Who& by);

void bring_round(State& state, Being& being, const Who& by);

/// One tick of lying there.
void wait_out_breakdown(State& state, Being& being);

}  // namespace pataphysic::world
