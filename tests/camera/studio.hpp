#pragma once

#include <array>
#include <filesystem>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include <opencv2/core.hpp>

#include "pataphysic/sight/sighting.hpp"
#include "support/process.hpp"
#include "support/temp_dir.hpp"

/// Makes the videos that the camera is shown: of 640 by 480, at ten pictures a second.
namespace pataphysic::studio {

using Pictures = std::vector<cv::Mat>;

/// A photograph that an installed package holds. None is copied into the project.
struct Portrait {
  const char* id;
  const char* file;
  cv::Rect face;
  bool smiles;  ///< Model-labelled.
};

extern const std::array<Portrait, 6> portraits;
extern const Portrait& beaming;
extern const Portrait& grave;
extern const Portrait& bearded;

enum class Conditions {
  steady,  ///< At one distance and in one light, tilted by up to 4 degrees.
  varied,  ///< From 100 to 220 pixels wide, tilted by up to 8, dimmer, brighter or lit from a side.
};

/// The portrait as a sitter who shifts about, through a noisy sensor.
Pictures sitting(const Portrait& portrait, int count, Conditions conditions, unsigned seed);

Pictures empty_room(int count);

/// A camera with a 60 degree view, above a green table that has the marker on it.
struct Table {
  double ahead = 0.6;  ///< In metres, as the next two are.
  double aside = 0;
  double above = 0.3;
  double pitch_degrees = 15;  ///< Of the camera, downward.
  double turn_degrees = 0;    ///< Of the marker.
  double view_degrees = 60;
  int marker_id = 7;

  /// Where what is so high above the marker's middle appears.
  cv::Point2d pixel_above(double height_m) const;

  cv::Mat picture() const;
};

inline const cv::Scalar table_green(70, 170, 70);

/// A home folder for pataphysic-camera, with a place for videos.
class Studio {
 public:
  /// As Motion JPEG, which most webcams give.
  std::string film(const std::vector<Pictures>& scenes);

  support::Finished run(std::vector<std::string> arguments) const;

  /// Throws with the program's complaint. The first gives their number.
  int enrol(const std::string& name, const Portrait& portrait);
  std::vector<sight::Sighting> watch(const std::vector<Pictures>& scenes);

  std::filesystem::path home() const { return folder_ / "home"; }
  std::filesystem::path data_home() const { return home() / "data"; }

 private:
  support::TempDir folder_;
  int films_ = 0;
};

/// A named pipe that plays the part of a webcam, so that a test decides when the scene changes.
class LiveFeed {
 public:
  explicit LiveFeed(const Pictures& scene);

  std::string path() const { return folder_ / "feed"; }

  /// Over and over, from now on.
  void show(const Pictures& scene);

 private:
  void feed(const std::stop_token& stop);

  support::TempDir folder_;
  std::mutex mutex_;
  std::vector<std::string> frames_;
  std::jthread feeder_;
};

}  // namespace pataphysic::studio
