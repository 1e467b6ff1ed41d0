#pragma once

#include "pataphysic/host/hub.hpp"

namespace pataphysic::host {

/// Whom a name is taken to mean where several have it. Failing those, it is anyone's: the nearest
/// in the sender's zone, or else whoever has it elsewhere.
enum class Among {
  people,          ///< The avatars and inhabitants in the sender's zone.
  inhabitants,     ///< Those in the sender's zone.
  manifestations,  ///< Those in the sender's zone.
  online,          ///< The avatar of that name, in whichever zone.
  avatars,         ///< The avatar of that name, online or not, and nobody else.
  ignored,         ///< An avatar that the sender ignores, even a retired one; or else as `avatars`.
};

/// Turns a name into an id. A name that fits nobody becomes an id that nobody has.
void resolve(Hub& hub, BeingId sender, rules::Target& target, Among among);

/// The zone that the being is in, or null.
RunningZone* zone_holding(Hub& hub, BeingId being);

/// Where the avatar was last seen.
rules::Place place_of(Hub& hub, BeingId avatar);

}  // namespace pataphysic::host
