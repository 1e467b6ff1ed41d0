#include "pataphysic/scenes/avatar/wardrobe.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "pataphysic/ui/choosers.hpp"
#include "pataphysic/ui/panel.hpp"

namespace pataphysic::scenes {
namespace {

constexpr float mirror_side = 340;

rules::Attire to_rules(const render::Attire& places) {
  return std::apply([](auto... place) { return rules::Attire{place...}; }, places);
}

void draw_label(const text::Words& words, const char* key) {
  ui::gap(4);
  ui::line(words(key), ui::pen::note);
  ui::gap(-3);
}

void choose_colour(const text::Words& words, const char* key, const std::vector<sf::Color>& all,
                   int& place) {
  std::vector<ui::Colour> colours(all.size());
  std::ranges::transform(all, colours.begin(), ui::from_sfml);
  draw_label(words, key);
  if (const ui::Picked picked = ui::swatches(key, colours, place - 1))
    place = static_cast<int>(*picked) + 1;
}

/// A part may stand in its list more than once, to be likelier.
void choose_part(const text::Words& words, const char* key, const std::vector<std::string>& all,
                 int& place) {
  std::vector<std::string> parts;
  std::vector<std::string> labels;
  for (const std::string& part : all) {
    if (std::ranges::count(parts, part) > 0) continue;
    parts.push_back(part);
    const std::string name = "wardrobe.parts." + (part.empty() ? "none" : part);
    labels.push_back(words.has(name) ? words(name) : part);
  }
  draw_label(words, key);
  if (const ui::Picked picked =
          ui::chips(key, labels, std::ranges::find(parts, all.at(place - 1)) - parts.begin())) {
    place = static_cast<int>(std::ranges::find(all, parts[*picked]) - all.begin()) + 1;
  }
}

}  // namespace

render::Attire to_render(const rules::Attire& attire) {
  const auto& [skin, hair, hair_colour, clothes, clothes_colour, trim_colour, extra] = attire;
  return {skin, hair, hair_colour, clothes, clothes_colour, trim_colour, extra};
}

bool Wardrobe::draw(rules::Attire& attire, render::Figure figure, render::Stage& stage,
                    const text::Words& words, float scale) {
  figure.attire = to_render(attire);
  figure.facing = facing_;
  const rules::Attire before = to_rules(stage.look().attire(figure));
  rules::Attire chosen = before;

  ImGui::BeginGroup();
  ui::picture(stage.mannequin(figure, static_cast<unsigned>(std::lround(mirror_side * scale))),
              mirror_side);
  ui::gap(6);
  const ImVec2 size{(mirror_side - 8) / 2, 32};
  if (ui::button("turn", words("wardrobe.turn"), size)) facing_ = {facing_.y, -facing_.x};
  ImGui::SameLine();
  if (ui::button("chance", words("wardrobe.chance"), size))
    chosen = to_rules(stage.look().attire({.seed = figure.seed + ++draws_}));
  ImGui::EndGroup();

  ImGui::SameLine(0, 40);
  ImGui::BeginGroup();
  const render::Wardrobe& all = stage.look().wardrobe;
  choose_colour(words, "wardrobe.skin", all.skins, chosen.skin);
  choose_part(words, "wardrobe.hair", all.hairs, chosen.hair);
  choose_colour(words, "wardrobe.hair_colour", all.hair_colours, chosen.hair_colour);
  choose_part(words, "wardrobe.clothes", all.clothes, chosen.clothes);
  choose_colour(words, "wardrobe.clothes_colour", all.clothes_colours, chosen.clothes_colour);
  choose_colour(words, "wardrobe.trim_colour", all.trim_colours, chosen.trim_colour);
  choose_part(words, "wardrobe.extra", all.extras, chosen.extra);
  ImGui::EndGroup();
  if (chosen != before) attire = chosen;
  return chosen != before;
}

}  // namespace pataphysic::scenes
