#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pataphysic/mind/table.hpp"

/// The Mind Module of Eladhari and Mateas (2009): traits, emotions, moods and sentiments, joined
/// by weights. It is pure: no clock, no file, no randomness, and the same bits on every machine.
namespace pataphysic::mind {

/// A node's place in its network's list.
enum class Trait : std::uint16_t {};
enum class Emotion : std::uint16_t {};

constexpr std::size_t index(Trait trait) { return static_cast<std::size_t>(trait); }
constexpr std::size_t index(Emotion emotion) { return static_cast<std::size_t>(emotion); }

inline constexpr float trait_most = 100;
inline constexpr float trait_middle = 50;
inline constexpr float emotion_most = 100;
inline constexpr float mood_most = 50;  ///< Either way from zero.
inline constexpr float sentiment_most = 10;

struct Mood {
  float inner = 0;
  float outer = 0;
  friend bool operator==(Mood, Mood) = default;
};

/// One of the 25 squares of the mood map: each scale's band, from -2 to 2.
struct MoodSpace {
  int inner = 0;
  int outer = 0;
  friend bool operator==(MoodSpace, MoodSpace) = default;
};

enum class Valence { negative, neutral, positive };

struct TraitWeight {
  Trait trait{};
  double weight = 1;
};

struct TraitNode {
  std::string id;
  std::string name;
};

/// The weighted mean of its facets.
struct Factor {
  std::string id;
  std::string name;
  std::vector<TraitWeight> facets;
};

/// How a node returns to rest.
struct Decay {
  float norm = 0;
  double half_life_s = 1;
};

struct EmotionNode {
  std::string id;
  std::string name;
  Valence valence = Valence::neutral;
  Mood mood_weights;
  Decay decay;
  std::vector<TraitWeight> traits;  ///< Each scales a rise by weight ^ ((trait - 50) / 50).
};

struct SentimentRules {
  float stimulus = 0;        ///< Each second, for strength 1 at closeness 1.
  float sight = 1;           ///< The distance at which closeness reaches 0.
  float self_closeness = 0;  ///< How close the bearer is to themselves.
  int nearest = 0;           ///< How many objects count at once.
  float earned_share = 0;    ///< Of each rise that someone else causes.
  float earned_strength_most = 0;
  float earned_stimulus_most = 0;  ///< Each second, from all earned sentiments together.
  double earned_half_life_s = 1;
  int kept = 0;
};

struct Network {
  std::vector<TraitNode> traits;
  std::vector<Factor> factors;
  std::vector<EmotionNode> emotions;
  Decay inner;
  Decay outer;
  float near_border = 0;  ///< The borders of the mood spaces, either way from zero.
  float far_border = 0;
  float active_from = 0;  ///< The least value at which an emotion counts as felt.
  SentimentRules sentiments;

  const TraitNode& operator[](Trait trait) const { return traits[index(trait)]; }
  const EmotionNode& operator[](Emotion emotion) const { return emotions[index(emotion)]; }

  std::optional<Trait> find_trait(std::string_view id) const;
  std::optional<Emotion> find_emotion(std::string_view id) const;
  std::vector<Emotion> every_emotion() const;

  /// A border belongs to the side further from the middle.
  MoodSpace space_of(Mood mood) const;
};

/// A value from 0 to 100 for each of a network's traits, in its order.
using Traits = std::vector<float>;

/// Every trait at 50.
Traits middling_traits(const Network& network);

float factor_value(const Factor& factor, std::span<const float> traits);

/// What one trait multiplies a rise by.
double scaling(TraitWeight weight, std::span<const float> traits);

/// What a personality multiplies each rise of `emotion` by.
float gain(const EmotionNode& emotion, std::span<const float> traits);

/// Where a change of `emotion` takes a mood. A lowering undoes mood but makes none: forgiving
/// someone in despair must not make them blissful.
Mood mood_after(Mood mood, const EmotionNode& emotion, float change);

/// Reads a network from TOML, adding all that is wrong with it to `faults`.
Network parse_network(std::string_view toml, std::string file, std::vector<Fault>& faults);

/// The same, but throws std::runtime_error with a line for each fault.
Network parse_network(std::string_view toml, std::string file = "mind.toml");

}  // namespace pataphysic::mind
