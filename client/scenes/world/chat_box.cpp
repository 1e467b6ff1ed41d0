#include "pataphysic/scenes/world/chat_box.hpp"

#include "pataphysic/rules/slash.hpp"
#include "pataphysic/rules/wording.hpp"

namespace pataphysic::scenes {
namespace {

constexpr float typing_height = 300;

ui::Colour colour_of(Voice voice) {
  switch (voice) {
    case Voice::speech: return ui::colour::paper;
    case Voice::emote: return ui::colour::emote;
    case Voice::party: return ui::colour::energy;
    case Voice::world: return ui::colour::resistance;
    case Voice::whisper: return ui::colour::emotion_spell;
    case Voice::story: return ui::colour::trait;
    case Voice::announcement: return ui::colour::brass;
    case Voice::refusal: return ui::colour::alarm;
    case Voice::aside: break;
  }
  return ui::colour::muted;
}

std::vector<std::string> completions(const Player& player, const std::string& line) {
  std::vector<std::string> names;
  names.reserve(player.replica().beings.size());
  for (const auto& [id, being] : player.replica().beings) {
    names.push_back(being.identity.who.name.words);
  }
  return rules::complete(line, player.role(), names, player.content());
}

}  // namespace

void ChatBox::draw(const Hud& hud) {
  if (hud.keys.pressed(ui::Key::Enter)) line_.open();
  if (hud.keys.stroke && hud.keys.stroke->character == U'/') line_.open("/");
  if (const std::string name = std::exchange(hud.windows.whisper_to, {}); !name.empty()) {
    line_.open("/whisper " + (name.find(' ') == std::string::npos ? name : '"' + name + '"') + ' ');
  }

  const ui::Panel panel(
      "chat", {.at = {ui::margin, ui::screen().y - ui::margin},
               .size = {layout::chat_width, typing() ? typing_height : layout::chat_height},
               .pivot = {0, 1},
               .layer = ui::Layer::over,
               .opacity = typing() ? 0.95f : 0.88f,
               .padding = {10, 10}});
  draw_log(std::exchange(was_typing_, typing()) != typing());
  const auto line =
      line_.draw(hud.frame.input, hud.words("chat.hint"),
                 [&](const std::string& start) { return completions(hud.player, start); });
  if (line) submit(hud, *line);
}

void ChatBox::draw_log(bool to_end) const {
  const ui::Region region("log", {0, -ImGui::GetFrameHeightWithSpacing()});
  for (const ChatLine& line : log_.lines()) {
    const std::string times = line.times > 1 ? " ×" + std::to_string(line.times) : "";
    ui::paragraph(line.words + times, {colour_of(line.voice), ui::Face::small});
  }
  if (to_end || ImGui::GetScrollY() >= ImGui::GetScrollMaxY() - 1) ImGui::SetScrollHereY(1);
}

void ChatBox::submit(const Hud& hud, const std::string& line) {
  const rules::Parsed parsed = rules::parse_line(line, hud.content);
  if (const auto* refusal = std::get_if<rules::Refusal>(&parsed)) {
    add(rules::explain(*refusal, hud.content.words), Voice::refusal);
  } else if (const auto* command = std::get_if<rules::Command>(&parsed)) {
    hud.player.send(*command, [this, command = *command, &player = hud.player,
                               &words = hud.words](const protocol::Reply& reply) {
      if (reply.refused) {
        add(reply.refused->message, Voice::refusal);
        return;
      }
      if (const auto* select = std::get_if<rules::Select>(&command)) {
        player.select_named(select->target.name);
      }
      for (std::string& found :
           report(command, reply.findings, player.replica(), player.content(), words)) {
        add(std::move(found), Voice::story);
      }
    });
  } else if (const auto show = std::get<rules::Show>(parsed); show != rules::Show::help) {
    hud.windows.side = show == rules::Show::quests ? Side::quests : Side::diary;
  } else {
    for (const auto& [usage, meaning] : rules::help(hud.player.role(), hud.content)) {
      add(hud.words("chat.help", {{"usage", usage}, {"meaning", meaning}}), Voice::story);
    }
  }
}

}  // namespace pataphysic::scenes
