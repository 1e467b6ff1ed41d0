#pragma once

#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

/// To the avatars within hearing.
void say(State& state, const Being& speaker, Text text);

}  // namespace pataphysic::world
