#pragma once

#include <vector>

#include "pataphysic/content/content.hpp"
#include "pataphysic/render/stage.hpp"
#include "pataphysic/scenes/frame.hpp"
#include "pataphysic/scenes/services.hpp"

namespace pataphysic::scenes {

/// The first room and its inhabitants, their moods drifting, behind the title and the forms.
class Backdrop {
 public:
  Backdrop(const content::Content& content, const Services& services);

  void draw(const Frame& frame, const settings::Settings& settings);

  render::Stage& stage() { return stage_; }

 private:
  render::Stage stage_;
  std::vector<render::Figure> figures_;
  map::Point focus_;
};

}  // namespace pataphysic::scenes
