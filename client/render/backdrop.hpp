#pragma once

#include <span>
#include <vector>

#include <SFML/Graphics/RenderTexture.hpp>

#include "pataphysic/render/camera.hpp"
#include "pataphysic/render/puppet.hpp"

namespace pataphysic::render {

/// A room without its people: floor, walls, furniture, light and air.
class Backdrop {
 public:
  Backdrop(const map::Room& room, const Atlas& atlas);

  /// All that is flat, in its light. It is painted once for each size of window.
  void draw_ground(sf::RenderTarget& target, const Camera& camera);

  /// What stands up from the floor, farthest first.
  std::span<const map::Piece> uprights() const { return uprights_; }

  /// One of those. It turns translucent while it hides someone whose feet are at `behind`.
  void draw_upright(const Easel& easel, const map::Piece& piece, map::Point behind) const;

  /// What floats in front of everything.
  void draw_air(const Easel& easel) const;

  /// The tint of what stands at a place.
  sf::Color lamplight(map::Point at) const;

 private:
  void bake(float tile_pixels);

  /// What black comes to, within the room and around it.
  sf::Color haze() const { return ambient_ * sf::Color(14, 11, 17); }

  const Atlas& atlas_;
  map::Point size_;
  sf::Color ambient_;
  Sprite drift_;
  std::vector<map::Piece> flats_;
  std::vector<map::Piece> uprights_;
  std::vector<map::Piece> lamps_;
  sf::RenderTexture ground_;
  float baked_for_ = 0;  ///< Pixels to a tile.
};

}  // namespace pataphysic::render
