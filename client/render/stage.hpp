#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "pataphysic/map/map.hpp"
#include "pataphysic/render/effect.hpp"
#include "pataphysic/render/figure.hpp"
#include "pataphysic/render/look.hpp"

namespace pataphysic::render {

/// How one frame is taken.
struct Shot {
  map::Point focus;    ///< What the camera follows. It eases there, and stays within the room.
  double seconds = 0;  ///< On any steady clock.
  float ui_scale = 1;  ///< Of lettering: 1 suits a window 720 pixels high, 3 one of 2160.
  float covered = 0;   ///< The share of the width, from the right, that a window hides.
  bool still = false;  ///< Reduced motion: only what walks or happens moves.
  bool colour_blind = false;
};

/// Where a figure stands in a picture of somewhere else, in that picture's pixels.
struct Stand {
  sf::Vector2f feet;
  sf::Vector2f crown;   ///< Of a person's head. A creature is lower.
  float square_on = 0;  ///< How far apart they would be, seen from neither above nor below.
  float looks_up = 0;   ///< To meet the viewer's eye, from -1 to 1.
};

/// One room and those in it, as the player sees them. Needs an OpenGL context.
class Stage {
 public:
  /// Reads the map, look.toml and their pictures; `read` is not kept, but the fonts are. Throws
  /// std::runtime_error naming the file, line and cause of all that is wrong.
  Stage(std::string_view map_path, const map::Reader& read, const sf::Font& regular,
        const sf::Font& bold);
  Stage(Stage&&) noexcept;
  Stage& operator=(Stage&&) noexcept;
  ~Stage();

  const Look& look() const;

  /// Fills the whole target, and leaves it with a view of one unit to a pixel.
  void draw(sf::RenderTarget& target, std::span<const Figure> figures, const Shot& shot);

  /// Starts at the next frame. What concerns a figure that is not in view is not shown.
  void show(Effect effect);

  /// Takes away what this figure is saying.
  void hush(FigureId figure);

  /// Has a mouth open this far, from 0 to 1, for as long as a voice is heard. 0 is nobody's.
  void voice(FigureId figure, float mouth);

  /// Draws a figure by itself, facing the viewer, through the target's own view. It is alive: ask
  /// for it every frame, after `draw`.
  void superimpose(sf::RenderTarget& target, const Figure& figure, const Stand& stand);

  /// These three answer for the frame last drawn, in its pixels.
  map::Point to_tile(sf::Vector2f pixel) const;
  sf::Vector2f to_pixel(map::Point tile) const;
  /// The frontmost figure there. The player's own gives way to any other.
  std::optional<FigureId> pick(sf::Vector2f pixel) const;

  /// Face and aura in a round frame, `side` pixels square, upright, clear in the corners. It may
  /// be asked for every frame, and stays valid until the second `draw` after it was last asked for.
  const sf::Texture& portrait(const Figure& figure, unsigned side);

  /// The same from head to foot, facing as the figure does.
  const sf::Texture& mannequin(const Figure& figure, unsigned side);

  /// A close-up in the same frame, and alive: ask for it every frame, after `draw`. It shows the
  /// face that the figure has on the stage, or one of its own if it is not there.
  const sf::Texture& face(const Figure& figure, unsigned side);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pataphysic::render
