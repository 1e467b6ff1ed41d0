#pragma once

#include <optional>
#include <string>

#include <opencv2/core.hpp>

#include "pataphysic/sight/sighting.hpp"
#include "pataphysic/sight/tuning.hpp"

/// The game's ArUco marker: number 7 of the dictionary 5X5_50.
namespace pataphysic::camera {

/// The nearest, if it is in the picture.
std::optional<sight::Marker> marker_in(const cv::Mat& picture, const sight::Tuning::Marker& tuning);

/// As SVG, which prints at the right size.
std::string printable_marker(const sight::Tuning::Marker& tuning);

}  // namespace pataphysic::camera
