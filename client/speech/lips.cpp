#include "pataphysic/speech/lips.hpp"

#include <algorithm>
#include <cmath>

namespace pataphysic::speech {
namespace {

constexpr float step_s = 0.01f;

/// The root mean square, about `at_s`.
float loudness(const Recording& recording, float at_s, float window_s) {
  const auto sample_at = [&](float seconds) {
    return std::clamp(std::lround(seconds * static_cast<float>(recording.samples_per_s)), 0L,
                      std::ssize(recording.samples));
  };
  const long from = sample_at(at_s - window_s / 2);
  const long to = sample_at(at_s + window_s / 2);
  double sum = 0;
  for (long i = from; i < to; ++i) sum += recording.samples[i] * recording.samples[i];
  return static_cast<float>(std::sqrt(sum / static_cast<double>(std::max(1L, to - from))));
}

}  // namespace

Lips::Lips(const Recording& recording, const Elocution::Lips& tuning) : lead_s_(tuning.lead_s) {
  const float length_s = static_cast<float>(recording.samples.size()) /
                         static_cast<float>(std::max(1U, recording.samples_per_s));
  openings_.resize(std::lround(length_s / step_s));
  float loudest = 1;
  for (std::size_t step = 0; step < openings_.size(); ++step) {
    openings_[step] = loudness(recording, static_cast<float>(step) * step_s, tuning.window_s);
    loudest = std::max(loudest, openings_[step]);
  }
  for (float& opening : openings_) {
    opening = std::clamp(
        (opening / loudest - tuning.shut_below) / (tuning.open_from - tuning.shut_below), 0.f, 1.f);
  }
}

float Lips::opening(float seconds) const {
  const long step = std::lround((seconds + lead_s_) / step_s);
  return step >= 0 && step < std::ssize(openings_) ? openings_[step] : 0;
}

}  // namespace pataphysic::speech
