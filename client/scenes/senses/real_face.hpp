#pragma once

#include "pataphysic/scenes/world/player.hpp"

namespace pataphysic::scenes {

/// Whether a real smile is the face that it asks for.
bool wants_smile(const content::Choice& choice, const content::Joining& joining);

/// Tells the server whether the player smiles, and only while they talk to someone with a
/// choice that wants it.
class RealFaceReport {
 public:
  /// Once a frame.
  void advance(Player& player, const sight::Sighting* sighting, double seconds);

 private:
  double next_s_ = 0;
};

}  // namespace pataphysic::scenes
