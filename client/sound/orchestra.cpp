#include "pataphysic/sound/orchestra.hpp"

#include <cmath>

namespace pataphysic::sound {
namespace {

constexpr std::int64_t effect_rest = samples_per_s / 8;
constexpr float echo_share = 0.3f;
constexpr float echo_brightness = 0.3f;
constexpr float loudest = 32'000;

/// The ear hears ratios, so the lower half of a slider must be the quieter.
float gain_of(int volume) { return static_cast<float>(volume * volume) / 10'000; }

}  // namespace

void Orchestra::feel(const Feeling& feeling) {
  const std::scoped_lock lock(mutex_);
  feeling_ = feeling;
}

void Orchestra::play(std::string_view effect_id) {
  if (effect_id.empty()) return;
  const std::scoped_lock lock(mutex_);
  std::int64_t& resting = resting_until_[std::string(effect_id)];
  if (now_ < resting) return;
  resting = now_ + effect_rest;
  for (const Note& note : effect(score_, feeling_, effect_id)) effects_.play(note);
}

void Orchestra::set_volumes(int music, int effects) {
  const std::scoped_lock lock(mutex_);
  music_volume_ = gain_of(music);
  effects_volume_ = gain_of(effects);
}

void Orchestra::render(std::span<std::int16_t> stereo) {
  const std::scoped_lock lock(mutex_);
  dry_.assign(stereo.size() / 2, 0);
  while (next_bar_ < now_ + std::ssize(dry_)) {
    const Bar bar = compose(score_, feeling_, bars_++);
    for (Note note : bar.notes) {
      note.start_s += static_cast<float>(next_bar_ - now_) / samples_per_s;
      if (music_volume_ > 0) music_.play(note);
    }
    next_bar_ += std::lround(bar.length_s * samples_per_s);
  }
  music_.add_to(dry_, music_volume_);
  effects_.add_to(dry_, effects_volume_);

  auto out = stereo.begin();
  for (const float dry : dry_) {
    for (std::size_t side = 0; side < 2; ++side) {
      float& echo = echoes_.at(side)[now_ % std::ssize(echoes_.at(side))];
      float& dulled = dulled_.at(side);
      // What has died away is made zero before it turns denormal, and slow.
      dulled =
          std::abs(echo) + std::abs(dulled) < 1e-9f ? 0 : std::lerp(dulled, echo, echo_brightness);
      echo = dry + echo_share * dulled;
      *out++ = static_cast<std::int16_t>(loudest * std::tanh(echo));
    }
    ++now_;
  }
}

}  // namespace pataphysic::sound
