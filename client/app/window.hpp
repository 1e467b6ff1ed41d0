#pragma once

#include "pataphysic/scenes/game.hpp"

namespace pataphysic::app {

/// Opens the window, and plays until it is closed or the program is asked to end. Without a size,
/// the window takes most of the desktop.
void play(scenes::Options options, settings::File& settings, std::optional<sf::Vector2u> size);

}  // namespace pataphysic::app
