#include "window.hpp"

#include <csignal>
#include <sstream>
#include <stdexcept>

#include "pataphysic/ui/theme.hpp"

namespace pataphysic::gui {
namespace {

using std::to_string;
using support::eventually;

std::vector<std::string> words_for(const std::string& server, std::vector<std::string> flags) {
  flags.insert(flags.begin(),
               {support::program("pataphysic"), "--size", "1280x720", "--connect", server});
  return flags;
}

support::Environment joined(support::Environment own, support::Environment usual) {
  own.merge(usual);
  return own;
}

}  // namespace

Window::Window(const Desktop& desktop, const std::string& server,
               const std::vector<std::string>& flags, support::Environment environment)
    : desktop_(desktop),
      game_(words_for(server, flags), joined(std::move(environment), desktop.environment())) {
  const bool opened = eventually([&] {
    std::istringstream(xdo({"search", "--name", "Log in"})) >> id_;
    return !id_.empty();
  });
  if (!opened) throw std::runtime_error("no window: " + game_.errors());
  xdo({"windowmove", id_, "0", "0", "windowfocus", id_});
  const sf::IntRect send_button{870, 350, 60, 30};
  if (!eventually(
          [&] { return desktop.count(send_button, ui::to_sfml(ui::colour::brass)) > 900; })) {
    throw std::runtime_error("no form to log in with: " + game_.errors());
  }
}

std::string Window::xdo(std::vector<std::string> words) const {
  words.insert(words.begin(), "xdotool");
  return support::run(words, desktop_.environment()).output;
}

void Window::click(sf::Vector2i at, int button) const {
  xdo({"mousemove", to_string(at.x), to_string(at.y), "click", to_string(button)});
}

void Window::drag(sf::Vector2i from, sf::Vector2i to) const {
  // The game takes one press in a frame, so each press of Shift lets a frame go by.
  xdo({"mousemove",
       to_string(from.x),
       to_string(from.y),
       "mousedown",
       "1",
       "mousemove_relative",
       "0",
       "12",
       "key",
       "shift",
       "shift",
       "mousemove",
       to_string(to.x),
       to_string(to.y),
       "key",
       "shift",
       "shift",
       "shift",
       "mouseup",
       "1"});
}

void Window::press(const std::string& keys) const {
  std::vector<std::string> words{"key"};
  std::istringstream names(keys);
  for (std::string name; names >> name;) words.push_back(name);
  xdo(words);
}

void Window::type(const std::string& text) const { xdo({"type", "--", text}); }

void Window::enter(const std::string& text) const {
  type(text);
  press("Return");
}

void Window::resize(sf::Vector2i size) const {
  xdo({"windowsize", id_, to_string(size.x), to_string(size.y)});
}

void Window::log_in(const std::string& name) const { enter(name + '\t' + support::password); }

void Window::make_account(const std::string& name) const {
  click(place::new_account);
  log_in(name);
  wait_for("A new avatar");
}

void Window::enter_institute() const {
  wait_for("Your personality");
  press("Return");
  wait_for("Your looks");
  press("Return");
  wait_for("in the Entrance");
}

bool Window::says(const std::string& words) const {
  return xdo({"getwindowname", id_}).find(words) != std::string::npos;
}

void Window::wait_for(const std::string& words) const {
  if (eventually([&] { return says(words); })) return;
  throw std::runtime_error("the window never said '" + words + "', but " +
                           xdo({"getwindowname", id_}) + game_.errors());
}

void Window::close() {
  game_.signal(SIGTERM);
  if (game_.wait() != 0) throw std::runtime_error("the game ended badly: " + game_.errors());
}

}  // namespace pataphysic::gui
