#pragma once

#include "pataphysic/host/hub.hpp"

namespace pataphysic::host {

/// Opens a zone for each location, with the manifestations that were left in it.
void open_zones(Hub& hub);

/// Steps the zone unless it must wait, commits what it must keep, and then shows what happened.
/// Returns whether it stepped.
bool advance(Hub& hub, RunningZone& zone, bool closing = false);

/// Writes what people have typed since the last call; then runs `sequel`.
void write_personal_rows(Hub& hub, Job sequel);

}  // namespace pataphysic::host
