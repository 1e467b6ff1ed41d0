#include "marker.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <sstream>
#include <vector>

#include <opencv2/aruco.hpp>
#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>

namespace pataphysic::camera {
namespace {

using Corners = std::vector<cv::Point2f>;

constexpr int marker_id = 7;
constexpr int cells = 7;  ///< Along a side, with the black border.

cv::Ptr<cv::aruco::Dictionary> dictionary() {
  return cv::aruco::getPredefinedDictionary(cv::aruco::DICT_5X5_50);
}

/// Clockwise from its top left; or empty.
Corners largest_in(const cv::Mat& picture) {
  const auto how = cv::aruco::DetectorParameters::create();
  how->cornerRefinementMethod = cv::aruco::CORNER_REFINE_SUBPIX;
  how->cornerRefinementWinSize = 2;  // A wider one takes in the pattern of a marker that is far.
  std::vector<Corners> found;
  std::vector<int> ids;
  cv::aruco::detectMarkers(picture, dictionary(), found, ids, how);
  Corners largest;
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (ids[i] == marker_id &&
        (largest.empty() || cv::contourArea(found[i]) > cv::contourArea(largest)))
      largest = found[i];
  }
  return largest;
}

sight::Vector vector_of(const cv::Vec3f& vector) { return {vector[0], vector[1], vector[2]}; }

}  // namespace

std::optional<sight::Marker> marker_in(const cv::Mat& picture,
                                       const sight::Tuning::Marker& tuning) {
  const Corners corners = largest_in(picture);
  if (corners.empty()) return std::nullopt;

  const double focal = std::max(picture.cols, picture.rows) / 2.0 /
                       std::tan(tuning.view_degrees * std::numbers::pi / 360);
  // OpenCV counts from the middle of the first pixel.
  const cv::Matx33d lens(focal, 0, (picture.cols - 1) / 2.0, 0, focal, (picture.rows - 1) / 2.0, 0,
                         0, 1);
  const float half = tuning.side_m / 2;
  const std::vector<cv::Point3f> printed{
      {-half, half, 0}, {half, half, 0}, {half, -half, 0}, {-half, -half, 0}};
  cv::Vec3d turn;
  cv::Vec3d centre;
  if (!cv::solvePnP(printed, corners, lens, cv::noArray(), turn, centre, false,
                    cv::SOLVEPNP_ITERATIVE) ||
      !cv::checkRange(turn) || !cv::checkRange(centre))
    return std::nullopt;
  cv::Matx33d axes;
  cv::Rodrigues(turn, axes);
  return sight::Marker{vector_of(centre), vector_of(axes * cv::Vec3d(1, 0, 0)),
                       vector_of(axes * cv::Vec3d(0, 1, 0)), static_cast<float>(focal)};
}

std::string printable_marker(const sight::Tuning::Marker& tuning) {
  cv::Mat pattern;
  cv::aruco::drawMarker(dictionary(), marker_id, cells, pattern);
  // It is found only with white all round it.
  constexpr int sheet = cells + 2;
  const float sheet_cm = 100 * tuning.side_m * sheet / cells;
  std::ostringstream svg;
  svg << R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" << sheet_cm << R"(cm" height=")"
      << sheet_cm << R"(cm" viewBox="-1 -1 )" << sheet << ' ' << sheet << "\">\n"
      << R"(<rect x="-1" y="-1" width=")" << sheet << R"(" height=")" << sheet
      << "\" fill=\"white\"/>\n<path d=\"";
  for (int y = 0; y < cells; ++y) {
    for (int x = 0; x < cells; ++x) {
      if (pattern.at<unsigned char>(y, x) == 0) svg << 'M' << x << ' ' << y << "h1v1h-1z";
    }
  }
  svg << "\"/>\n</svg>\n";
  return svg.str();
}

}  // namespace pataphysic::camera
