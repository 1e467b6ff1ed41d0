#include "pataphysic/ui/input.hpp"

namespace pataphysic::ui {
namespace {

/// SFML has no code for many keys.
bool is_known(Key key) { return key > Key::Unknown && key < Key::KeyCount; }

}  // namespace

std::optional<int> Input::digit() const {
  if (!stroke) return std::nullopt;
  if (stroke->character >= U'0' && stroke->character <= U'9') {
    return static_cast<int>(stroke->character - U'0');
  }
  if (stroke->key >= Key::Num0 && stroke->key <= Key::Num9) return stroke->key - Key::Num0;
  return std::nullopt;
}

const Input& InputQueue::next_frame() {
  now_.stroke.reset();
  now_.typed.clear();
  now_.wheel = 0;
  if (resting_ > 0) {
    --resting_;
    return now_;
  }
  const auto held_before = now_.keys;
  while (!events_.empty()) {
    const sf::Event event = events_.front();
    const bool pressed_again = event.type == sf::Event::KeyPressed && is_known(event.key.code) &&
                               held_before[event.key.code] && !now_.held(event.key.code);
    if (pressed_again) break;
    events_.pop_front();
    if (!take(event)) break;
  }
  return now_;
}

bool InputQueue::take(const sf::Event& event) {
  switch (event.type) {
    case sf::Event::KeyPressed: return press(event.key.code);
    case sf::Event::KeyReleased:
      if (is_known(event.key.code)) now_.keys.reset(event.key.code);
      return true;
    case sf::Event::TextEntered: now_.typed.push_back(event.text.unicode); return true;
    case sf::Event::MouseButtonPressed: return turn_button(event.mouseButton, true);
    case sf::Event::MouseButtonReleased: return turn_button(event.mouseButton, false);
    case sf::Event::MouseMoved: now_.pointer = {event.mouseMove.x, event.mouseMove.y}; return true;
    case sf::Event::MouseLeft: now_.pointer.reset(); return true;
    case sf::Event::MouseWheelScrolled:
      if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) {
        now_.wheel += event.mouseWheelScroll.delta;
      }
      return true;
    case sf::Event::LostFocus:
      // Their releases will go to another window.
      now_.keys.reset();
      now_.buttons = {};
      return true;
    default: return true;
  }
}

bool InputQueue::press(Key key) {
  if (now_.held(key)) return true;
  if (is_known(key)) now_.keys.set(key);
  now_.stroke = Stroke{key};
  if (!events_.empty() && events_.front().type == sf::Event::TextEntered) {
    now_.stroke->character = events_.front().text.unicode;
    now_.typed.push_back(now_.stroke->character);
    events_.pop_front();
  }
  // The next field takes no text in the frame in which it gets the focus.
  if (key == Key::Tab) rest(1);
  return false;
}

bool InputQueue::turn_button(const sf::Event::MouseButtonEvent& button, bool down) {
  now_.pointer = {button.x, button.y};
  if (static_cast<std::size_t>(button.button) >= now_.buttons.size()) return true;
  now_.buttons.at(button.button) = down;
  return false;
}

}  // namespace pataphysic::ui
