#pragma once

#include <vector>

#include <opencv2/objdetect.hpp>

#include "pataphysic/sight/tuning.hpp"

namespace pataphysic::camera {

/// Histograms of a face's local binary patterns: how often each grain of light and dark occurs in
/// each of sixteen patches. It is what is kept of a face, in place of a picture.
using Likeness = std::vector<float>;
inline constexpr std::size_t likeness_size = std::size_t{16} * 256;

/// From 0, for the same picture, to 4.
float distance(const Likeness& one, const Likeness& other);

/// A face, cut out and brought to one size.
struct Face {
  cv::Mat colour;
  cv::Mat grey;
};

Likeness likeness_of(const Face& face);

/// Finds faces that look at the camera, and smiles in them, with OpenCV's Haar cascades.
class FaceFinder {
 public:
  /// Throws std::runtime_error if the cascades are not installed.
  explicit FaceFinder(const sight::Tuning& tuning);

  /// The nearest first.
  std::vector<Face> faces_in(const cv::Mat& picture);

  /// Only a smile that shows the teeth, and only in colour.
  bool smiles(const Face& face);

 private:
  sight::Tuning tuning_;
  cv::CascadeClassifier faces_;
  cv::CascadeClassifier mouths_;
};

}  // namespace pataphysic::camera
