#pragma once

#include "pataphysic/content/beings.hpp"

/// Inhabitants speaking aloud, through espeak-ng.
namespace pataphysic::speech {

/// data/speech.toml, which says what each means.
struct Elocution {
  struct Colouring {
    float pitch = 0;
    float pace = 0;
  };
  Colouring depressed;
  Colouring blissful;
  Colouring furious;
  Colouring jubilant;

  struct Lips {
    float window_s = 0;
    float shut_below = 0;
    float open_from = 0;
    float lead_s = 0;
  } lips;
};

/// From the game's own data. Throws std::runtime_error with "<file>:<line>: <cause>" for each
/// fault.
Elocution read_elocution();

content::Voice in_mood(content::Voice voice, mind::Mood mood, const Elocution& elocution);

}  // namespace pataphysic::speech
