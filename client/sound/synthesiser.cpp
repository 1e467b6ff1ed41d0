#include "pataphysic/sound/synthesiser.hpp"

#include <algorithm>
#include <cmath>

namespace pataphysic::sound {
namespace {

constexpr float sample_s = 1.0f / samples_per_s;
constexpr float inaudible = 1e-4f;
constexpr float highest_pace = 0.25f;

float hertz(int pitch) { return 440 * std::exp2(static_cast<float>(pitch - 69) / 12); }

}  // namespace

void Synthesiser::play(const Note& note) {
  if (notes_.size() == most_notes) return;
  notes_.push_back({.voice = note.voice,
                    .age = -std::lround(note.start_s * samples_per_s),
                    .held = std::lround(note.length_s * samples_per_s),
                    .pace = hertz(note.pitch) * sample_s,
                    .level = note.loudness * note.voice->loudness});
}

void Synthesiser::add_to(std::span<float> samples, float volume) {
  for (Sounding& note : notes_) add_note(note, samples, volume);
  std::erase_if(notes_, [](const Sounding& note) { return note.level < inaudible; });
}

void Synthesiser::add_note(Sounding& note, std::span<float> samples, float volume) {
  const Voice& voice = *note.voice;
  const float decay = std::exp(-sample_s / voice.decay_s);
  const float release = std::exp(-sample_s / voice.release_s);
  const float glide = std::exp2(voice.glide * sample_s / 12);
  const float attack = sample_s / voice.attack_s;
  const auto wave_length = static_cast<float>(voice.wave.size());
  for (float& sample : samples) {
    if (++note.age <= 0) continue;
    if (note.level < inaudible) return;
    // Noise is dulled to about the note's own height.
    noise_ = noise_ * 1'664'525U + 1'013'904'223U;
    const float white = static_cast<float>(noise_ >> 8U) / (1U << 23U) - 1;
    note.breath += (2 * white - note.breath) * std::min(1.0f, 12 * note.pace);
    const float tone = voice.wave[static_cast<std::size_t>(note.phase * wave_length)];
    const float swell = std::min(1.0f, static_cast<float>(note.age) * attack);
    sample += std::lerp(tone, note.breath, voice.noise) * swell * note.level * volume;

    note.level *= note.age < note.held ? decay : release;
    note.pace = std::min(note.pace * glide, highest_pace);
    note.phase += note.pace;
    if (note.phase >= 1) note.phase -= 1;
  }
}

}  // namespace pataphysic::sound
