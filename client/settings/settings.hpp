#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "pataphysic/settings/keys.hpp"

/// What a player chooses about the window, and what it remembers for them. Never a password, and
/// never an answer to the test.
namespace pataphysic::settings {

/// What stands in each place: a purpose such as "strike", "learnt:N" for the Nth emotion spell,
/// "spell:ID", "action:ID", or nothing.
using Hotbar = std::array<std::string, hotbar_slots>;

struct Visited {
  std::string server;
  std::string account;
  bool operator==(const Visited&) const = default;
};

inline constexpr int least_scale = 50;
inline constexpr int most_scale = 400;
inline constexpr std::size_t most_visited = 6;

struct Settings {
  int scale = 0;  ///< Pixels to a hundred points. 0 is as many as fit the window.
  bool full_screen = false;
  bool reduced_motion = false;
  bool colour_blind = false;
  int music = 0;  ///< 0 to 100, as the next two are.
  int effects = 0;
  int voices = 0;
  bool speech = false;
  std::string camera_source;  ///< Whether the camera is on is no setting: it starts off.
  bool marker_view = false;
  bool life_size = false;
  bool hide_authored = false;  ///< Others' descriptions, and the words of their manifestations.
  bool hints = false;
  std::string test_language;
  Bindings keys;
  Hotbar hotbar;  ///< For an avatar that has not arranged its own.

  std::map<std::string, Hotbar> hotbars;  ///< By server and avatar.
  std::set<std::string> hints_seen;
  std::vector<Visited> visited;  ///< The latest first.

  void visit(const Visited& login);

  bool operator==(const Settings&) const = default;
};

}  // namespace pataphysic::settings
