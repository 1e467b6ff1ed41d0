#include "pataphysic/scenes/world/landmarks.hpp"

#include <algorithm>
#include <cmath>

#include "pataphysic/scenes/world/hud.hpp"

namespace pataphysic::scenes {
namespace {

constexpr float doorway_height = 2.5f;  ///< In tiles, above the threshold.

map::Spot area_of(const content::Thing& thing) {
  return {.corner = thing.at - map::Point{0.9f, 1.5f}, .size = {1.8f, 2}};
}

map::Spot area_of(const content::Door& door) {
  const map::Point rise{0, doorway_height};
  return {.corner = door.spot.corner - rise, .size = door.spot.size + rise};
}

void draw_sign(ImVec2 middle, std::string_view words, bool lit) {
  const ImVec2 half{ui::width_of(words, ui::Face::bold) / 2 + 10, 12};
  // One whose door is just out of view waits at the edge rather than be cut in two.
  if (middle.x > -half.x && middle.x < ui::screen().x + half.x)
    middle.x = std::clamp(middle.x, half.x + 4, ui::screen().x - half.x - 4);
  ui::canvas().AddRectFilled(middle - half, middle + half,
                             lit ? ui::colour::brass : ui::faded(ui::colour::ink, 0.85f), 6);
  ui::canvas().AddRect(middle - half, middle + half, ui::faded(ui::colour::brass, 0.7f), 6);
  ui::paint(middle, words, {lit ? ui::colour::ink : ui::colour::brass, ui::Face::bold},
            {0.5f, 0.5f});
}

void draw_glint(ImVec2 middle, double phase) {
  const auto ray = static_cast<float>(12 + 4 * std::sin(phase));
  for (const float share : {1.3f, 0.9f, 0.5f}) {
    ui::canvas().AddCircleFilled(middle, ray * share, ui::faded(ui::colour::brass, 0.2f));
  }
  for (const ImVec2 reach : {ImVec2(ray, 2.5f), ImVec2(2.5f, ray)}) {
    ui::canvas().AddQuadFilled(middle - ImVec2(reach.x, 0), middle - ImVec2(0, reach.y),
                               middle + ImVec2(reach.x, 0), middle + ImVec2(0, reach.y),
                               ui::colour::paper);
  }
}

}  // namespace

std::optional<Landmark> landmark_at(map::Point tile, const content::Location& room,
                                    const content::Content& content) {
  const auto nearest = std::ranges::min_element(room.things, {}, [&](const content::Thing& thing) {
    return distance(area_of(thing).centre(), tile);
  });
  if (nearest != room.things.end() && area_of(*nearest).contains(tile)) {
    return Landmark{nearest->name, area_of(*nearest), rules::Examine{nearest->id}};
  }
  for (const content::Door& door : room.doors) {
    if (!area_of(door).contains(tile)) continue;
    return Landmark{content.locations.at(door.to.location).name, area_of(door),
                    rules::Enter{door.to.location}};
  }
  return std::nullopt;
}

void draw_landmarks(const Hud& hud, const std::optional<Landmark>& pointed) {
  const ui::Panel panel(
      "landmarks",
      {.size = ui::screen(), .layer = ui::Layer::scenery, .opacity = 0, .padding = {0, 0}});
  const content::Location& room = hud.player.location();
  for (const content::Door& door : room.doors) {
    draw_sign(hud.on_screen(door.spot.centre()),
              hud.words("room.door", {{"location", hud.name_of_room(door.to.location)}}),
              pointed && pointed->area.corner == area_of(door).corner);
  }
  for (const std::string& id : hud.player.own().glinting) {
    if (const content::Thing* thing = room.things.find(id)) {
      draw_glint(hud.on_screen(area_of(*thing).centre()), hud.idle_s() * 3 + thing->at.x);
    }
  }
  if (pointed && std::holds_alternative<rules::Examine>(pointed->use)) {
    const map::Point top = pointed->area.corner + map::Point{pointed->area.size.x / 2, 0};
    draw_sign(hud.on_screen(top), capitalised(pointed->name), true);
  }
}

}  // namespace pataphysic::scenes
