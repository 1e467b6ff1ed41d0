#include "pataphysic/sight/placement.hpp"

#include <algorithm>
#include <cmath>

namespace pataphysic::sight {
namespace {

constexpr float face_share = 0.7f;  ///< Of a figure's height, up to its eyes.
constexpr float nearest_m = 0.02f;
/// A marker lies if it faces this much toward the top of the picture. So the camera may look down
/// on one by up to 66 degrees, and up at one that hangs by up to 23.
constexpr float lies_from = 0.4f;

Vector along(const Vector& from, const Vector& way, float length) {
  return {from[0] + way[0] * length, from[1] + way[1] * length, from[2] + way[2] * length};
}

float dot(const Vector& a, const Vector& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

Vector cross(const Vector& a, const Vector& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

/// Whichever of its four sides points most nearly up, so that it may be hung any way round.
Vector upward_side(const Marker& marker) {
  const Vector& side =
      std::abs(marker.top[1]) > std::abs(marker.right[1]) ? marker.top : marker.right;
  return along({}, side, side[1] < 0 ? 1 : -1);
}

}  // namespace

std::optional<Placement> place(const Sighting& sighting, float height_m) {
  if (!sighting.marker) return std::nullopt;
  const Marker& marker = *sighting.marker;
  const Vector facing = cross(marker.right, marker.top);
  const bool lies = -facing[1] > lies_from;
  const Vector up = lies ? facing : upward_side(marker);
  const Vector feet = along(marker.centre, up, lies ? 0 : -face_share * height_m);
  const Vector crown = along(feet, up, height_m);
  if (!(std::min(feet[2], crown[2]) > nearest_m)) return std::nullopt;

  const auto pixel_of = [&](const Vector& point) {
    return Pixel{static_cast<float>(sighting.width) / 2 + marker.focal * point[0] / point[2],
                 static_cast<float>(sighting.height) / 2 + marker.focal * point[1] / point[2]};
  };
  const Vector middle = along(feet, up, height_m / 2);
  const Vector eyes = along(feet, up, face_share * height_m);
  if (pixel_of(eyes).y < -static_cast<float>(sighting.height)) return std::nullopt;
  return Placement{.feet = pixel_of(feet),
                   .crown = pixel_of(crown),
                   .square_on = marker.focal * height_m / middle[2],
                   .looks_up = -dot(eyes, up) / std::sqrt(dot(eyes, eyes))};
}

}  // namespace pataphysic::sight
