#include "pataphysic/speech/reciter.hpp"

#include <utility>

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include "pataphysic/speech/lips.hpp"

namespace pataphysic::speech {

struct Reciter::Playing {
  Playing(const Recording& recording, const Elocution& elocution)
      : lips(recording, elocution.lips) {
    if (buffer.loadFromSamples(recording.samples.data(), recording.samples.size(), 1,
                               recording.samples_per_s))
      sound.setBuffer(buffer);
  }

  Lips lips;
  sf::SoundBuffer buffer;
  sf::Sound sound;
};

Reciter::Reciter() = default;
Reciter::~Reciter() = default;

void Reciter::say(std::uint64_t speaker, std::string_view words, const content::Voice& voice,
                  mind::Mood mood) {
  hush();
  synthesis_ = std::make_unique<Synthesis>(words, in_mood(voice, mood, elocution_));
  speaker_ = speaker;
}

void Reciter::hush() {
  speaker_.reset();
  synthesis_.reset();
  playing_.reset();
}

void Reciter::advance(int volume) {
  const bool begins = synthesis_ && synthesis_->is_done();
  if (begins) {
    const std::optional<std::uint64_t> speaker = std::exchange(speaker_, std::nullopt);
    const Recording recording = std::exchange(synthesis_, nullptr)->take();
    if (recording.samples.empty()) return;
    playing_ = std::make_unique<Playing>(recording, elocution_);
    speaker_ = speaker;
  }
  if (!playing_) return;
  // As the other sliders do: the ear hears ratios.
  playing_->sound.setVolume(static_cast<float>(volume * volume) / 100);
  if (begins) playing_->sound.play();
  if (playing_->sound.getStatus() == sf::Sound::Stopped) hush();
}

float Reciter::mouth() const {
  if (!playing_ || playing_->sound.getStatus() != sf::Sound::Playing) return 0;
  return playing_->lips.opening(playing_->sound.getPlayingOffset().asSeconds());
}

}  // namespace pataphysic::speech
