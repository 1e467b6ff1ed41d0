#pragma once

#include <vector>

#include "pataphysic/content/content.hpp"
#include "pataphysic/rules/check.hpp"

/// What the window works out from the rules, so that they can be learnt by looking.
namespace pataphysic::scenes {

/// The shortest move that brings `mood` into one of `moods`.
mind::Mood way_into(content::MoodSet moods, mind::Mood mood, const mind::Network& network);

/// The emotions whose rise moves this personality's mood along `way`, the surest first.
std::vector<mind::Emotion> emotions_along(mind::Mood way, std::span<const float> traits,
                                          const mind::Network& network);

/// Where a mood lies on its scale of the map, from 0 to 1, with each of the five bands as wide.
float place_on_map(float mood, const mind::Network& network);

/// What a spell is for. The hotbar has a key for each kind of pool spell.
enum class Purpose { strike, drain_resistance, drain_energy, aid, energise, guard, raise, lower };

Purpose purpose_of(const content::Spell& spell);

/// The spell under each of the keys 1 to 9, or null. The first six keep their purpose, and hold
/// the strongest spell for it that can be cast; the rest hold the first emotion spells learnt.
std::vector<const content::Spell*> hotbar_spells(const rules::Actor& actor,
                                                 const content::Content& content);

}  // namespace pataphysic::scenes
