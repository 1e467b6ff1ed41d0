#pragma once

#include <optional>
#include <vector>

#include "pataphysic/balance/table.hpp"

/// Experiments on steering moods. Each time is in seconds, and is nothing if it was not done
/// within `longest_steering_s`.
namespace pataphysic::balance {

inline constexpr float longest_steering_s = 180;

/// How long two average friends take to bring a personality to the role's end of the mood map,
/// using just the strongest action that raises the role's emotion.
std::optional<float> time_to_role(const Content& content, const content::Role& role,
                                  const mind::Traits& traits, Dice& dice);

/// How long two friends take to bring someone whose curse has settled into a mood that is
/// positive on one scale and negative on neither. All three may be anyone.
std::optional<float> time_to_lift(const Content& content, mind::Emotion curse, Dice& dice);

/// Eight friends are kind to one another for this long. Then, for each role in turn: how long
/// until every one of them has been at its end of the mood map.
std::vector<std::optional<float>> times_to_ends(const Content& content, int minutes_together,
                                                Dice& dice);

/// In how many of the 25 mood spaces this personality can cast nothing, at level 1, that takes a
/// manifestation's resistance or gives a friend resistance or energy.
int helpless_spaces(const content::Content& content, const mind::Traits& traits);

}  // namespace pataphysic::balance
