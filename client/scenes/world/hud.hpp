#pragma once

#include <string>

#include "pataphysic/render/stage.hpp"
#include "pataphysic/scenes/frame.hpp"
#include "pataphysic/scenes/world/player.hpp"
#include "pataphysic/ui/panel.hpp"
#include "pataphysic/ui/widgets.hpp"

namespace pataphysic::scenes {

/// What every panel over the world is drawn from.
struct Hud {
  Player& player;
  const content::Content& content;
  const text::Words& words;
  render::Stage& stage;
  const Frame& frame;
  const ui::Input& keys;  ///< None, while the player is typing.
  float right = 0;        ///< Where the Mind Module window begins, or else the screen ends.

  /// Centred over the world but clear of the chat, `above` the bottom of the screen.
  ui::Placing notice_at(float above) const;

  /// Face and aura, `side` points square.
  void portrait(const link::Visible& being, float side) const;

  /// Light enough to read on ink.
  ui::Colour colour_of(mind::Mood mood) const;
  ui::Colour colour_of(std::string_view emotion) const;

  /// "gloomy and angry".
  std::string name_of(mind::Mood mood) const;
};

/// Where the panels stand.
namespace layout {
inline constexpr float side_width = 270;  ///< Of those down the left.
inline constexpr float chat_width = 380;
inline constexpr float chat_height = 170;
inline constexpr float hotbar_height = 62;
inline constexpr float mind_width = 490;
}  // namespace layout

/// With its first letter in upper case, if that is one of A to Z.
std::string capitalised(std::string words);

/// A being as the stage draws it, standing where the server last put it.
render::Figure figure_of(const link::Visible& being, const Player& player);

}  // namespace pataphysic::scenes
