#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "pataphysic/child/child.hpp"
#include "pataphysic/sight/sighting.hpp"

namespace pataphysic::sight {

/// pataphysic-camera at work. It reports through a pipe, so nothing else can listen, and the camera
/// is off as soon as this is gone.
class Watch {
 public:
  struct News {
    std::optional<Sighting> sighting;  ///< The latest, if it has not been taken yet.
    bool has_ended = false;
    std::optional<std::string> failure;
  };

  /// Throws std::system_error if the program cannot be started.
  Watch(const std::filesystem::path& program, const std::string& source, bool with_pictures);
  ~Watch();
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;

  /// Never waits.
  News take();

 private:
  void listen();

  child::Child camera_;
  std::mutex mutex_;
  News news_;
  std::jthread listener_;
};

}  // namespace pataphysic::sight
