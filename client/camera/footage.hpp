#pragma once

#include <chrono>
#include <filesystem>
#include <optional>

#include <opencv2/videoio.hpp>

namespace pataphysic::camera {

struct Shot {
  cv::Mat picture;     ///< Blue, green and red. No side is longer than sight::longest_side.
  double seconds = 0;  ///< Since the first.
};

/// The pictures of a webcam, a video file or a named pipe. It is only ever something on this
/// machine: an address is taken for the name of a file.
class Footage {
 public:
  enum class Pace { as_filmed, at_once };

  /// Throws std::runtime_error with the path and the cause.
  Footage(std::filesystem::path source, float frames_per_s, Pace pace);

  /// Nothing at the end of a video. Throws std::runtime_error if a webcam fails, or a video has no
  /// picture at all.
  std::optional<Shot> next();

 private:
  using Clock = std::chrono::steady_clock;

  /// Moves on by one picture, and gives its time.
  std::optional<double> grab();

  std::filesystem::path source_;
  bool is_live_ = false;
  double interval_s_;
  Pace pace_;
  cv::VideoCapture capture_;
  Clock::time_point start_;
  std::optional<double> grabbed_s_;
  double due_s_ = 0;
};

}  // namespace pataphysic::camera
