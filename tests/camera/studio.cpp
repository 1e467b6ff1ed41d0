#include "studio.hpp"

#include <cmath>
#include <numbers>
#include <stdexcept>
#include <string_view>
#include <utility>

#include <fcntl.h>
#include <opencv2/aruco.hpp>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/videoio.hpp>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace pataphysic::studio {

const std::array<Portrait, 6> portraits{{
    {"astronaut",
     "/usr/lib/python3/dist-packages/imageio/resources/images/astronaut.png",
     {175, 66, 97, 97},
     true},
    {"admiral",
     "/usr/share/matplotlib/mpl-data/sample_data/grace_hopper.jpg",
     {146, 99, 231, 231},
     false},
    {"bearded",
     "/usr/share/doc/opencv-doc/opencv4/html/230501201_1.jpg",
     {107, 211, 385, 385},
     false},
    {"sidelong",
     "/usr/share/doc/opencv-doc/opencv4/html/227943776_1.jpg",
     {116, 98, 176, 176},
     true},
    {"spectacled",
     "/usr/share/doc/opencv-doc/opencv4/html/example.jpg",
     {22, 150, 349, 349},
     false},
    {"downcast", "/usr/share/doc/opencv-doc/opencv4/html/12.jpg", {113, 29, 330, 330}, false},
}};
const Portrait& beaming = portraits[0];
const Portrait& grave = portraits[1];
const Portrait& bearded = portraits[2];

namespace {

const cv::Size picture_size(640, 480);
const cv::Scalar wall(120, 115, 110);
constexpr double marker_side_m = 0.12;

double radians(double degrees) { return degrees * std::numbers::pi / 180; }

/// `slope` is how much brighter it is at the right edge than in the middle.
cv::Mat through_sensor(const cv::Mat& scene, double gain, double slope, cv::RNG& chance) {
  cv::Mat light;
  cv::resize(cv::Mat_<float>({1, 2}, {static_cast<float>(gain * (1 - slope)),
                                      static_cast<float>(gain * (1 + slope))}),
             light, scene.size());
  cv::cvtColor(light, light, cv::COLOR_GRAY2BGR);
  cv::Mat noise(scene.size(), CV_32FC3);
  chance.fill(noise, cv::RNG::NORMAL, 0, 4);
  cv::Mat lit;
  cv::multiply(scene, light, lit, 1, CV_32F);
  cv::Mat picture;
  cv::add(lit, noise, picture, cv::noArray(), CV_8U);
  return picture;
}

/// `point` is across the table, along it and up, from the marker's middle.
cv::Point2d project(const Table& table, const cv::Point3d& point) {
  const double pitch = radians(table.pitch_degrees);
  const double ahead = table.ahead + point.y;
  const double below = table.above - point.z;
  const double depth = ahead * std::cos(pitch) + below * std::sin(pitch);
  const double focal = picture_size.width / 2.0 / std::tan(radians(table.view_degrees) / 2);
  return {picture_size.width / 2.0 + focal * (table.aside + point.x) / depth,
          picture_size.height / 2.0 +
              focal * (below * std::cos(pitch) - ahead * std::sin(pitch)) / depth};
}

bool send_all(int pipe, std::string_view bytes, const std::stop_token& stop) {
  while (!bytes.empty() && !stop.stop_requested()) {
    pollfd waiting{.fd = pipe, .events = POLLOUT};
    const ssize_t sent = poll(&waiting, 1, 50) > 0 ? write(pipe, bytes.data(), bytes.size()) : 0;
    if (sent > 0) bytes.remove_prefix(sent);
  }
  return bytes.empty();
}

}  // namespace

