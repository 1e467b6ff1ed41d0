#include "pataphysic/scenes/senses/marker_view.hpp"

#include <algorithm>

#include <SFML/Graphics/Sprite.hpp>

#include "pataphysic/sight/placement.hpp"

namespace pataphysic::scenes {
namespace {

constexpr float left_for_dialogue = 264;

/// Shows a picture of this size whole, in the middle of what the dialogue leaves of the screen.
sf::View view_of_picture(sf::Vector2f size) {
  const ImVec2 screen = ui::screen();
  const float scale = std::min(screen.x / size.x, (screen.y - left_for_dialogue) / size.y);
  const sf::Vector2f share(scale * size.x / screen.x, scale * size.y / screen.y);
  sf::View view(sf::FloatRect({}, size));
  view.setViewport({{(1 - share.x) / 2, 0}, share});
  return view;
}

}  // namespace

bool draw_marker_view(const Hud& hud, Services& services) {
  const std::optional<rules::Conversation>& conversation = hud.player.own().conversation;
  const link::Visible* speaker =
      conversation ? hud.player.replica().find(conversation->with) : nullptr;
  const Webcam& webcam = services.webcam;
  if (!speaker || !webcam.picture() || hud.windows.side != Side::none) return false;

  sf::RenderTarget& target = hud.frame.target;
  const sf::View whole = target.getView();
  target.clear(ui::to_sfml(ui::colour::ink));
  target.setView(view_of_picture(sf::Vector2f(webcam.picture()->getSize())));
  target.draw(sf::Sprite(*webcam.picture()));
  if (const auto placed = place(*webcam.sighting(), webcam.figure_height_m())) {
    hud.stage.superimpose(target, figure_of(*speaker, hud.player),
                          {.feet = {placed->feet.x, placed->feet.y},
                           .crown = {placed->crown.x, placed->crown.y},
                           .square_on = placed->square_on,
                           .looks_up = placed->looks_up});
  } else {
    services.remarks.make_once(
        hud.words(webcam.sighting()->marker ? "camera.too_near" : "camera.no_marker"));
  }
  target.setView(whole);
  return true;
}

}  // namespace pataphysic::scenes
