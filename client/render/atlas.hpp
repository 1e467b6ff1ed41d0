#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "pataphysic/map/scenery.hpp"

namespace pataphysic::render {

/// A picture in the atlas. An empty one draws nothing.
struct Sprite {
  sf::FloatRect pixels;
  sf::FloatRect bounds;  ///< In units about its pivot.

  bool empty() const { return pixels.width == 0; }
};

/// A room's tiles and the figures' parts in one texture, so that they can be sorted by depth and
/// still be drawn at once. Its colours are multiplied by their alpha.
class Atlas {
 public:
  /// Throws std::runtime_error if a picture is damaged, or they do not all fit.
  Atlas(const map::Scenery& scenery, const map::TileSet& parts, const map::Reader& read);

  const sf::Texture& texture() const { return texture_; }
  const Sprite& tile(std::uint32_t id) const { return tiles_.at(id); }

  /// Empty if there is none such.
  Sprite part(std::string_view name) const;

  /// White, fading to nothing one unit from its middle.
  const Sprite& glow() const { return glow_; }

 private:
  sf::Texture texture_;
  std::map<std::uint32_t, Sprite> tiles_;
  std::map<std::string, Sprite, std::less<>> parts_;
  Sprite glow_;
};

}  // namespace pataphysic::render
