#pragma once

#include "pataphysic/rules/deeds.hpp"
#include "pataphysic/world/state.hpp"

namespace pataphysic::world {

Verdict talk(State& state, Being& avatar, const rules::Talk& command);
Verdict choose(State& state, Being& avatar, const rules::Choose& command);
Verdict show_face(State& state, Being& avatar, const rules::ShowFace& command);

/// Ends a conversation that the avatar has walked away from.
void keep_talking(State& state, Being& avatar);

/// The node at which the inhabitant would open a conversation with this avatar, or null.
const content::DialogueNode* opening(const State& state, const Being& npc, const Being& avatar);

}  // namespace pataphysic::world
