#include "footage.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <system_error>
#include <thread>
#include <utility>

#include <opencv2/imgproc.hpp>
#include <unistd.h>

#include "pataphysic/sight/sighting.hpp"

namespace pataphysic::camera {
namespace {

namespace fs = std::filesystem;

constexpr double usual_frames_per_s = 25;
constexpr double slack_s = 0.005;  ///< Or times that were rounded would lose every other picture.

[[noreturn]] void refuse_source(const fs::path& source, const std::string& cause) {
  throw std::runtime_error(source.string() + ": " + cause);
}

void require_readable(const fs::path& source) {
  if (access(source.c_str(), R_OK) != 0) {
    const int error = errno;
    refuse_source(source, error == ENOENT ? "there is no such camera or video"
                                          : std::generic_category().message(error));
  }
  if (fs::is_directory(source)) refuse_source(source, "is a folder, not a camera or a video");
}

void open_webcam(cv::VideoCapture& capture, const fs::path& source) {
  if (!capture.open(fs::canonical(source).string(), cv::CAP_V4L2))
    refuse_source(source, "is no camera, or another program is using it");
  capture.set(cv::CAP_PROP_FRAME_WIDTH, 640);
  capture.set(cv::CAP_PROP_FRAME_HEIGHT, 480);
}

void open_video(cv::VideoCapture& capture, const fs::path& source) {
  // A file may be a playlist, which must not lead onto the network.
  setenv("OPENCV_FFMPEG_CAPTURE_OPTIONS", "protocol_whitelist;file", 1);
  setenv("OPENCV_FFMPEG_LOGLEVEL", "-8", 0);
  if (!capture.open(fs::absolute(source).string(), cv::CAP_FFMPEG))
    refuse_source(source, "is not a video that can be read");
}

cv::Mat small_enough(const cv::Mat& picture) {
  const int side = std::max(picture.cols, picture.rows);
  if (side <= sight::longest_side) return picture;
  const auto shrunk = [&](int length) { return std::max(1, length * sight::longest_side / side); };
  cv::Mat small;
  cv::resize(picture, small, {shrunk(picture.cols), shrunk(picture.rows)}, 0, 0, cv::INTER_AREA);
  return small;
}

}  // namespace

Footage::Footage(fs::path source, float frames_per_s, Pace pace)
    : source_(std::move(source)), interval_s_(1.0 / frames_per_s), pace_(pace) {
  require_readable(source_);
  is_live_ = fs::is_character_file(source_);
  is_live_ ? open_webcam(capture_, source_) : open_video(capture_, source_);
}

std::optional<double> Footage::grab() {
  if (!capture_.grab()) {
    if (is_live_) refuse_source(source_, "gives no pictures. Is another program using it?");
    if (!grabbed_s_) refuse_source(source_, "has no picture in it");
    return std::nullopt;
  }
  if (!grabbed_s_) {
    start_ = Clock::now();
    grabbed_s_ = 0;
  } else if (is_live_) {
    grabbed_s_ = std::chrono::duration<double>(Clock::now() - start_).count();
  } else {
    // A video's last few pictures, or all of them, may come with no time of their own.
    const double stamped_s = capture_.get(cv::CAP_PROP_POS_MSEC) / 1000;
    const double rate = capture_.get(cv::CAP_PROP_FPS);
    const double counted_s = *grabbed_s_ + 1 / (rate > 0 ? rate : usual_frames_per_s);
    grabbed_s_ = stamped_s > *grabbed_s_ ? stamped_s : counted_s;
  }
  return grabbed_s_;
}

std::optional<Shot> Footage::next() {
  while (const std::optional<double> seconds = grab()) {
    cv::Mat picture;
    if (*seconds + slack_s < due_s_ || !capture_.retrieve(picture) || picture.empty()) continue;
    due_s_ = std::max(due_s_ + interval_s_, *seconds + interval_s_ / 2);
    if (pace_ == Pace::as_filmed)
      std::this_thread::sleep_until(start_ + std::chrono::duration<double>(*seconds));
    return Shot{small_enough(picture), *seconds};
  }
  return std::nullopt;
}

}  // namespace pataphysic::camera
