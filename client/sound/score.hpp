#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Mind Music and the sound effects. All of it is synthesised from data/sound.toml.
namespace pataphysic::sound {

/// An instrument.
struct Voice {
  std::vector<float> wave;  ///< One period.
  float loudness = 0;
  float attack_s = 0;
  float decay_s = 0;    ///< To a third, while it is held.
  float release_s = 0;  ///< The same, afterwards.
  float glide = 0;      ///< In semitones a second.
  float noise = 0;      ///< The share of it that is breath.
};
using VoiceRef = std::shared_ptr<const Voice>;

struct Phrase {
  struct Tone {
    std::optional<int> degree;  ///< Of the scale, from 0. A rest has none.
    float steps = 1;
  };
  std::vector<Tone> tones;
  VoiceRef voice;
  float step_s = 0;  ///< For an effect. A motif keeps the metre's time.
};

/// What an inner mood picks.
struct Harmony {
  int tonic = 0;            ///< As a MIDI note.
  std::vector<int> scale;   ///< In semitones, within an octave.
  std::vector<int> chords;  ///< The degree that each bar stands on.

  int pitch(int degree) const;
};

/// What an outer mood picks.
struct Metre {
  float step_s = 0;
  /// A letter for each step of a bar: B is the bass, D the drum, a digit that note of the chord,
  /// and a dot a rest.
  std::string steps;
  VoiceRef voice;
};

struct Score {
  std::array<Harmony, 5> harmonies;  ///< From depressed to blissful.
  std::array<Metre, 5> metres;       ///< From furious to jubilant.
  VoiceRef pad;
  VoiceRef bass;
  VoiceRef drum;
  float strong = 0;                                   ///< From here up, an emotion adds its motif.
  std::map<std::string, Phrase, std::less<>> motifs;  ///< By emotion.
  std::map<std::string, Phrase, std::less<>> effects;
};

/// Throws std::runtime_error with a line for each fault, as "<file>:<line>: <cause>".
Score parse_score(std::string_view bytes, const std::string& file);

}  // namespace pataphysic::sound
