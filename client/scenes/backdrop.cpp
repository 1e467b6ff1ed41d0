#include "pataphysic/scenes/backdrop.hpp"

#include <cmath>

namespace pataphysic::scenes {

Backdrop::Backdrop(const content::Content& content, const Services& services)
    : stage_(content.locations.at(content.tuning.start.location).map_file, content.reader(),
             services.regular, services.bold) {
  const content::Location& room = content.locations.at(content.tuning.start.location);
  focus_ = {static_cast<float>(room.map.width) / 2, static_cast<float>(room.map.height) / 3};
  for (const content::Inhabitant& inhabitant : content.inhabitants) {
    const map::Spot* post = room.map.find_spot("post", inhabitant.post);
    if (inhabitant.location != room.id || !post) continue;
    figures_.push_back({.id = figures_.size() + 1,
                        .kind = render::FigureKind::npc,
                        .position = post->centre(),
                        .look = inhabitant.look});
  }
}

void Backdrop::draw(const Frame& frame, const settings::Settings& settings) {
  for (render::Figure& figure : figures_) {
    const double angle =
        (settings.reduced_motion ? 0 : frame.seconds / 6) + 2.4 * static_cast<double>(figure.id);
    figure.inner = static_cast<float>(std::sin(angle)) * mind::mood_most;
    figure.outer = static_cast<float>(std::cos(angle)) * mind::mood_most;
  }
  stage_.draw(
      frame.target, figures_,
      {focus_, frame.seconds, frame.scale, 0, settings.reduced_motion, settings.colour_blind});
}

}  // namespace pataphysic::scenes
