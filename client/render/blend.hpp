#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

#include <SFML/Graphics/Color.hpp>
#include <SFML/System/Vector2.hpp>

#include "pataphysic/map/scenery.hpp"

/// The small arithmetic of pictures.
namespace pataphysic::render {

using Vector = sf::Vector2f;

/// The room is drawn in units, which are pixels in a window 720 high.
inline constexpr float tile_units = 48;
inline constexpr float turn = 2 * std::numbers::pi_v<float>;

inline Vector in_units(map::Point tiles) { return {tiles.x * tile_units, tiles.y * tile_units}; }

inline Vector around(float radians, float across, float down) {
  return {std::cos(radians) * across, std::sin(radians) * down};
}

/// 0 at `from`, 1 at `to`, and level beyond them.
inline float ramp(float value, float from, float to) {
  return std::clamp((value - from) / (to - from), 0.f, 1.f);
}

/// The share of the way to go in `seconds`, closing on a goal at `rate` a second.
inline float ease(float rate, float seconds) { return 1 - std::exp(-rate * seconds); }

/// How far through its present round something is that makes `hertz` rounds a second.
inline float cycle(double seconds, float hertz, float offset = 0) {
  const double rounds = seconds * hertz + offset;
  return static_cast<float>(rounds - std::floor(rounds));
}

inline float wave(double seconds, float hertz, float offset = 0) {
  return std::sin(turn * cycle(seconds, hertz, offset));
}

/// A number from 0 up to 1 that looks random, and is always the same for one key and salt.
inline float scatter(std::uint64_t key, unsigned salt) {
  std::uint64_t bits = (key + 1) * 0x9e3779b97f4a7c15U + salt * 0xd1b54a32d192ed03U;
  bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
  return static_cast<float>(bits >> 40U) / (1U << 24U);
}

inline std::uint8_t channel(float value) {
  return static_cast<std::uint8_t>(std::clamp(value + 0.5f, 0.f, 255.f));
}

inline sf::Color mix(sf::Color from, sf::Color to, float share) {
  const auto between = [&](float a, float b) { return channel(a + (b - a) * share); };
  return {between(from.r, to.r), between(from.g, to.g), between(from.b, to.b),
          between(from.a, to.a)};
}

inline sf::Color faded(sf::Color colour, float opacity) {
  colour.a = channel(static_cast<float>(colour.a) * opacity);
  return colour;
}

inline sf::Color paler(sf::Color colour, float share) {
  return mix(colour, {255, 255, 255, colour.a}, share);
}

inline sf::Color to_sfml(map::Colour colour) {
  return {colour.red, colour.green, colour.blue, colour.alpha};
}

}  // namespace pataphysic::render
