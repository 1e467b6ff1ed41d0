#pragma once

#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

/// To the avatars within hearing who do not ignore the speaker.
void say(State& state, const Being& speaker, Text text,
         rules::Channel channel = rules::Channel::say);

}  // namespace pataphysic::world
