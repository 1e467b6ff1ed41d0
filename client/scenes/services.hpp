#pragma once

#include <string>

#include <SFML/Graphics/Font.hpp>

#include "pataphysic/scenes/senses/webcam.hpp"
#include "pataphysic/settings/settings.hpp"
#include "pataphysic/sound/orchestra.hpp"
#include "pataphysic/text/words.hpp"

namespace pataphysic::scenes {

/// What lasts as long as the window does, and every scene may use.
struct Services {
  /// From the game's own files. Needs an OpenGL context, and throws std::runtime_error if one of
  /// them cannot be read.
  explicit Services(settings::Settings chosen);

  text::Words words;
  sf::Font regular;  ///< The stage letters in these two.
  sf::Font bold;
  settings::Settings settings;
  sound::Orchestra orchestra;
  bool is_heard = false;  ///< There is a sound device.
  Remarks remarks;
  Webcam webcam{settings, words, remarks};
  std::string station;  ///< The inhabitant whose station the game was started as, if any.
  bool settings_open = false;
};

}  // namespace pataphysic::scenes
