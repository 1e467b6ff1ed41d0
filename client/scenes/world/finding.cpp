#include "pataphysic/scenes/world/finding.hpp"

#include "pataphysic/rules/wording.hpp"

namespace pataphysic::scenes {
namespace {

constexpr float reading_reach = 3;  ///< In tiles.

}  // namespace

bool draw_finding(const Hud& hud, const rules::Examined& examined) {
  const content::Thing* thing = hud.player.location().things.find(examined.thing);
  if (!thing || distance(hud.player.actor().at, thing->stand) > reading_reach) return false;

  ui::Placing placing = hud.notice_at(layout::above_hotbar);
  placing.layer = ui::Layer::over;
  placing.opacity = 0.96f;
  const ui::Panel panel("finding", placing);
  const bool closed =
      draw_title(capitalised(thing->name), ui::pen::heading, hud.words("room.close"));
  ui::paragraph(rules::tell(examined, hud.content));
  return !closed;
}

}  // namespace pataphysic::scenes
