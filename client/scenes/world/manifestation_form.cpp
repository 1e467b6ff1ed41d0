#include "pataphysic/scenes/world/manifestation_form.hpp"

#include "pataphysic/rules/validate.hpp"
#include "pataphysic/rules/wording.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::scenes {
namespace {

namespace limit = rules::limit;

content::ManifestationDefaults defaults_for(const std::string& emotion,
                                            const content::Content& content) {
  const content::ManifestationDefaults* found = content.manifestations.find(emotion);
  content::ManifestationDefaults defaults = found ? *found : content::ManifestationDefaults{};
  defaults.lines.resize(limit::exclamations);
  return defaults;
}

std::string usual_spell(const rules::Manifest& draft, const content::Content& content) {
  const auto emotion = content.network.find_emotion(draft.emotion);
  const content::Spell* spell = emotion ? content.spell_raising(*emotion) : nullptr;
  if (!spell) return {};
  return rules::is_blessing(draft.emotion, content) ? spell->name : spell->doing;
}

std::string usual_action(const rules::Manifest& draft, const content::Content& content) {
  const content::AffectiveAction* action = content.actions.find(draft.action);
  if (!action) return {};
  return rules::is_blessing(draft.emotion, content) ? action->name : action->doing;
}

rules::Text or_else(const rules::Text& written, std::string otherwise) {
  return written.empty() ? rules::plain(std::move(otherwise)) : written;
}

}  // namespace

void ManifestationForm::open(const std::string& emotion, const content::Content& content) {
  if (draft_.emotion != emotion) {
    draft_ = {.emotion = emotion, .action = defaults_for(emotion, content).action};
    draft_.lines.resize(limit::exclamations);
  }
  error_.clear();
  open_ = fresh_ = true;
  waiting_ = false;
}

void ManifestationForm::draw(const Hud& hud) {
  ui::veil(ui::faded(ui::colour::ink, 0.5f));
  const ui::Panel panel("manifestation", ui::centred_form({880, 660}));
  const std::string side =
      rules::is_blessing(draft_.emotion, hud.content) ? "form.blessing" : "form.curse";
  const std::string emotion = rules::emotion_name(draft_.emotion, hud.content);
  ui::line(hud.words(side + ".title", {{"emotion", emotion}}), ui::pen::title);
  ui::paragraph(hud.words(side + ".about", {{"emotion", emotion}}), ui::pen::quiet);
  ui::rule();
  draw_fields(hud);
  ui::gap(4);
  draw_announcement(hud);

  // Escape in a field only leaves the field.
  const bool escaped = hud.frame.input.pressed(ui::Key::Escape) && !ImGui::GetIO().WantTextInput;
  ui::to_footer();
  if (ui::button("close", hud.words("form.close"), {130, ui::button_height}) || escaped) {
    open_ = false;
  }
  ui::paint_wrapped(ui::last_box().at(1, 0) + ImVec2(16, 3), hud.words("form.public"),
                    {ui::colour::trait, ui::Face::small}, 474);
  ui::to_footer(180);
  if (ui::button("send", hud.words("form.send"), {180, ui::button_height},
                 waiting_ ? ui::Tone::disabled : ui::Tone::primary)) {
    submit(hud.player);
  }
}

void ManifestationForm::draw_fields(const Hud& hud) {
  const content::ManifestationDefaults defaults = defaults_for(draft_.emotion, hud.content);
  const float top = ImGui::GetCursorPosY();
  const auto field = [&](const char* key, rules::Text& text, std::string hint, std::size_t most,
                         bool focus = false) {
    ui::field(key, text.words,
              {.label = hud.words(key),
               .hint = std::move(hint),
               .limit = most,
               .focus = focus,
               .width = 590});
  };
  field("form.name", draft_.name, hud.words("form.name_hint"), limit::manifestation_name,
        std::exchange(fresh_, false));
  field("form.description", draft_.description, defaults.description, limit::description);
  field("form.spell", draft_.spell_name, usual_spell(draft_, hud.content), limit::ability_name);
  field("form.action_name", draft_.action_name, usual_action(draft_, hud.content),
        limit::ability_name);
  for (std::size_t line = 0; line < draft_.lines.size(); ++line) {
    const ui::Scope scope(line);
    ui::field("line", draft_.lines[line].words,
              {.label = line == 0 ? hud.words("form.lines") : "",
               .hint = defaults.lines[line],
               .limit = limit::exclamation,
               .width = 590});
  }
  const float bottom = ImGui::GetCursorPosY();
  ImGui::SetCursorPos({ImGui::GetCursorPosX() + 614, top});
  ImGui::BeginGroup();
  ui::line(hud.words("form.action"), ui::pen::note);
  {
    const ui::Region region("actions", {0, bottom - ImGui::GetCursorPosY() - 5});
    draw_actions(hud);
  }
  ImGui::EndGroup();
}

void ManifestationForm::draw_actions(const Hud& hud) {
  for (const content::AffectiveAction& action : hud.content.actions) {
    if (action.revives || (!action.kindly && rules::is_blessing(draft_.emotion, hud.content)))
      continue;
    const bool chosen = action.id == draft_.action;
    if (ui::entry(action.id.c_str(), action.name,
                  chosen ? ui::Pen{ui::colour::brass, ui::Face::bold} : ui::pen::quiet)) {
      draft_.action = action.id;
    }
    if (!chosen) continue;
    ui::canvas().AddRect(ui::last_box().from, ui::last_box().to, ui::colour::brass, 6);
    if (ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();
  }
}

void ManifestationForm::draw_announcement(const Hud& hud) const {
  const ui::Region region("announcement", {0, -ui::button_height - 8});
  if (!error_.empty()) ui::paragraph(error_, ui::pen::alarm);
  const rules::Manifested event{
      .manifestation = {.name = or_else(draft_.name, "…")},
      .author = hud.player.mind().who,
      .emotion = draft_.emotion,
      .location = hud.player.location().id,
      .spell_name = or_else(draft_.spell_name, usual_spell(draft_, hud.content)),
      .action_name = or_else(draft_.action_name, usual_action(draft_, hud.content))};
  ui::line(hud.words("form.preview"), ui::pen::note);
  ui::paragraph(rules::tell(event, hud.content), ui::pen::heading);
}

void ManifestationForm::submit(Player& player) {
  rules::Manifest command = draft_;
  rules::for_each<rules::Text>(command,
                               [](rules::Text& text) { text.words = text::tidy(text.words); });
  std::erase(command.lines, rules::Text{});
  if (const auto refusal = rules::validate(command, player.content())) {
    error_ = rules::explain(*refusal, player.content().words);
    return;
  }
  waiting_ = true;
  player.send(std::move(command), [this](const protocol::Reply& reply) {
    waiting_ = false;
    if (reply.refused) {
      error_ = reply.refused->message;
    } else {
      *this = {};
    }
  });
}

}  // namespace pataphysic::scenes
