#include <algorithm>
#include <cmath>
#include <utility>

#include "pataphysic/scenes/world/guidance.hpp"
#include "pataphysic/scenes/world/panels.hpp"
#include "pataphysic/scenes/world/tips.hpp"
#include "pataphysic/ui/emblem.hpp"

namespace pataphysic::scenes {
namespace {

constexpr float side = 46;
constexpr float spacing = 4;
constexpr float rounding = 7;
constexpr float left = layout::chat_width + 2 * ui::margin;
constexpr float width = 9 * side + 8 * spacing + 16;

struct Badge {
  ui::Emblem emblem;
  ui::Colour colour;
};

Badge badge_of(const content::Spell& spell) {
  switch (purpose_of(spell)) {
    case Purpose::strike: return {ui::Emblem::bolt, ui::colour::alarm};
    case Purpose::drain_resistance: return {ui::Emblem::drop, ui::colour::gloom};
    case Purpose::drain_energy: return {ui::Emblem::spiral, ui::colour::gloom};
    case Purpose::aid: return {ui::Emblem::cross, ui::colour::resistance};
    case Purpose::energise: return {ui::Emblem::spark, ui::colour::energy};
    case Purpose::guard: return {ui::Emblem::shield, ui::colour::brass};
    case Purpose::raise: return {ui::Emblem::rise, ui::colour::emotion_spell};
    case Purpose::lower: break;
  }
  return {ui::Emblem::fall, ui::colour::emotion_spell};
}

void draw_spell(const Hud& hud, const content::Spell& spell, const ui::Box& box) {
  const rules::Actor actor = hud.player.actor();
  const bool open = !rules::check_open(spell, actor, hud.content);
  const Badge badge = badge_of(spell);
  if (open) {
    const float glow = ImGui::IsItemHovered() ? 0.32f : 0.18f;
    ui::canvas().AddRectFilled(box.from, box.to, ui::faded(badge.colour, glow), rounding);
    ui::canvas().AddRect(box.from, box.to, ui::faded(badge.colour, 0.75f), rounding);
  }
  const bool affordable = spell.is_drain() || spell.cost <= actor.energy;
  const ui::Colour colour = open && affordable ? badge.colour : ui::faded(ui::colour::faint, 0.8f);
  if (spell.stimulus) {
    ui::draw_emblem(badge.emblem, box.at(0.56f, 0.37f), 9, colour);
    ui::paint(
        box.at(0.5f, 0.8f),
        ui::elide(hud.content.network[spell.stimulus->emotion].name, ui::Face::small, side - 3),
        {colour, ui::Face::small}, {0.5f, 0.5f});
  } else {
    ui::draw_emblem(badge.emblem, box.at(0.54f, 0.55f), 12, colour);
  }

  const auto cooldown = std::ranges::find(actor.cooldowns, spell.id, &rules::Cooldown::ability);
  if (cooldown == actor.cooldowns.end()) return;
  const float share = cooldown->left_s / std::max(spell.cooldown_s, cooldown->left_s + 0.001f);
  ui::canvas().AddRectFilled(box.at(0, 1 - share), box.to, ui::faded(ui::colour::ink, 0.75f),
                             rounding);
  ui::paint(box.middle(), ui::whole(std::ceil(cooldown->left_s)), ui::pen::strong, {0.5f, 0.5f});
}

}  // namespace

void draw_hotbar(const Hud& hud) {
  const ui::Panel panel("hotbar", {.at = {left, ui::screen().y - ui::margin},
                                   .size = {width, layout::hotbar_height},
                                   .pivot = {0, 1},
                                   .padding = {8, 8}});
  int key = 0;
  for (const content::Spell* spell : hotbar_spells(hud.player.actor(), hud.content)) {
    const ui::Scope scope(++key);
    const bool used = ImGui::InvisibleButton("key", {side, side}) || hud.keys.digit() == key;
    const ui::Box box = ui::last_box();
    ui::canvas().AddRectFilled(box.from, box.to, ui::faded(ui::colour::well, 0.6f), rounding);
    if (spell) {
      draw_spell(hud, *spell, box);
      tip(hud, *spell);
      if (used) hud.player.use(*spell);
    } else {
      tip(hud.words("hotbar.empty"), hud.words("hotbar.to_learn"));
    }
    ui::paint(box.from + ImVec2(4, 1), std::to_string(key), ui::pen::note);
    ImGui::SameLine(0, spacing);
  }
}

void draw_key_hint(const Hud& hud) {
  const ui::Panel panel("keys", {.at = ui::screen() - ImVec2(ui::margin, ui::margin),
                                 .size = {390, layout::hotbar_height},
                                 .pivot = {1, 1},
                                 .padding = {10, 8}});
  const ImVec2 size{(ui::room() - 3 * spacing) / 4, 24};
  for (const auto& [window, key] :
       {std::pair(Side::quests, "hud.quests"), std::pair(Side::diary, "hud.diary"),
        std::pair(Side::online, "hud.online")}) {
    const ui::Tone tone = hud.windows.side == window ? ui::Tone::primary : ui::Tone::plain;
    if (ui::button(key, hud.words(key), size, tone)) hud.windows.toggle(window);
    ImGui::SameLine(0, spacing);
  }
  if (ui::button("avatar", hud.words("hud.avatar"), size)) hud.windows.avatar_wanted = true;
  ui::centred(hud.words("hud.keys"), ui::pen::note);
}

}  // namespace pataphysic::scenes
