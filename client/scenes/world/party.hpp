#pragma once

#include <vector>

#include "pataphysic/rules/events.hpp"
#include "pataphysic/scenes/world/hud.hpp"

namespace pataphysic::scenes {

/// The party, wherever they are, and the player's companions. Moves `top` down past them.
void draw_party(const Hud& hud, float& top);

/// The invitations that the player has not answered.
class Invitations {
 public:
  void hear(const rules::Event& event, rules::BeingId self);

  /// Asks about the latest. Moves `top` down past it.
  void draw(const Hud& hud, float& top);

 private:
  std::vector<rules::Who> hosts_;
};

}  // namespace pataphysic::scenes
