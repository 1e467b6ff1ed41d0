#pragma once

#include <deque>
#include <string>

#include "pataphysic/scenes/world/hud.hpp"

namespace pataphysic::scenes {

/// What is shown for a moment: banners in their turn, and the latest refusal.
class Notices {
 public:
  void announce(std::string words);
  void complain(std::string words) { toast_ = {std::move(words)}; }

  void draw(const Hud& hud);

 private:
  struct Notice {
    std::string words;
    float shown_s = 0;
  };

  std::deque<Notice> banners_;
  Notice toast_;
};

}  // namespace pataphysic::scenes
