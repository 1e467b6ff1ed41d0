#pragma once

#include "pataphysic/host/hub.hpp"

namespace pataphysic::host {

/// Turns a name into an id: the nearest of that name in the sender's zone, or else whoever has it
/// elsewhere. A name that fits nobody becomes an id that nobody has.
void resolve(Hub& hub, BeingId sender, rules::Target& target);

/// The zone that the being is in, or null.
RunningZone* zone_holding(Hub& hub, BeingId being);

/// Where the avatar was last seen.
rules::Place place_of(Hub& hub, BeingId avatar);

}  // namespace pataphysic::host
