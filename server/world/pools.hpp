#pragma once

#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

rules::Pools pools_of(const State& state, const Being& being);

/// What the being's pool spells give and take, compared with a new avatar's.
float spell_power(const State& state, const Being& being);

void fill_pools(const State& state, Being& being);

/// Both return the change that there was room for. A shield takes a loss of resistance first.
float change_resistance(const State& state, Being& being, float amount);
float change_energy(const State& state, Being& being, float amount);

/// One tick of regeneration, and of everything that wears off.
void regenerate(const State& state, Being& being);

void start_cooldown(Being& being, const content::Ability& ability);

}  // namespace pataphysic::world
