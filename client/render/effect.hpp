#pragma once

#include <string>
#include <variant>

#include <SFML/Graphics/Color.hpp>

#include "pataphysic/render/figure.hpp"

namespace pataphysic::render {

/// A wrapped bubble over the speaker, in place of their last one. Very long speech is cut short.
struct Speech {
  FigureId speaker = 0;
  std::string text;
};

/// "Guilt -12", rising beside a figure. Several at once take turns.
struct FloatingText {
  FigureId over = 0;
  std::string text;
  sf::Color colour;
};

/// A comet from caster to target, or a swirl if they are one.
struct SpellArc {
  FigureId from = 0;
  FigureId to = 0;
  sf::Color colour;
};

/// An affective action: the actor gestures, and hearts or barbs reach the target.
struct Flourish {
  FigureId from = 0;
  FigureId to = 0;
  sf::Color colour;
  bool kindly = true;
};

/// A manifestation's end, shown where it last stood even if it has just left the figures.
struct Burst {
  FigureId at = 0;
  sf::Color colour;
};

/// A ripple on the floor where the player asked to walk.
struct Ripple {
  map::Point at;
};

/// Something that is shown for a moment and then goes by itself.
using Effect = std::variant<Speech, FloatingText, SpellArc, Flourish, Burst, Ripple>;

}  // namespace pataphysic::render
