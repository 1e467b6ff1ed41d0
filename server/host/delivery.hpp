#pragma once

#include "pataphysic/host/hub.hpp"

namespace pataphysic::host {

/// Sends and logs the zone's held ticks, up to the first that is not committed.
void release(Hub& hub, RunningZone& zone);

}  // namespace pataphysic::host
