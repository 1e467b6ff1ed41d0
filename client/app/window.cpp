#include "window.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <utility>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Err.hpp>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#include "pataphysic/files/files.hpp"
#include "pataphysic/ui/gui.hpp"

namespace pataphysic::app {
namespace {

constexpr unsigned frames_per_second = 60;
constexpr float longest_frame_s = 0.5f;  ///< After a longer stall, nothing tries to catch up.

volatile std::sig_atomic_t asked_to_end = 0;

extern "C" void ask_to_end(int /*signal*/) { asked_to_end = 1; }

/// The largest of 1280x720 and its multiples in quarters that leaves room for the desktop's bars.
sf::Vector2u fitting_size() {
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  const unsigned quarters = std::max(4U, std::min(desktop.width / 350, desktop.height / 200));
  return {320 * quarters, 180 * quarters};
}

/// Whether the window is to stay open.
bool take_events(sf::Window& window, ui::Gui& gui) {
  for (sf::Event event{}; window.pollEvent(event);) {
    if (event.type == sf::Event::Closed) return false;
    gui.take(event);
  }
  return asked_to_end == 0;
}

void open(sf::RenderWindow& window, sf::Vector2u size, bool full_screen) {
  // Frames are paced here, so a display that cannot turn vertical sync off is no news.
  std::stringstream remarks;
  std::streambuf* usual = sf::err().rdbuf(remarks.rdbuf());
  window.create(full_screen ? sf::VideoMode::getDesktopMode() : sf::VideoMode(size.x, size.y), "",
                full_screen ? sf::Style::Fullscreen : sf::Style::Default);
  sf::err().rdbuf(usual);
  for (std::string line; std::getline(remarks, line);) {
    if (line.find("vertical sync") == std::string::npos) std::cerr << line << '\n';
  }
  window.setFramerateLimit(frames_per_second);
}

void play_in(sf::RenderWindow& window, sf::Vector2u size, scenes::Options options,
             settings::File& settings) {
  bool full_screen = settings.kept().full_screen;
  open(window, size, full_screen);
  ui::Gui gui(files::resources() / "fonts");
  scenes::Game game(std::move(options), settings);

  const auto start = std::chrono::steady_clock::now();
  double last_s = 0;
  std::string shown_caption;
  while (take_events(window, gui) && !game.is_over()) {
    if (full_screen != game.settings().full_screen) {
      if (!full_screen) size = window.getSize();
      full_screen = !full_screen;
      open(window, size, full_screen);
      gui.take({.type = sf::Event::LostFocus});  // No key that was down will be seen to come up.
      shown_caption.clear();
    }
    const double now_s =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    const float elapsed_s =
        std::min(static_cast<float>(now_s - std::exchange(last_s, now_s)), longest_frame_s);
    const ui::Input& input = gui.begin_frame(window.getSize(), game.settings().scale, elapsed_s);
    game.draw({window, input, now_s, elapsed_s, gui.scale()});
    gui.end_frame(window);
    window.display();

    if (const std::string caption = game.caption(); caption != shown_caption) {
      window.setTitle(sf::String::fromUtf8(caption.begin(), caption.end()));
      shown_caption = caption;
    }
  }
}

}  // namespace

void play(scenes::Options options, settings::File& settings, std::optional<sf::Vector2u> size) {
  // Ending in good order sends the last answers of an unfinished test.
  for (const int signal : {SIGINT, SIGTERM}) {
    if (std::signal(signal, ask_to_end) == SIG_ERR) throw std::runtime_error("cannot take signals");
  }
  sf::RenderWindow window;
  play_in(window, size ? *size : fitting_size(), std::move(options), settings);

#ifdef __SANITIZE_ADDRESS__
  // Now rather than at exit. Closing the window unloads Mesa's driver, whose own allocations would
  // then look lost, with no name left to suppress them by.
  __lsan_do_leak_check();
#endif
}

}  // namespace pataphysic::app
