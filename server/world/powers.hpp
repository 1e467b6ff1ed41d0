#pragma once

#include "pataphysic/world/inputs.hpp"
#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

/// Carries out a game master's command, and answers it.
void intervene(State& state, const Intervention& intervention);

}  // namespace pataphysic::world
