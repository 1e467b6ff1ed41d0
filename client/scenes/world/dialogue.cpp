#include <algorithm>
#include <string>
#include <utility>

#include "pataphysic/scenes/world/inner_lives.hpp"
#include "pataphysic/scenes/world/panels.hpp"
#include "pataphysic/scenes/world/standing.hpp"
#include "pataphysic/scenes/world/tips.hpp"
#include "pataphysic/scenes/world/withheld.hpp"

namespace pataphysic::scenes {
namespace {

constexpr float face_side = 176;
constexpr float own_face_side = 64;
constexpr float own_face_width = 76;
constexpr float portrait_gutter = 16;
constexpr float choice_indent = 14;

/// Beside the chat, or above it while a side window is open; a station has neither. Two faces take
/// what width there is.
ui::Placing dialogue_placing(const Hud& hud, bool two_faces) {
  constexpr float usual = 754;
  const float beside =
      hud.player.is_visitor() ? (hud.right - usual) / 2 : layout::chat_width + 2 * ui::margin;
  const float bottom = ui::screen().y - ui::margin;
  const ImVec2 at = beside + usual < hud.right
                        ? ImVec2(beside, bottom)
                        : ImVec2(ui::margin, bottom - layout::chat_height - 8);
  const float widest = two_faces ? usual + face_side : usual;
  return {.at = at,
          .size = {std::clamp(hud.right - ui::margin - at.x, usual, widest), 0},
          .pivot = {0, 1},
          .layer = ui::Layer::over,
          .opacity = 0.96f,
          .padding = {16, 14}};
}

/// In the middle of a line of this width.
void draw_caption(std::string_view words, ui::Pen pen, float width) {
  ImGui::Dummy({width, ui::line_height(pen.face)});
  ui::paint(ui::last_box().middle(), ui::elide(words, pen.face, width), pen, {0.5f, 0.5f});
}

void draw_speaker(const Hud& hud, const link::Visible& speaker) {
  ImGui::BeginGroup();
  hud.face(speaker, face_side);
  if (const auto regard = regard_of(speaker.identity.inhabitant, hud.player.own(), hud.content)) {
    ImGui::BeginGroup();
    draw_caption(name_of(*regard, hud.content), {colour_of(*regard, hud.content), ui::Face::small},
                 face_side);
    ui::gap(-4);
    draw_standing_bar(hud, *regard, {face_side, 10});
    ImGui::EndGroup();
    tip(hud.words("standing.title"), hud.words("standing.about"));
  }
  ImGui::EndGroup();
}

/// Each keeps its side whichever of them is spoken to, since questionnaires ask by side.
void draw_twins(const Hud& hud, const link::Visible& speaker, const link::Visible& twin) {
  const bool mutual = twin_of(twin, hud.player.replica(), hud.content) == &speaker;
  const bool swapped = mutual && twin.identity.inhabitant < speaker.identity.inhabitant;
  const auto draw = [&](const link::Visible& being, const char* side) {
    ImGui::BeginGroup();
    hud.face(being, face_side);
    draw_caption(hud.words(side), ui::pen::quiet, face_side);
    ImGui::EndGroup();
  };
  draw(swapped ? twin : speaker, "dialogue.left");
  ImGui::SameLine();
  draw(swapped ? speaker : twin, "dialogue.right");
}

void draw_own_face(const Hud& hud, const link::Visible& self, rules::RealFace real) {
  ImGui::BeginGroup();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + (own_face_width - own_face_side) / 2);
  hud.face(self, own_face_side);
  ui::gap(-3);
  if (real == rules::RealFace::smile) {
    draw_caption(hud.words("dialogue.smiling"), {ui::colour::brass, ui::Face::small},
                 own_face_width);
  } else if (const auto worn = worn_by(self.seen, hud.content)) {
    const auto& emotion = hud.content.network[*worn];
    draw_caption(emotion.name, {hud.colour_of(emotion.id), ui::Face::small}, own_face_width);
  } else {
    draw_caption(hud.words("dialogue.composed"), ui::pen::note, own_face_width);
  }
  ImGui::EndGroup();
  tip(hud.words("dialogue.own_face"), hud.words("dialogue.about_own_face"));
}

bool draw_choice(const Hud& hud, int number, std::string_view says) {
  const ui::Scope scope(number);
  ui::paint(ImGui::GetCursorScreenPos() + ImVec2(0, 3), std::to_string(number),
            {ui::colour::brass, ui::Face::bold});
  ImGui::Indent(choice_indent);
  const bool clicked = ui::entry("choice", says, {ui::colour::trait});
  ImGui::Unindent(choice_indent);
  const bool has_key = std::cmp_less_equal(number, settings::hotbar_slots);
  return clicked || hud.keys.digit() == number ||
         (has_key && hud.pressed(settings::slot_control(number - 1)) && !hud.keys.digit());
}

void draw_withheld(const Hud& hud, const content::Choice& choice) {
  constexpr float indent = choice_indent + 6;
  ui::gap(3);
  ImGui::Indent(indent);
  ui::paragraph(hud.player.addressed(choice.says), {ui::colour::faint});
  ui::gap(-5);
  ui::paragraph(what_it_needs(choice, hud.player.replica(), hud.content, hud.words),
                {ui::faded(ui::colour::brass, 0.8f), ui::Face::small});
  ImGui::Unindent(indent);
  ui::gap(-3);
}

void draw_choices(const Hud& hud, const rules::Conversation& conversation,
                  const content::DialogueNode& node) {
  ImGui::BeginGroup();
  int number = 0;
  for (const int place : conversation.offered) {
    ++number;
    if (static_cast<std::size_t>(place) >= node.choices.size()) continue;
    if (draw_choice(hud, number, hud.player.addressed(node.choices[place].says)))
      hud.player.send(rules::Choose{number});
  }
  if (number == 0 && draw_choice(hud, 1, hud.words("dialogue.part")))
    hud.player.send(rules::Choose{0});
  for (const content::Choice* choice :
       withheld_choices(node, conversation, hud.player.replica(), hud.content))
    draw_withheld(hud, *choice);
  ImGui::EndGroup();
}

}  // namespace

float draw_dialogue(const Hud& hud, const rules::Conversation& conversation) {
  const content::DialogueNode* node = hud.player.dialogue_node();
  if (!node) return 0;
  const link::Replica& replica = hud.player.replica();
  const link::Visible* speaker = replica.find(conversation.with);
  const link::Visible* twin = speaker ? twin_of(*speaker, replica, hud.content) : nullptr;

  const ui::Panel panel("dialogue", dialogue_placing(hud, twin != nullptr));
  if (speaker) {
    twin ? draw_twins(hud, *speaker, *twin) : draw_speaker(hud, *speaker);
    ImGui::SameLine(0, portrait_gutter);
  }
  ImGui::BeginGroup();
  ui::ends(hud.content.inhabitants.at(conversation.inhabitant).name, ui::pen::heading,
           hud.words("dialogue.keys"), ui::pen::note);
  ui::paragraph(hud.player.addressed(node->says));
  ui::rule();
  if (const link::Visible* self = replica.find(replica.self()); self && !hud.player.is_visitor()) {
    draw_own_face(hud, *self, conversation.face);
    ImGui::SameLine(0, 10);
  }
  draw_choices(hud, conversation, *node);
  ImGui::EndGroup();
  return ui::screen().y - ImGui::GetWindowPos().y;
}

}  // namespace pataphysic::scenes
