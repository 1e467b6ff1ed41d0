#pragma once

#include <optional>

#include "pataphysic/sight/sighting.hpp"

namespace pataphysic::sight {

struct Pixel {
  float x = 0;
  float y = 0;
};

/// Where a flat figure appears in the picture, when it turns about its own height to face the
/// camera.
struct Placement {
  Pixel feet;
  Pixel crown;
  float square_on =
      0;  ///< How many pixels high it would be, were it seen from neither above nor below.
  float looks_up = 0;  ///< To meet the camera: the sine of that angle.
};

/// A figure of this height stands on a marker that lies, and has its face at one that hangs.
/// Nothing if no marker is in view, or the figure would reach behind the camera or so far above the
/// picture that only its feet were seen.
std::optional<Placement> place(const Sighting& sighting, float height_m);

}  // namespace pataphysic::sight
