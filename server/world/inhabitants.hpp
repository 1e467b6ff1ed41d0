#pragma once

#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

/// An inhabitant as the content describes them, at their post if this is their room.
Being& call_up(State& state, const content::Inhabitant& inhabitant);

/// Puts back at their posts those of the location's inhabitants who are nowhere in it.
void populate(State& state);

/// One second of what an inhabitant who is nobody's companion does: strolling and mingling.
void go_about(State& state, Being& npc);

}  // namespace pataphysic::world
