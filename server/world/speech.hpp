#pragma once

#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

/// To the avatars within hearing who do not ignore the speaker.
void say(State& state, const Being& speaker, Text text,
         rules::Channel channel = rules::Channel::say);

/// Tells the zone of a spell or an action. A manifestation's is in its author's words, and so is
/// kept from those who ignore them.
void show_deed(State& state, const Being& doer, rules::Event event);

}  // namespace pataphysic::world
