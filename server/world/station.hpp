#pragma once

#include "pataphysic/rules/deeds.hpp"
#include "pataphysic/world/state.hpp"

/// A shared station: one avatar, at which visitors take turns.
namespace pataphysic::world {

/// Puts aside what inhabitants know of whoever sat there, and takes up what they know of the
/// newcomer. Nothing is kept of a stranger.
Verdict seat(State& state, Being& avatar, const rules::Seat& command);

}  // namespace pataphysic::world
