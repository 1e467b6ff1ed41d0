#pragma once

#include "pataphysic/host/hub.hpp"

namespace pataphysic::host {

bool needs_invitation(const Hub& hub);

/// Checks or makes the account off this thread, and then welcomes or refuses the line.
void log_in(Hub& hub, ConnectionId line, const protocol::LogIn& login);

}  // namespace pataphysic::host
