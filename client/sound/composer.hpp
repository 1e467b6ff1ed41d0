#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "pataphysic/sound/score.hpp"

namespace pataphysic::sound {

/// As much of a mind as the music follows.
struct Feeling {
  int inner = 0;  ///< The band of the mood map, from -2 to 2, as `outer` is.
  int outer = 0;
  std::string emotion;  ///< The strongest.
  float strength = 0;
};

struct Note {
  float start_s = 0;
  float length_s = 0;
  int pitch = 0;  ///< As in MIDI.
  float loudness = 1;
  const Voice* voice = nullptr;  ///< The score's.
};

struct Bar {
  float length_s = 0;
  std::vector<Note> notes;  ///< A motif may run on past the end.
};

/// The bar of this number. The inner mood picks its harmony and the outer its metre, and a strong
/// emotion starts its motif in every other one.
Bar compose(const Score& score, const Feeling& feeling, std::size_t number);

/// An effect, in the key that the music is in. Empty if the score has none such.
std::vector<Note> effect(const Score& score, const Feeling& feeling, std::string_view id);

}  // namespace pataphysic::sound
