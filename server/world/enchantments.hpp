#pragma once

#include <string_view>

#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

/// The avatar's curse or blessing of this emotion, or null.
const rules::Enchantment* find_enchantment(const Avatar& avatar, std::string_view emotion);

/// Sentiment Curse and Sentiment Blessing. A second of one emotion only changes the first's
/// strength.
void enchant(State& state, Being& bearer, const Who& by, content::Bestowal what, float strength);

/// Does nothing if the avatar no longer bears it.
void lift(State& state, Being& bearer, std::uint64_t enchantment);

}  // namespace pataphysic::world
