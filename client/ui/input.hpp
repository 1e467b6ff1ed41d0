#pragma once

#include <array>
#include <bitset>
#include <deque>
#include <optional>
#include <string>

#include <SFML/System/Vector2.hpp>
#include <SFML/Window/Event.hpp>

namespace pataphysic::ui {

using Key = sf::Keyboard::Key;

/// A key going down. One that repeats while it is held is a single stroke.
struct Stroke {
  Key key = Key::Unknown;
  char32_t character = 0;  ///< What it typed, if anything.
};

/// The keyboard and the mouse in one frame.
struct Input {
  std::optional<Stroke> stroke;
  std::u32string typed;
  std::bitset<Key::KeyCount> keys;
  std::array<bool, 3> buttons{};  ///< Left, right and middle.
  std::optional<sf::Vector2i> pointer;
  float wheel = 0;

  bool held(Key key) const { return key != Key::Unknown && keys[key]; }
  bool pressed(Key key) const { return stroke && stroke->key == key; }
  bool shift() const { return held(Key::LShift) || held(Key::RShift); }
  bool control() const { return held(Key::LControl) || held(Key::RControl); }

  /// The digit that was struck, in the top row or on the number pad.
  std::optional<int> digit() const;
};

/// Deals a window's events out to frames, at most one press to each. Dear ImGui only looks at what
/// is down when a frame begins, and would miss a click or a key that is over within one.
class InputQueue {
 public:
  void push(const sf::Event& event) { events_.push_back(event); }

  /// Holds everything back for so many frames, while a text field takes the focus.
  void rest(int frames) { resting_ = frames; }

  const Input& next_frame();

 private:
  /// Whether the frame has room for more.
  bool take(const sf::Event& event);
  bool press(Key key);
  bool turn_button(const sf::Event::MouseButtonEvent& button, bool down);

  std::deque<sf::Event> events_;
  Input now_;
  int resting_ = 0;
};

}  // namespace pataphysic::ui
