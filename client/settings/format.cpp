#include "pataphysic/settings/format.hpp"

#include <algorithm>
#include <sstream>

#include <toml++/toml.h>

#include "pataphysic/mind/faults.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::settings {
namespace {

using mind::Table;

constexpr auto switches = std::to_array<std::pair<std::string_view, bool Settings::*>>(
    {{"full_screen", &Settings::full_screen},
     {"reduced_motion", &Settings::reduced_motion},
     {"colour_blind", &Settings::colour_blind},
     {"speech", &Settings::speech},
     {"marker_view", &Settings::marker_view},
     {"life_size", &Settings::life_size},
     {"hide_authored", &Settings::hide_authored},
     {"hints", &Settings::hints}});

void read_keys(const Table& table, Bindings& keys) {
  std::vector<Key> taken;
  for (std::size_t place = 0; place < control_count; ++place) {
    const std::string id = id_of(control_at(place));
    if (!table.has(id)) continue;
    const std::string label = table.text(id);
    const std::optional<Key> key = key_named(label);
    if (!key) {
      table.complain(id, '"' + label + "\" is not a key that can be bound");
    } else if (std::ranges::count(taken, *key) > 0) {
      table.complain(id, '"' + label + "\" is bound twice");
    } else {
      keys.bind(control_at(place), taken.emplace_back(*key));
    }
  }
}

Hotbar read_hotbar(const Table& table, std::string_view key) {
  std::vector<std::string> slots = table.texts(key);
  if (slots.size() > hotbar_slots) {
    table.complain(key, "a hotbar has " + std::to_string(hotbar_slots) + " places");
  }
  slots.resize(hotbar_slots);
  Hotbar hotbar;
  std::ranges::move(slots, hotbar.begin());
  return hotbar;
}

void read(const Table& top, Settings& settings) {
  settings.scale = top.integer("scale", {0, most_scale}, settings.scale);
  if (settings.scale != 0 && settings.scale < least_scale) {
    top.complain("scale", "scale is in per cent, from " + std::to_string(least_scale) +
                              ", or 0 to fit the window");
  }
  settings.music = top.integer("music", {0, 100}, settings.music);
  settings.effects = top.integer("effects", {0, 100}, settings.effects);
  settings.voices = top.integer("voices", {0, 100}, settings.voices);
  settings.camera_source = top.text("camera_source", settings.camera_source);
  settings.test_language = top.text("test_language", settings.test_language);
  for (const auto& [key, field] : switches) {
    if (top.has(key)) settings.*field = top.flag(key);
  }
  read_keys(top.table("keys"), settings.keys);
  if (top.has("hotbar")) settings.hotbar = read_hotbar(top, "hotbar");

  const Table hotbars = top.table("hotbars");
  for (const std::string& avatar : hotbars.keys())
    settings.hotbars[avatar] = read_hotbar(hotbars, avatar);
  for (const std::string& hint : top.texts("hints_seen")) settings.hints_seen.insert(hint);
  for (const Table& login : top.tables("visited")) {
    settings.visited.push_back({login.text("server"), login.text("account", "")});
  }
  top.complain_of_unread();
}

toml::array list_of(const auto& texts) {
  toml::array list;
  for (const std::string& text : texts) list.push_back(text);
  return list;
}

}  // namespace

Settings overlay(Settings base, std::string_view bytes, const std::string& file) {
  std::vector<mind::Fault> faults;
  const Table top = Table::parse(text::decode_file(bytes), file, faults);
  if (faults.empty()) read(top, base);
  mind::throw_if_any(faults);
  return base;
}

std::string to_toml(const Settings& settings) {
  toml::table keys;
  for (std::size_t place = 0; place < control_count; ++place) {
    keys.insert(id_of(control_at(place)), label_of(settings.keys[control_at(place)]));
  }
  toml::table hotbars;
  for (const auto& [avatar, hotbar] : settings.hotbars) hotbars.insert(avatar, list_of(hotbar));
  toml::array visited;
  for (const auto& [server, account] : settings.visited) {
    visited.push_back(toml::table{{"server", server}, {"account", account}});
  }
  toml::table top{{"version", 1},
                  {"scale", settings.scale},
                  {"music", settings.music},
                  {"effects", settings.effects},
                  {"voices", settings.voices},
                  {"camera_source", settings.camera_source},
                  {"test_language", settings.test_language},
                  {"keys", keys},
                  {"hotbar", list_of(settings.hotbar)},
                  {"hotbars", hotbars},
                  {"hints_seen", list_of(settings.hints_seen)},
                  {"visited", visited}};
  for (const auto& [key, field] : switches) top.insert(key, settings.*field);
  std::ostringstream out;
  out << toml::toml_formatter(top, toml::format_flags::allow_unicode_strings) << '\n';
  return out.str();
}

}  // namespace pataphysic::settings
