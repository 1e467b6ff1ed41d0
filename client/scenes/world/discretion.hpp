#pragma once

#include "pataphysic/link/replica.hpp"
#include "pataphysic/text/words.hpp"

/// For a player who would rather not read what others have authored: their descriptions, and all
/// that they wrote for their manifestations. Avatars' names and chat stay, and so does the player's
/// own writing.
namespace pataphysic::scenes {

link::Replica discreet(link::Replica replica, const text::Words& words);

/// Nothing, if no more than such words would be left of it. `replica` is as the server sent it.
std::optional<rules::Event> discreet(rules::Event event, const link::Replica& replica,
                                     const text::Words& words);

}  // namespace pataphysic::scenes
