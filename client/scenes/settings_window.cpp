#include "pataphysic/scenes/settings_window.hpp"

#include <array>
#include <cmath>
#include <vector>

#include "pataphysic/settings/file.hpp"
#include "pataphysic/speech/synthesis.hpp"
#include "pataphysic/text/printable.hpp"
#include "pataphysic/ui/choosers.hpp"
#include "pataphysic/ui/gui.hpp"
#include "pataphysic/ui/panel.hpp"

namespace pataphysic::scenes {
namespace {

using settings::Control;

constexpr float settings_gutter = 40;

void draw_switch(const text::Words& words, const std::string& key, bool& value) {
  ui::tick_box(key.c_str(), words("settings." + key + ".name"), value);
  ImGui::Indent(30);
  ui::gap(-3);
  ui::paragraph(words("settings." + key + ".about"), ui::pen::note);
  ImGui::Unindent(30);
  ui::gap(6);
}

void draw_scale(const Frame& frame, Services& services) {
  const text::Words& words = services.words;
  constexpr std::array scales{0, 75, 100, 125, 150, 200, 300};
  std::vector<std::string> labels;
  labels.reserve(scales.size());
  for (const int scale : scales)
    labels.push_back(scale == 0 ? words("settings.fit") : std::to_string(scale) + '%');
  int& chosen = services.settings.scale;
  ui::line(words("settings.scale"));
  if (const ui::Picked place =
          ui::chips("scale", labels, std::ranges::find(scales, chosen) - scales.begin())) {
    chosen = scales.at(*place);
  }
  const float most = 100 * ui::scale_for(frame.target.getSize());
  ui::paragraph(words("settings.most_scale", {{"most", ui::whole(most)}}),
                static_cast<float>(chosen) > most ? ui::Pen{ui::colour::brass, ui::Face::small}
                                                  : ui::pen::note);
  ui::gap(6);
}

/// Whether it was just let go.
bool draw_volume(const text::Words& words, const char* key, int& volume) {
  ui::line(words(key), {}, 110);
  ImGui::SameLine();
  auto value = static_cast<float>(volume);
  ui::slider(key, value, 100, ui::room() - 40);
  const bool let_go = ImGui::IsItemDeactivated();
  volume = static_cast<int>(value);
  ImGui::SameLine();
  ui::ends({}, {}, std::to_string(volume), ui::pen::quiet);
  ui::gap(4);
  return let_go;
}

void draw_general(const Frame& frame, Services& services) {
  const text::Words& words = services.words;
  settings::Settings& chosen = services.settings;
  const ImVec2 size{(ui::room() - settings_gutter) / 2, 0};
  {
    const ui::Region column("picture", size);
    ui::line(words("settings.picture"), ui::pen::heading);
    draw_scale(frame, services);
    draw_switch(words, "full_screen", chosen.full_screen);
    draw_switch(words, "reduced_motion", chosen.reduced_motion);
    draw_switch(words, "colour_blind", chosen.colour_blind);
  }
  ImGui::SameLine(0, settings_gutter);
  const ui::Region column("rest", size);
  ui::line(words("settings.sound"), ui::pen::heading);
  draw_volume(words, "settings.music", chosen.music);
  if (draw_volume(words, "settings.effects", chosen.effects)) services.orchestra.play("aid");
  ui::paragraph(words(services.is_heard ? "settings.music_about" : "settings.silent"),
                ui::pen::note);
  ui::gap(14);
  ui::line(words("settings.care"), ui::pen::heading);
  draw_switch(words, "hide_authored", chosen.hide_authored);
  draw_switch(words, "hints", chosen.hints);
  if (ui::button("hints again", words("settings.hints_again"), {180, 27},
                 chosen.hints_seen.empty() ? ui::Tone::disabled : ui::Tone::plain)) {
    chosen.hints_seen.clear();
    chosen.hints = true;
  }
}

void draw_camera(Services& services, bool kiosk) {
  const text::Words& words = services.words;
  Webcam& webcam = services.webcam;
  bool is_on = webcam.is_on();
  draw_switch(words, "camera", is_on);
  if (is_on != webcam.is_on()) is_on ? webcam.turn_on() : webcam.turn_off();
  std::string& source = services.settings.camera_source;
  if (is_on || kiosk || webcam.source() != source) {
    ui::line(
        words("settings.source_is", {{"source", text::printable(webcam.source(), longest_cause)}}),
        ui::pen::note);
  } else {
    ui::field("source", source, {.label = words("settings.source")});
  }
}

void draw_senses(Services& services, bool kiosk) {
  const text::Words& words = services.words;
  settings::Settings& chosen = services.settings;
  const ImVec2 size{(ui::room() - settings_gutter) / 2, 0};
  {
    const ui::Region column("camera", size);
    ui::line(words("settings.camera_title"), ui::pen::heading);
    draw_camera(services, kiosk);
    ui::gap(6);
    ui::paragraph(words("settings.camera_keeps"), ui::pen::note);
  }
  ImGui::SameLine(0, settings_gutter);
  const ui::Region column("voices", size);
  ui::line(words("settings.speech_title"), ui::pen::heading);
  draw_switch(words, "speech", chosen.speech);
  draw_volume(words, "settings.voices", chosen.voices);
  if (chosen.speech && !speech::is_installed())
    ui::paragraph(words("speech.not_installed"), {ui::colour::brass, ui::Face::small});
  ui::gap(10);
  ui::line(words("settings.marker_title"), ui::pen::heading);
  draw_switch(words, "marker_view", chosen.marker_view);
  draw_switch(words, "life_size", chosen.life_size);
}

std::string name_of(Control control, const text::Words& words) {
  const int slot = static_cast<int>(control) - static_cast<int>(Control::first_slot);
  return slot < 0 ? words("control." + id_of(control))
                  : words("control.slot", {{"number", std::to_string(slot + 1)}});
}

}  // namespace

Leaving SettingsWindow::draw(const Frame& frame, Services& services, const Circumstances& now) {
  const text::Words& words = services.words;
  ui::veil(ui::faded(ui::colour::ink, 0.4f));
  const ui::Panel panel("settings", ui::centred_form({900, 560}));
  const bool escaped = frame.input.pressed(ui::Key::Escape) && !binding_;
  ui::ends(words("settings.title"), ui::pen::title, now.kiosk ? words("settings.kiosk") : "",
           ui::pen::note);
  const std::array tabs{words("settings.general"), words("settings.keys"),
                        words("settings.senses")};
  if (const ui::Picked tab = ui::tabs("tab", tabs, tab_)) {
    tab_ = *tab;
    binding_.reset();
  }
  ui::gap(8);
  {
    const ui::Region page("page", {0, -ui::button_height - 18});
    if (tab_ == 0) {
      draw_general(frame, services);
    } else if (tab_ == 1) {
      draw_keys(frame.input, services);
    } else {
      draw_senses(services, now.kiosk);
    }
  }
  if (!now.trouble.empty())
    ui::line(words("settings.trouble", {{"cause", now.trouble}}),
             {ui::colour::alarm, ui::Face::small});

  Leaving leaving = escaped ? Leaving::close : Leaving::no;
  const ImVec2 size{150, ui::button_height};
  ui::to_footer();
  if (ui::button("quit", words("settings.quit"), size)) leaving = Leaving::quit;
  ImGui::SameLine();
  if (now.logged_in && ui::button("log out", words("settings.log_out"), size))
    leaving = Leaving::log_out;
  ImGui::SameLine();
  if (now.has_data && ui::button("my data", words("my_data.title"), size))
    leaving = Leaving::my_data;
  ui::to_footer(size.x);
  if (ui::button("close", words("settings.close"), size, ui::Tone::primary))
    leaving = Leaving::close;
  if (leaving != Leaving::no) binding_.reset();
  return leaving;
}

void SettingsWindow::draw_keys(const ui::Input& input, Services& services) {
  const text::Words& words = services.words;
  settings::Bindings& keys = services.settings.keys;
  take_key(input, keys);

  constexpr std::size_t rows = (settings::control_count + 2) / 3;
  constexpr float height = 297;
  const ImVec2 corner = ImGui::GetCursorPos();
  const float width = (ui::room() - 2 * settings_gutter) / 3;
  for (std::size_t place = 0; place < settings::control_count; ++place) {
    const ui::Scope scope(place);
    const Control control = settings::control_at(place);
    const std::size_t column = place / rows;
    const ImVec2 at = corner + ImVec2(static_cast<float>(column) * (width + settings_gutter),
                                      std::floor(static_cast<float>(place % rows) * height / rows));
    ImGui::SetCursorPos(at + ImVec2(0, 4));
    ui::line(name_of(control, words), {}, width - 92);
    ImGui::SetCursorPos(at + ImVec2(width - 88, 0));
    const bool waits = binding_ == control;
    if (ui::button("key", waits ? "…" : settings::label_of(keys[control]), {88, 26},
                   waits ? ui::Tone::primary : ui::Tone::plain)) {
      binding_ = control;
      refused_ = false;
    }
  }

  ImGui::SetCursorPos(corner + ImVec2(0, height));
  const char* advice = refused_ ? "settings.bad_key" : "settings.press_key";
  ui::paragraph(words(binding_ ? advice : "settings.keys_about"),
                binding_ ? ui::Pen{ui::colour::brass, ui::Face::small} : ui::pen::note);
  ui::gap(4);
  if (ui::button("qwerty", words("settings.qwerty"), {170, 27})) keys = settings::shipped().keys;
  ImGui::SameLine();
  if (ui::button("azerty", words("settings.azerty"), {170, 27}))
    keys = settings::shipped("azerty", settings::shipped()).keys;
}

void SettingsWindow::take_key(const ui::Input& input, settings::Bindings& keys) {
  if (!binding_ || !input.stroke) return;
  const ui::Key key = input.stroke->key;
  refused_ = key != ui::Key::Escape && settings::label_of(key).empty();
  if (refused_) return;
  if (key != ui::Key::Escape) keys.bind(*binding_, key);
  binding_.reset();
}

}  // namespace pataphysic::scenes
