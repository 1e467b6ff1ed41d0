#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "pataphysic/sound/composer.hpp"

namespace pataphysic::sound {

inline constexpr unsigned samples_per_s = 44'100;

/// Turns notes into samples.
class Synthesiser {
 public:
  /// Past this many at once, a note is left out.
  static constexpr std::size_t most_notes = 64;

  /// Its start counts from the next sample to be made.
  void play(const Note& note);

  /// Adds the next stretch of sound to `samples`.
  void add_to(std::span<float> samples, float volume);

 private:
  struct Sounding {
    const Voice* voice = nullptr;
    std::int64_t age = 0;  ///< In samples; negative while it waits.
    std::int64_t held = 0;
    float phase = 0;  ///< In periods, as `pace` is for each sample.
    float pace = 0;
    float level = 0;
    float breath = 0;
  };

  void add_note(Sounding& note, std::span<float> samples, float volume);

  std::vector<Sounding> notes_;
  std::uint32_t noise_ = 1;
};

}  // namespace pataphysic::sound
