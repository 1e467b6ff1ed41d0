#pragma once

#include <filesystem>
#include <string>

#include <SFML/Graphics/Image.hpp>

#include "support/process.hpp"
#include "support/temp_dir.hpp"

namespace pataphysic::gui {

/// A virtual display of its own, with no window manager, and a home folder.
class Desktop {
 public:
  explicit Desktop(sf::Vector2u size = {1280, 720});
  /// Asks the display to end, so that it takes its socket with it.
  ~Desktop();
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;

  const support::Environment& environment() const { return environment_; }
  std::filesystem::path home() const { return folder_ / "home"; }

  /// What is on the screen now.
  sf::Image capture() const;

  /// How many pixels in `area` are of this colour, or very nearly.
  int count(sf::IntRect area, sf::Color colour) const;

 private:
  support::TempDir folder_;
  support::Process display_;
  support::Environment environment_;
};

}  // namespace pataphysic::gui
