#pragma once

#include <SFML/Graphics/RenderTarget.hpp>

#include "pataphysic/ui/input.hpp"

namespace pataphysic::scenes {

/// What a scene is given each time that it is drawn.
struct Frame {
  sf::RenderTarget& target;
  const ui::Input& input;
  double seconds = 0;  ///< On a steady clock.
  float elapsed_s = 0;
  float scale = 1;  ///< Pixels to a point.
};

}  // namespace pataphysic::scenes
