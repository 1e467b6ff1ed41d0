#include "pataphysic/sound/composer.hpp"

namespace pataphysic::sound {
namespace {

constexpr int octave = 12;

void add_phrase(std::vector<Note>& notes, const Phrase& phrase, const Harmony& harmony,
                float step_s) {
  float at_s = 0;
  for (const auto& [degree, steps] : phrase.tones) {
    if (degree)
      notes.push_back(
          {at_s, steps * step_s, harmony.pitch(*degree) + octave, 1, phrase.voice.get()});
    at_s += steps * step_s;
  }
}

/// Counting up through a triad on `root`, and on into the next octave.
int chord_note(const Harmony& harmony, int root, int which) {
  return harmony.pitch(root + 2 * (which % 3)) + octave * (which / 3);
}

}  // namespace

Bar compose(const Score& score, const Feeling& feeling, std::size_t number) {
  const Harmony& harmony = score.harmonies.at(feeling.inner + 2);
  const Metre& metre = score.metres.at(feeling.outer + 2);
  const int root = harmony.chords[number % harmony.chords.size()];
  Bar bar{.length_s = metre.step_s * static_cast<float>(metre.steps.size())};
  for (int which = 0; which < 3; ++which) {
    bar.notes.push_back({0, bar.length_s, chord_note(harmony, root, which), 1, score.pad.get()});
  }

  // Each time through the chords the figure starts a note higher, so that it is slow to wear.
  const int inversion = static_cast<int>(number / harmony.chords.size() % 3);
  float at_s = 0;
  for (const char step : metre.steps) {
    const float stress = at_s == 0 ? 1 : 0.75f;
    if (step == 'B') {
      bar.notes.push_back(
          {at_s, 2 * metre.step_s, harmony.pitch(root) - octave, stress, score.bass.get()});
    } else if (step == 'D') {
      bar.notes.push_back({at_s, metre.step_s, harmony.tonic - octave, stress, score.drum.get()});
    } else if (step != '.') {
      bar.notes.push_back({at_s, metre.step_s, chord_note(harmony, root, step - '0' + inversion),
                           stress, metre.voice.get()});
    }
    at_s += metre.step_s;
  }

  const auto motif = score.motifs.find(feeling.emotion);
  if (number % 2 == 0 && feeling.strength >= score.strong && motif != score.motifs.end()) {
    add_phrase(bar.notes, motif->second, harmony, metre.step_s);
  }
  return bar;
}

std::vector<Note> effect(const Score& score, const Feeling& feeling, std::string_view id) {
  std::vector<Note> notes;
  if (const auto found = score.effects.find(id); found != score.effects.end()) {
    add_phrase(notes, found->second, score.harmonies.at(feeling.inner + 2), found->second.step_s);
  }
  return notes;
}

}  // namespace pataphysic::sound
