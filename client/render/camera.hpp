#pragma once

#include <optional>

#include "pataphysic/render/blend.hpp"

namespace pataphysic::render {

/// Which part of a room the window shows. Tiles fall on whole pixels, so the floor never shimmers.
class Camera {
 public:
  explicit Camera(map::Point room_size) : room_(room_size) {}

  /// Eases toward `focus`, in the part of the window that is not `covered` from the right.
  void follow(map::Point focus, Vector window, float covered, float seconds);

  float tile_pixels() const { return tile_pixels_; }
  float unit_pixels() const { return tile_pixels_ / tile_units; }
  Vector to_pixel(map::Point tile) const;
  map::Point to_tile(Vector pixel) const;

 private:
  map::Point room_;
  std::optional<map::Point> corner_;  ///< The window's top left, in tiles.
  Vector origin_;                     ///< The room's top left, in whole pixels.
  float tile_pixels_ = tile_units;
};

}  // namespace pataphysic::render
