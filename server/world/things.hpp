#pragma once

#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

/// What the avatar would find of it now.
const content::DialogueNode& finding_for(const State& state, const content::Thing& thing,
                                         const Being& avatar);

void examine(State& state, Being& avatar, const content::Thing& thing);

}  // namespace pataphysic::world
