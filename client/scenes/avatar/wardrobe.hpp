#pragma once

#include "pataphysic/render/stage.hpp"
#include "pataphysic/rules/basics.hpp"
#include "pataphysic/text/words.hpp"

namespace pataphysic::scenes {

render::Attire to_render(const rules::Attire& attire);

/// A mirror, and all that an avatar can choose about its looks.
class Wardrobe {
 public:
  /// Across the open panel. `figure` is the avatar as the stage would draw it. Says whether
  /// `attire` was changed.
  bool draw(rules::Attire& attire, render::Figure figure, render::Stage& stage,
            const text::Words& words, float scale);

 private:
  map::Point facing_{0, 1};
  std::uint32_t draws_ = 0;
};

}  // namespace pataphysic::scenes
