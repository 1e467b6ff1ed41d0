#include "pataphysic/scenes/world/guidance.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace pataphysic::scenes {
namespace {

std::array<float, 6> borders(const mind::Network& network) {
  return {-mind::mood_most,    -network.far_border, -network.near_border,
          network.near_border, network.far_border,  mind::mood_most};
}

float way_into_band(int band, float mood, const mind::Network& network) {
  const std::array<float, 6> at = borders(network);
  return std::clamp(mood, at.at(band + 2), at.at(band + 3)) - mood;
}

}  // namespace

mind::Mood way_into(content::MoodSet moods, mind::Mood mood, const mind::Network& network) {
  mind::Mood best;
  float shortest = std::numeric_limits<float>::max();
  for (const mind::MoodSpace space : content::every_mood_space()) {
    const mind::Mood way{way_into_band(space.inner, mood.inner, network),
                         way_into_band(space.outer, mood.outer, network)};
    const float length = std::hypot(way.inner, way.outer);
    if (moods.contains(space) && length < shortest) {
      shortest = length;
      best = way;
    }
  }
  return best;
}

std::vector<mind::Emotion> emotions_along(mind::Mood way, std::span<const float> traits,
                                          const mind::Network& network) {
  const auto push = [&](mind::Emotion emotion) {
    const mind::Mood weights = network[emotion].mood_weights;
    return (weights.inner * way.inner + weights.outer * way.outer) * gain(network[emotion], traits);
  };
  std::vector<mind::Emotion> emotions = network.every_emotion();
  std::erase_if(emotions, [&](mind::Emotion emotion) { return push(emotion) <= 0; });
  std::ranges::stable_sort(emotions, std::greater{}, push);
  return emotions;
}

float place_on_map(float mood, const mind::Network& network) {
  const std::array<float, 6> at = borders(network);
  float bands = 0;
  for (std::size_t band = 0; band + 1 < at.size(); ++band) {
    bands += std::clamp((mood - at.at(band)) / (at.at(band + 1) - at.at(band)), 0.0f, 1.0f);
  }
  return bands / 5;
}

float share_of_level(const rules::MindSeen& mind, const content::Tuning& tuning) {
  if (mind.level < 1 || mind.level >= tuning.last_level()) return 1;
  const int from = mind.level == 1 ? 0 : tuning.experience_for_level.at(mind.level - 2);
  return static_cast<float>(mind.experience - from) /
         static_cast<float>(tuning.experience_for_level.at(mind.level - 1) - from);
}

}  // namespace pataphysic::scenes
