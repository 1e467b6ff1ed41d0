#pragma once

#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

/// Once a second: a negative emotion that has got very high breaks out of the avatar.
void watch_for_outbreak(State& state, Being& avatar);

/// Brings on a staged manifestation at the avatar's level, unless it is here already.
void bring_on(State& state, const content::Staged& staged, const Being& avatar);

/// The phase that a manifestation is in, or null if it has none.
const content::Phase* phase_of(const State& state, const Being& being);

/// Moves it on to the phase that its resistance has reached. It never goes back.
void advance_phase(State& state, Being& being);

}  // namespace pataphysic::world
