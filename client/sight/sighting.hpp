#pragma once

#include <array>
#include <optional>
#include <string>

/// What pataphysic-camera tells the window, and what follows from it. Nothing here needs OpenCV.
namespace pataphysic::sight {

enum class Expression { unseen, plain, smile };

/// In place of an enrolled person's number, as `/seat` takes them.
inline constexpr int nobody = 0;
inline constexpr int stranger = -1;
inline constexpr int highest_number = 999'999;

/// Neither side of a picture is longer.
inline constexpr int longest_side = 960;

/// From the camera: to the right, down and ahead.
using Vector = std::array<float, 3>;

struct Marker {
  Vector centre{};  ///< In metres.
  Vector right{};   ///< These two are of length 1, and lie along its sides.
  Vector top{};
  float focal = 0;  ///< The camera's focal length, in pixels.
  bool operator==(const Marker&) const = default;
};

/// What one picture shows by itself.
struct Glimpse {
  bool smiles = false;
  int who = stranger;
  bool operator==(const Glimpse&) const = default;
};

struct Sighting {
  double seconds = 0;  ///< Since the first picture.
  int width = 0;
  int height = 0;
  std::optional<Glimpse> face;  ///< The nearest.

  // These have held for long enough to be acted on.
  Expression expression = Expression::unseen;
  int sitter = nobody;
  std::string name;  ///< The sitter's, if they are enrolled.
  std::optional<Marker> marker;

  std::string picture;  ///< Red, green, blue and alpha, row by row; or empty.
  bool operator==(const Sighting&) const = default;
};

/// A line of JSON, and then the picture's bytes if there is one.
std::string to_bytes(const Sighting& sighting);

/// Takes the first sighting off `bytes`, if it is whole. Throws std::runtime_error if they are
/// anything else.
std::optional<Sighting> take_sighting(std::string& bytes);

}  // namespace pataphysic::sight
