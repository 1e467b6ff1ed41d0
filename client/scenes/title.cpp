#include "pataphysic/scenes/title.hpp"

#include <utility>

#include "pataphysic/files/files.hpp"
#include "pataphysic/rules/validate.hpp"
#include "pataphysic/ui/panel.hpp"
#include "pataphysic/ui/widgets.hpp"

namespace pataphysic::scenes {

Title::Title(const text::Words& words, const content::Diary& diary, std::string server,
             std::string invitation)
    : words_(words),
      diary_(diary),
      attempt_{.server = std::move(server), .credentials = {.invitation = std::move(invitation)}},
      to_focus_(first_empty()) {}

std::optional<Attempt> Title::draw(const Frame& frame) {
  draw_premise();
  const ui::Panel panel("login", {.at = ui::screen() * 0.5f + ImVec2(200, -250),
                                  .size = {370, 0},
                                  .layer = ui::Layer::form,
                                  .opacity = 0.94f,
                                  .padding = {24, 22}});
  draw_tabs();
  draw_fields();
  ui::gap(8);
  const char* label = attempt_.credentials.registering ? "login.register" : "login.enter";
  bool sent = ui::button("send", words_(waiting_ ? "login.waiting" : label), {0, 40},
                         waiting_ ? ui::Tone::disabled : ui::Tone::primary);
  sent |= !waiting_ && frame.input.pressed(ui::Key::Enter);
  if (!error_.empty()) {
    ui::gap(4);
    ui::paragraph(error_, {ui::colour::alarm, ui::Face::small});
  }
  attempt_.accepted.reset();
  if (doubted_ && ui::button("trust", words_("login.trust"), {0, ui::button_height})) {
    attempt_.accepted = doubted_;
    sent = true;
  }
  if (!sent) return std::nullopt;

  to_focus_ = first_empty();
  if (to_focus_) return std::nullopt;
  error_.clear();
  doubted_.reset();
  waiting_ = true;
  return attempt_;
}

void Title::fail(std::string reason) {
  error_ = std::move(reason);
  waiting_ = false;
  to_focus_ = first_empty().value_or(Entry::password);
}

void Title::doubt(std::string reason, const wire::Fingerprint& seen) {
  fail(std::move(reason));
  doubted_ = seen;
}

void Title::draw_premise() const {
  const ui::Colour deep = ui::faded(ui::colour::ink, 0.86f);
  const ui::Colour thin = ui::faded(ui::colour::ink, 0.05f);
  const float edge = ui::screen().x / 2 - 90;
  ImDrawList& shade = *ImGui::GetBackgroundDrawList();
  shade.AddRectFilled({}, {edge, ui::screen().y}, deep);
  shade.AddRectFilledMultiColor({edge, 0}, {edge + 420, ui::screen().y}, deep, thin, thin, deep);
  shade.AddRectFilled({edge + 420, 0}, ui::screen(), thin);

  const ui::Panel panel(
      "premise",
      {.at = ui::screen() * 0.5f + ImVec2(-590, -295), .size = {620, 590}, .opacity = 0});
  ui::paragraph(words_("title.name"), {ui::colour::brass, ui::Face::display});
  ui::gap(6);
  ui::rule();
  ui::gap(4);
  ui::line(diary_.title, ui::pen::heading);
  {
    const ui::Region region("diary", {0, -80});
    const bool fits = ui::height_of(diary_.opening, ui::Face::heading, ui::room()) <=
                      ImGui::GetContentRegionAvail().y;
    ui::paragraph(diary_.opening, {ui::colour::paper, fits ? ui::Face::heading : ui::Face::body});
  }
  ui::rule();
  ui::paragraph(words_("title.pitch"), ui::pen::quiet);
  ui::line(words_("title.release", {{"version", files::version()}}),
           {ui::colour::faint, ui::Face::small});
}

void Title::draw_tabs() {
  const ImVec2 size{(ui::room() - 8) / 2, 32};
  bool& registering = attempt_.credentials.registering;
  for (const bool tab : {false, true}) {
    const ui::Scope scope(tab ? 1 : 0);
    if (tab) ImGui::SameLine();
    if (ImGui::InvisibleButton("tab", size)) {
      registering = tab;
      to_focus_ = first_empty();
    }
    const ui::Box box = ui::last_box();
    const bool chosen = registering == tab;
    const ui::Colour idle = ImGui::IsItemHovered() ? ui::colour::paper : ui::colour::muted;
    ui::paint(box.at(0.5f, 0.4f), words_(tab ? "login.new_tab" : "login.known_tab"),
              {chosen ? ui::colour::brass : idle, ui::Face::heading}, {0.5f, 0.5f});
    ui::canvas().AddRectFilled(box.at(0, 0.94f), box.to,
                               chosen ? ui::colour::brass : ui::colour::well);
  }
  ui::gap(8);
}

void Title::draw_fields() {
  const std::optional<Entry> focus = std::exchange(to_focus_, std::nullopt);
  link::Credentials& credentials = attempt_.credentials;
  ui::field("server", attempt_.server,
            {.label = words_("login.server"),
             .hint = words_("login.server_hint"),
             .focus = focus == Entry::server});
  ui::field(
      "name", credentials.name,
      {.label = words_("login.name"), .limit = rules::limit::name, .focus = focus == Entry::name});
  const std::string least = std::to_string(rules::limit::password_least);
  ui::field(
      "password", credentials.password,
      {.label = words_("login.password"),
       .hint = credentials.registering ? words_("login.password_hint", {{"least", least}}) : "",
       .secret = true,
       .focus = focus == Entry::password});
  if (needs_invitation_ && credentials.registering) {
    ui::field("invitation", credentials.invitation,
              {.label = words_("login.invitation"), .hint = words_("login.invitation_hint")});
  }
}

std::optional<Title::Entry> Title::first_empty() const {
  if (attempt_.server.empty()) return Entry::server;
  if (attempt_.credentials.name.empty()) return Entry::name;
  if (attempt_.credentials.password.empty()) return Entry::password;
  return std::nullopt;
}

}  // namespace pataphysic::scenes
