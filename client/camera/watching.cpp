#include "watching.hpp"

#include <string>
#include <vector>

#include <opencv2/imgproc.hpp>

#include "gallery.hpp"
#include "marker.hpp"
#include "pataphysic/sight/steadiness.hpp"

namespace pataphysic::camera {
namespace {

class Observer {
 public:
  explicit Observer(const sight::Tuning& tuning)
      : tuning_(tuning), finder_(tuning), steadiness_(tuning) {}

  sight::Sighting observe(const Shot& shot) {
    gallery_.refresh();
    const std::optional<sight::Glimpse> face = glimpse(shot.picture);
    steadiness_.note(shot.seconds, face);
    follow_marker(shot);
    const Person* sitter = gallery_.numbered(steadiness_.sitter());
    const bool is_erased = !sitter && steadiness_.sitter() != sight::nobody;
    return {.seconds = shot.seconds,
            .width = shot.picture.cols,
            .height = shot.picture.rows,
            .face = face,
            .expression = steadiness_.expression(),
            .sitter = is_erased ? sight::stranger : steadiness_.sitter(),
            .name = sitter ? sitter->name : "",
            .marker = marker_};
  }

 private:
  std::optional<sight::Glimpse> glimpse(const cv::Mat& picture) {
    const std::vector<Face> faces = finder_.faces_in(picture);
    if (faces.empty()) return std::nullopt;
    return sight::Glimpse{
        finder_.smiles(faces.front()),
        gallery_.recognise(likeness_of(faces.front()), steadiness_.sitter(), tuning_.recognition)};
  }

  void follow_marker(const Shot& shot) {
    if (const std::optional<sight::Marker> found = marker_in(shot.picture, tuning_.marker)) {
      marker_ = found;
      marker_s_ = shot.seconds;
    } else if (shot.seconds - marker_s_ > tuning_.marker.hold_s) {
      marker_.reset();
    }
  }

  sight::Tuning tuning_;
  FaceFinder finder_;
  Gallery gallery_;
  sight::Steadiness steadiness_;
  std::optional<sight::Marker> marker_;
  double marker_s_ = 0;
};

std::string bytes_of(const cv::Mat& picture) {
  std::string bytes(4 * picture.total(), '\0');
  cv::cvtColor(picture, cv::Mat(picture.size(), CV_8UC4, bytes.data()), cv::COLOR_BGR2RGBA);
  return bytes;
}

}  // namespace

void watch(Footage& footage, const sight::Tuning& tuning, bool with_pictures, std::ostream& out) {
  Observer observer(tuning);
  while (const std::optional<Shot> shot = footage.next()) {
    sight::Sighting sighting = observer.observe(*shot);
    if (with_pictures) sighting.picture = bytes_of(shot->picture);
    if (!(out << to_bytes(sighting) << std::flush)) return;
  }
}

}  // namespace pataphysic::camera
