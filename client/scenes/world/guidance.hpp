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

/// How far a mind has come toward its next level, from 0 to 1.
float share_of_level(const rules::MindSeen& mind, const content::Tuning& tuning);

}  // namespace pataphysic::scenes
