#pragma once

#include "pataphysic/host/hub.hpp"

namespace pataphysic::host {

/// Sees to it that the request gets exactly one reply.
void take_request(Hub& hub, ConnectionId line, protocol::Request request);

/// Takes up the player's waiting requests, for as long as the avatar is not changing hands.
void resume(Hub& hub, Player& player);

/// Replies, and logs the command with its outcome.
void reply(Hub& hub, const Stamp& stamp, world::Answer answer);

}  // namespace pataphysic::host
