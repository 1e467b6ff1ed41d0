#include <algorithm>

#include "pataphysic/rules/check.hpp"
#include "pataphysic/scenes/creation/pages.hpp"
#include "pataphysic/ui/emblem.hpp"
#include "pataphysic/ui/panel.hpp"
#include "pataphysic/ui/widgets.hpp"

namespace pataphysic::scenes {
namespace {

constexpr float gutter = 32;
constexpr float name_width = 156;
constexpr float number_width = 28;

void draw_role(const Desk& desk, const mind::Traits& traits) {
  const content::Role& role = rules::role_for(traits, desk.content);
  ui::ends(desk.words("result.role"), ui::pen::heading, role.name, ui::pen::strong);
  ui::gap(-4);
  ui::paragraph(role.description, ui::pen::small);
  ui::gap(8);
}

void draw_first_spell(const Desk& desk, const mind::Traits& traits) {
  const auto order = rules::order_of_learning(traits, desk.content);
  if (order.empty()) return;
  const content::Spell& spell = *order.front();
  ui::line(desk.words("result.first_spell"), ui::pen::heading);
  ImGui::Dummy({22, 22});
  ui::draw_emblem(spell.stimulus->amount > 0 ? ui::Emblem::rise : ui::Emblem::fall,
                  ui::last_box().middle(), 9, ui::colour::emotion_spell);
  ImGui::SameLine();
  ui::line(spell.name, {ui::colour::emotion_spell, ui::Face::lead});
  ui::paragraph(spell.description, ui::pen::small);
  ui::paragraph(desk.words(spell.aptitude->high ? "result.from_high" : "result.from_low",
                           {{"trait", desk.content.network[spell.aptitude->trait].name}}),
                ui::pen::note);
  if (order.size() > 2) {
    ui::paragraph(
        desk.words("result.later", {{"second", order[1]->name}, {"third", order[2]->name}}),
        ui::pen::note);
  }
}

/// A cell for each factor, three to a row, and one more for the role and the first spell.
template <class DrawFactor>
void draw_factors(const Desk& desk, const mind::Traits& traits, const DrawFactor& draw_factor) {
  const auto& factors = desk.content.network.factors;
  const ui::Region all("factors", {0, 452});
  const ImVec2 size{(ui::room() - 2 * gutter) / 3, 222};
  for (std::size_t cell = 0; cell <= factors.size(); ++cell) {
    const ui::Scope scope(cell);
    if (cell % 3 != 0) ImGui::SameLine(0, gutter);
    const ui::Region region("cell", size);
    if (cell < factors.size()) {
      draw_factor(factors[cell]);
    } else {
      draw_role(desk, traits);
      draw_first_spell(desk, traits);
    }
  }
}

void draw_factor_heading(const Desk& desk, const mind::Factor& factor, std::string_view standing) {
  ui::ends(factor.name, ui::pen::heading, standing, ui::pen::strong);
  ui::gap(-4);
  const std::string key = "factor." + factor.id;
  ui::line(desk.words.has(key) ? desk.words(key) : "", ui::pen::note);
}

/// A trait's name and value, with what `draw_middle(width)` makes between them.
template <class DrawMiddle>
void draw_facet(const std::string& name, const float& value, const DrawMiddle& draw_middle) {
  ui::line(name, {}, name_width);
  ImGui::SameLine(0, 0);
  draw_middle(ui::room() - number_width);
  ImGui::SameLine(0, 0);
  ui::ends("", {}, ui::whole(value), ui::pen::quiet);
  ui::gap(2);
}

void draw_scored_factor(const Desk& desk, const mind::Factor& factor,
                        const Application& application) {
  float value = mind::factor_value(factor, application.traits);
  std::string standing = ui::whole(value);
  const auto score = std::ranges::find(application.scores, factor.id, &rules::Score::scale);
  if (score != application.scores.end()) {
    value = static_cast<float>(score->percentile);
    standing = desk.words("result.level." + score->level, {{"percentile", ui::whole(value)}});
  }
  draw_factor_heading(desk, factor, standing);
  ui::bar(value / mind::trait_most, ui::colour::brass, {ui::room(), 10});
  for (const mind::TraitWeight& facet : factor.facets) {
    const float trait = application.traits[index(facet.trait)];
    draw_facet(desk.content.network[facet.trait].name, trait, [&](float width) {
      ui::bar(trait / mind::trait_most, ui::colour::trait,
              {width, ui::line_height(ui::Face::body)});
    });
  }
}

}  // namespace

Page draw_design(const Desk& desk, mind::Traits& traits) {
  draw_header(desk.words("design.title"), desk.words("design.note"));
  draw_factors(desk, traits, [&](const mind::Factor& factor) {
    draw_factor_heading(desk, factor, ui::whole(mind::factor_value(factor, traits)));
    ui::gap(4);
    for (const mind::TraitWeight& facet : factor.facets) {
      const ui::Scope scope(index(facet.trait));
      float& trait = traits[index(facet.trait)];
      draw_facet(desk.content.network[facet.trait].name, trait,
                 [&](float width) { ui::slider("trait", trait, mind::trait_most, width); });
    }
  });
  ui::paragraph(desk.words("design.about"), ui::pen::note);
  if (back_button(desk)) return Page::way;
  return onward_button(desk, desk.words("design.finish")) ? Page::send_design : Page::design;
}

Page draw_result(const Desk& desk, const Application& application) {
  const bool tested = !application.scores.empty();
  draw_header(desk.words("result.title", {{"name", application.name}}),
              desk.words(tested ? "result.percentiles" : "result.designed"));
  draw_factors(desk, application.traits,
               [&](const mind::Factor& factor) { draw_scored_factor(desk, factor, application); });
  ui::paragraph(desk.words("result.credit"), ui::pen::note);
  return onward_button(desk, desk.words("result.enter")) ? Page::done : Page::result;
}

}  // namespace pataphysic::scenes
