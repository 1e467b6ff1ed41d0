#pragma once

#include <cmath>

namespace pataphysic::map {

/// A place or a step, in tiles: x to the right and y down from the map's top left corner.
struct Point {
  float x = 0;
  float y = 0;

  friend bool operator==(Point, Point) = default;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, float scale) { return {a.x * scale, a.y * scale}; }
};

/// IEEE 754 fixes the bits of a square root; it does not fix those of std::hypot.
inline float length(Point step) { return std::sqrt(step.x * step.x + step.y * step.y); }

inline float distance(Point a, Point b) { return length(a - b); }

inline Point centre_of(int column, int row) {
  return {static_cast<float>(column) + 0.5f, static_cast<float>(row) + 0.5f};
}

}  // namespace pataphysic::map