Pictures sitting(const Portrait& portrait, int count, Conditions conditions, unsigned seed) {
  const cv::Mat whole = cv::imread(portrait.file);
  if (whole.empty())
    throw std::runtime_error(std::string(portrait.file) + " is missing: scripts/test installs it");
  // Head and shoulders, and nobody who stands beside them.
  const cv::Point margin(portrait.face.width / 6, portrait.face.height / 2);
  const cv::Rect bust = cv::Rect(portrait.face.tl() - margin, portrait.face.br() + margin) &
                        cv::Rect({}, whole.size());
  const cv::Point2d middle =
      cv::Point2d(portrait.face.tl() + portrait.face.br()) / 2 - cv::Point2d(bust.tl());

  const bool varied = conditions == Conditions::varied;
  cv::RNG chance(seed);
  Pictures pictures;
  for (int i = 0; i < count; ++i) {
    const double width = varied ? chance.uniform(100.0, 220.0) : chance.uniform(150.0, 170.0);
    const double scale = width / portrait.face.width;
    cv::Mat scaled;
    cv::resize(whole(bust), scaled, {}, scale, scale,
               scale < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
    cv::Matx23d pose =
        cv::getRotationMatrix2D_(middle * scale, chance.uniform(-1.0, 1.0) * (varied ? 8 : 4), 1);
    pose(0, 2) += 320 - middle.x * scale + chance.uniform(-40, 40);
    pose(1, 2) += 220 - middle.y * scale + chance.uniform(-30, 30);
    cv::Mat scene;
    cv::warpAffine(scaled, scene, pose, picture_size, cv::INTER_LINEAR, cv::BORDER_CONSTANT, wall);
    const double gain = varied ? chance.uniform(0.55, 1.15) : 1;
    const double slope = varied ? chance.uniform(-0.3, 0.3) : 0;
    pictures.push_back(through_sensor(scene, gain, slope, chance));
  }
  return pictures;
}

Pictures empty_room(int count) {
  cv::RNG chance(1);
  return Pictures(count, through_sensor({picture_size, CV_8UC3, wall}, 1, 0.2, chance));
}

cv::Point2d Table::pixel_above(double height_m) const { return project(*this, {0, 0, height_m}); }

cv::Mat Table::picture() const {
  constexpr int cell = 40;
  constexpr float sheet = 9 * cell;
  constexpr double finer = 3;  // It is drawn larger and then shrunk, as a lens would blend it.
  cv::Mat printed;
  cv::aruco::drawMarker(cv::aruco::getPredefinedDictionary(cv::aruco::DICT_5X5_50), marker_id,
                        7 * cell, printed);
  cv::copyMakeBorder(printed, printed, cell, cell, cell, cell, cv::BORDER_CONSTANT, 255);
  cv::cvtColor(printed, printed, cv::COLOR_GRAY2BGR);

  std::vector<cv::Point2f> on_sheet;
  std::vector<cv::Point2f> in_picture;
  const double reach = marker_side_m / 2 * 9 / 7;
  const double sine = std::sin(radians(turn_degrees));
  const double cosine = std::cos(radians(turn_degrees));
  for (const cv::Point2f corner : {cv::Point2f(-1, 1), {1, 1}, {1, -1}, {-1, -1}}) {
    on_sheet.emplace_back((1 + corner.x) * sheet / 2 - 0.5f, (1 - corner.y) * sheet / 2 - 0.5f);
    const cv::Point3d point(reach * (corner.x * cosine - corner.y * sine),
                            reach * (corner.x * sine + corner.y * cosine), 0);
    in_picture.emplace_back(project(*this, point) * finer - cv::Point2d(0.5, 0.5));
  }
  cv::Mat scene;
  cv::warpPerspective(printed, scene, cv::getPerspectiveTransform(on_sheet, in_picture),
                      picture_size * static_cast<int>(finer), cv::INTER_LINEAR, cv::BORDER_CONSTANT,
                      table_green);
  cv::resize(scene, scene, picture_size, 0, 0, cv::INTER_AREA);
  cv::RNG chance(1);
  return through_sensor(scene, 1, 0, chance);
}

std::string Studio::film(const std::vector<Pictures>& scenes) {
  const std::string file = folder_ / ("take " + std::to_string(++films_) + ".avi");
  cv::VideoWriter writer(file, cv::CAP_OPENCV_MJPEG, cv::VideoWriter::fourcc('M', 'J', 'P', 'G'),
                         10, scenes.front().front().size());
  for (const Pictures& scene : scenes) {
    for (const cv::Mat& picture : scene) writer.write(picture);
  }
  return file;
}

support::Finished Studio::run(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), support::program("pataphysic-camera"));
  return support::run(arguments, {{"HOME", home()},
                                  {"XDG_DATA_HOME", data_home()},
                                  {"XDG_CONFIG_HOME", ""},
                                  {"XDG_CACHE_HOME", ""}});
}

int Studio::enrol(const std::string& name, const Portrait& portrait) {
  const support::Finished done =
      run({"enrol", name, "--source", film({sitting(portrait, 50, Conditions::steady, 1)})});
  if (done.status != 0) throw std::runtime_error(done.errors);
  return std::stoi(done.output.substr(done.output.rfind(' ')));
}

std::vector<sight::Sighting> Studio::watch(const std::vector<Pictures>& scenes) {
  support::Finished done = run({"watch", "--fast", "--source", film(scenes)});
  if (done.status != 0) throw std::runtime_error(done.errors);
  std::vector<sight::Sighting> sightings;
  while (auto sighting = sight::take_sighting(done.output)) sightings.push_back(*sighting);
  return sightings;
}

LiveFeed::LiveFeed(const Pictures& scene) {
  if (mkfifo(path().c_str(), 0600) != 0) throw std::runtime_error("no pipe could be made");
  show(scene);
  feeder_ = std::jthread([this](const std::stop_token& stop) { feed(stop); });
}

void LiveFeed::show(const Pictures& scene) {
  std::vector<std::string> frames;
  for (const cv::Mat& picture : scene) {
    cv::Mat planes;
    cv::cvtColor(picture, planes, cv::COLOR_BGR2YUV_I420);
    frames.push_back("FRAME\n" + std::string(planes.ptr<char>(), planes.total()));
  }
  const std::scoped_lock lock(mutex_);
  frames_ = std::move(frames);
}

void LiveFeed::feed(const std::stop_token& stop) {
  // For reading too, so that it neither waits for the camera to come nor fails when that goes.
  const int pipe = open(path().c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
  std::string bytes = "YUV4MPEG2 W640 H480 F10:1 Ip A1:1 C420jpeg\n";
  for (std::size_t count = 0; send_all(pipe, bytes, stop); ++count) {
    const std::scoped_lock lock(mutex_);
    bytes = frames_[count % frames_.size()];
  }
  close(pipe);
}

}  // namespace pataphysic::studio
