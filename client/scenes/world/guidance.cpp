#include "pataphysic/scenes/world/guidance.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <tuple>

namespace pataphysic::scenes {
namespace {

constexpr std::size_t hotbar_keys = 9;

std::array<float, 6> borders(const mind::Network& network) {
  return {-mind::mood_most,    -network.far_border, -network.near_border,
          network.near_border, network.far_border,  mind::mood_most};
}

float way_into_band(int band, float mood, const mind::Network& network) {
  const std::array<float, 6> at = borders(network);
  return std::clamp(mood, at.at(band + 2), at.at(band + 3)) - mood;
}

/// Higher for the spell that the key should hold.
auto merit(const content::Spell& spell, const rules::Actor& actor) {
  const bool open = spell.moods.contains(actor.mood);
  const bool castable = open && (spell.is_drain() || spell.cost <= actor.energy);
  return std::tuple(castable, open, castable ? spell.cost : -spell.cost);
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

Purpose purpose_of(const content::Spell& spell) {
  if (spell.stimulus) return spell.stimulus->amount > 0 ? Purpose::raise : Purpose::lower;
  if (spell.is_drain()) {
    return spell.resistance < 0 ? Purpose::drain_resistance : Purpose::drain_energy;
  }
  if (spell.taunts || spell.shield > 0) return Purpose::guard;
  if (spell.resistance > 0) return Purpose::aid;
  return spell.energy > 0 ? Purpose::energise : Purpose::strike;
}

std::vector<const content::Spell*> hotbar_spells(const rules::Actor& actor,
                                                 const content::Content& content) {
  std::vector<const content::Spell*> spells(static_cast<std::size_t>(Purpose::raise));
  for (const content::Spell& spell : content.spells) {
    if (spell.stimulus) continue;
    const content::Spell*& held = spells.at(static_cast<std::size_t>(purpose_of(spell)));
    if (!held || merit(spell, actor) > merit(*held, actor)) held = &spell;
  }
  for (const std::string& id : actor.learnt) spells.push_back(content.spells.find(id));
  spells.resize(hotbar_keys);
  return spells;
}

}  // namespace pataphysic::scenes
