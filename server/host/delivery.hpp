#pragma once

#include "pataphysic/host/hub.hpp"

namespace pataphysic::host {

/// Sends and logs the zone's held ticks, up to the first that is not committed.
void release(Hub& hub, RunningZone& zone);

/// Sends and logs the realm's notices, and hands its changes to the zones.
void follow(Hub& hub, const realm::Outcome& outcome);

}  // namespace pataphysic::host
