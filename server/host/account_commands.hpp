#pragma once

#include "pataphysic/host/hub.hpp"

namespace pataphysic::host {

/// Carries out a valid command on the account itself, and replies.
void carry_out(Hub& hub, Player& player, world::Ticket ticket,
               const rules::AccountCommand& command);

}  // namespace pataphysic::host
