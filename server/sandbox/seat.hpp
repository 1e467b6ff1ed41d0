#pragma once

#include <map>

#include "pataphysic/sandbox/sandbox.hpp"
#include "pataphysic/tactics/tactics.hpp"

namespace pataphysic::sandbox {

/// The parts that some avatars have agreed to play.
using Parts = std::map<BeingId, const content::Role*>;

/// Takes one turn as a player would, from nothing but what that player is shown: selects a
/// hostile manifestation in the room if there is one, and then does what tactics advise.
/// The avatar must have a part. Answers are left untaken.
void take_turn(Sandbox& sandbox, BeingId avatar, const Parts& parts, bool by_emotion = false);

}  // namespace pataphysic::sandbox
