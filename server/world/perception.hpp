#pragma once

#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

/// Whether nothing but air lies between the two, and no more than `reach` of it.
bool within(const State& state, const Being& a, const Being& b, float reach);

/// One second of being among the others: each sentiment stirs its emotion.
void perceive(State& state, Being& being);

}  // namespace pataphysic::world
