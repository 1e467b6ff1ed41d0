#pragma once

#include <optional>
#include <string>

#include "pataphysic/content/content.hpp"
#include "pataphysic/rules/commands.hpp"

namespace pataphysic::scenes {

struct Hud;

/// A door or a thing, as the pointer finds it.
struct Landmark {
  std::string name;
  map::Spot area;      ///< All of its picture, which stands up from its place on the floor.
  rules::Command use;  ///< What a click on it asks for.
};

/// The thing whose middle is nearest, or else the door, that is drawn over `tile`.
std::optional<Landmark> landmark_at(map::Point tile, const content::Location& room,
                                    const content::Content& content);

/// A sign at each door, a glint on each thing with something new, and the name of `pointed`.
void draw_landmarks(const Hud& hud, const std::optional<Landmark>& pointed);

}  // namespace pataphysic::scenes
