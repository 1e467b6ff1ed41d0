#pragma once

#include <string>

#include "pataphysic/scenes/avatar/report.hpp"
#include "pataphysic/scenes/avatar/wardrobe.hpp"
#include "pataphysic/scenes/world/hud.hpp"

namespace pataphysic::scenes {

/// The avatar's personality, its looks, its description, whom it ignores, and retiring it.
class AvatarForm {
 public:
  bool is_open() const { return open_; }
  void open(const Player& player);

  void draw(const Hud& hud);

 private:
  void draw_look(const Hud& hud);
  void draw_about(const Hud& hud);
  void draw_description(const Hud& hud);
  void draw_retiring(const Hud& hud);
  void send(Player& player, rules::Command command);

  std::size_t tab_ = 0;
  Report report_;
  Wardrobe wardrobe_;
  rules::Attire attire_;
  std::string description_;
  std::string name_;  ///< As typed, to confirm retiring.
  std::string error_;
  bool saved_ = true;  ///< If not, what was written is still there when the form opens again.
  bool open_ = false;
};

}  // namespace pataphysic::scenes
