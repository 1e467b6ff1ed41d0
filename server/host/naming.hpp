#pragma once

#include "pataphysic/host/hub.hpp"

namespace pataphysic::host {

enum class Among {
  beings,   ///< The nearest of that name in the sender's zone, or else whoever has it elsewhere.
  avatars,  ///< The avatar of that name, online or not.
};

/// Turns a name into an id. A name that fits nobody becomes an id that nobody has.
void resolve(Hub& hub, BeingId sender, rules::Target& target, Among among);

/// The zone that the being is in, or null.
RunningZone* zone_holding(Hub& hub, BeingId being);

/// Where the avatar was last seen.
rules::Place place_of(Hub& hub, BeingId avatar);

}  // namespace pataphysic::host
