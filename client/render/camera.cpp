#include "pataphysic/render/camera.hpp"

namespace pataphysic::render {
namespace {

constexpr float rows_in_view = 15;
/// Figures stand up from their feet, so the camera looks this many tiles above them.
constexpr float eye_level = 2;
/// Rows shown past the south wall, so that those who stand by it are clear of the panels.
constexpr float apron = 2.5f;
/// The same past the west and east walls, whose doors would lie under the panels down each side.
constexpr float side_apron = 4;

/// Where `span` starts if it is about `middle` but from `least` to `end`, or about those two if
/// they are closer.
float start_of(float span, float middle, float least, float end) {
  const float most = end - span;
  return most <= least ? (least + most) / 2 : std::clamp(middle - span / 2, least, most);
}

}  // namespace

void Camera::follow(map::Point focus, Vector window, float covered, float seconds) {
  const float scale = std::max(8.f, std::round(window.y / rows_in_view));
  const float open = window.x * (1 - std::clamp(covered, 0.f, 0.9f));
  const map::Point goal{
      start_of(open / scale, focus.x, -side_apron, room_.x + (covered > 0 ? 0 : side_apron)),
      start_of(window.y / scale, focus.y - eye_level, 0, room_.y + apron)};
  corner_ =
      corner_ && scale == tile_pixels_ ? *corner_ + (goal - *corner_) * ease(7, seconds) : goal;
  tile_pixels_ = scale;
  origin_ = {-std::round(corner_->x * scale), -std::round(corner_->y * scale)};
}

Vector Camera::to_pixel(map::Point tile) const {
  return origin_ + Vector(tile.x, tile.y) * tile_pixels_;
}

map::Point Camera::to_tile(Vector pixel) const {
  const Vector tiles = (pixel - origin_) / tile_pixels_;
  return {tiles.x, tiles.y};
}

}  // namespace pataphysic::render
