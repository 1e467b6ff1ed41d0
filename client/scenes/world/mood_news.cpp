#include "pataphysic/scenes/world/mood_news.hpp"

#include "pataphysic/rules/wording.hpp"
#include "pataphysic/scenes/world/hotbar.hpp"
#include "pataphysic/scenes/world/slots.hpp"

namespace pataphysic::scenes {
namespace {

/// An action lasts for seconds, and may carry a mood through several spaces on its way.
constexpr float settling_s = 0.8f;
constexpr float shown_s = 9;

/// What the hotbar has for it, if anything.
std::string key_for(const Hud& hud, const content::Spell& spell) {
  const settings::Hotbar& hotbar = hotbar_of(hud);
  for (std::size_t place = 0; place < hotbar.size(); ++place) {
    const bool holds =
        hotbar.at(place) == slot_of(spell) ||
        hotbar.at(place) == purpose_slots.at(static_cast<std::size_t>(purpose_of(spell)));
    if (holds) return settings::label_of(hud.settings.keys[settings::slot_control(place)]);
  }
  return {};
}

void draw_cause(const Hud& hud, mind::MoodSpace before) {
  const rules::MindSeen& own = hud.player.mind();
  const mind::MoodSpace now = hud.content.network.space_of(own.mood);
  const auto push = [&](const rules::ReasonSeen& reason) {
    return reason.mood.inner * static_cast<float>(now.inner - before.inner) +
           reason.mood.outer * static_cast<float>(now.outer - before.outer);
  };
  // What was felt long ago is still part of the mood, but is not what has just moved it.
  const rules::ReasonSeen* cause = nullptr;
  for (const rules::ReasonSeen& reason : own.reasons) {
    if (reason.age_s < shown_s + 5 && push(reason) > (cause ? push(*cause) : 0.5f)) cause = &reason;
  }
  ui::paragraph(cause ? rules::explain(*cause, own.traits, hud.content) : hud.words("news.ebbed"),
                ui::pen::small);
}

}  // namespace

bool MoodNews::note(mind::MoodSpace mood, float elapsed_s) {
  if (!now_) now_ = mood;
  age_s_ += elapsed_s;
  away_s_ = mood == now_ ? 0 : away_s_ + elapsed_s;
  if (away_s_ < settling_s) return false;
  before_ = std::exchange(now_, mood);
  away_s_ = age_s_ = 0;
  return true;
}

void MoodNews::draw(const Hud& hud, float& top) const {
  if (!before_ || age_s_ > shown_s) return;
  const ui::Colour colour = hud.colour_of(hud.player.mind().mood);
  const ui::Panel panel("mood news", {.at = {hud.right - ui::margin, top},
                                      .size = {layout::card_width, 0},
                                      .pivot = {1, 0},
                                      .edge = colour,
                                      .solid = false});
  top = ui::Panel::below();
  ui::paragraph(hud.words("news.mood", {{"mood", hud.name_of(hud.player.mind().mood)}}),
                {colour, ui::Face::heading});
  draw_cause(hud, *before_);
  ui::rule();
  ui::line(hud.words("news.open"), ui::pen::note);
  for (const content::Spell* spell : rules::open_spells(hud.player.actor(), hud.content)) {
    if (spell->stimulus) continue;
    ui::gap(-3);
    const bool fresh = !spell->moods.contains(*before_);
    ui::ends(spell->name, fresh ? ui::Pen{ui::colour::resistance, ui::Face::small} : ui::pen::note,
             key_for(hud, *spell), {ui::colour::brass, ui::Face::small});
  }
}

}  // namespace pataphysic::scenes
