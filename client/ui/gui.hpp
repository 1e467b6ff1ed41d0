#pragma once

#include <filesystem>
#include <string>

#include <SFML/Graphics/RenderTarget.hpp>

#include "pataphysic/ui/input.hpp"

namespace pataphysic::ui {

/// Pixels to a point in a window of this size: as many as `wanted` per cent, or as fit if that is
/// fewer or 0. It goes in steps, since each needs new fonts.
float scale_for(sf::Vector2u window, int wanted = 0);

/// Dear ImGui on SFML. There is one at a time, and it needs an OpenGL context for all its life.
class Gui {
 public:
  explicit Gui(std::filesystem::path fonts);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  void take(const sf::Event& event) { queue_.push(event); }

  /// Widgets may be used from here until `end_frame`.
  const Input& begin_frame(sf::Vector2u window, int wanted_scale, float elapsed_s);
  void end_frame(sf::RenderTarget& target);

  float scale() const { return scale_; }

 private:
  std::filesystem::path fonts_;
  InputQueue queue_;
  std::string clipboard_;
  float scale_ = 0;
};

}  // namespace pataphysic::ui
