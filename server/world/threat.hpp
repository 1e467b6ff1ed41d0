#pragma once

#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

/// `by` has done this to `target`: a manifestation turns on whoever casts at it, and on whoever
/// aids its foes.
void provoke(State& state, Being& target, const Being& by, const rules::Affected& effect);

/// Puts `by` ahead of all the manifestation's other foes.
void taunt(const State& state, Being& manifestation, const Being& by);

/// Once a second: one with no author turns on whoever passes.
void notice_passers(const State& state, Being& manifestation);

/// Drops the foes that have gone, fallen, fled or long left it alone. Called each tick.
void forget_foes(const State& state, Being& manifestation);

/// Its greatest threat, or null.
Being* foe_of(State& state, const Being& manifestation);

}  // namespace pataphysic::world
