#pragma once

#include "pataphysic/map/json.hpp"
#include "pataphysic/map/map.hpp"

namespace pataphysic::map {

/// Reports each spot that is named twice, or that one who arrives cannot walk to. A door needs
/// some floor within it, a thing some floor near it, and any other spot room to stand at its
/// centre. Private to this layer.
void check_spots(const Map& map, const Report& report);

}  // namespace pataphysic::map
