#pragma once

#include <ostream>

#include "footage.hpp"
#include "pataphysic/sight/tuning.hpp"

namespace pataphysic::camera {

/// Reports each picture, until the footage ends or nobody reads the reports.
void watch(Footage& footage, const sight::Tuning& tuning, bool with_pictures, std::ostream& out);

}  // namespace pataphysic::camera
