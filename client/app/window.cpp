#include "window.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <stdexcept>
#include <utility>

#include <SFML/Graphics/RenderWindow.hpp>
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

void play_in(sf::RenderWindow& window, scenes::Options options) {
  ui::Gui gui(files::resources() / "fonts");
  scenes::Game game(std::move(options));

  const auto start = std::chrono::steady_clock::now();
  double last_s = 0;
  std::string shown_caption;
  while (take_events(window, gui)) {
    const double now_s =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    const float elapsed_s =
        std::min(static_cast<float>(now_s - std::exchange(last_s, now_s)), longest_frame_s);
    const ui::Input& input = gui.begin_frame(window.getSize(), elapsed_s);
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

void play(scenes::Options options, std::optional<sf::Vector2u> size) {
  // Ending in good order sends the last answers of an unfinished test.
  for (const int signal : {SIGINT, SIGTERM}) {
    if (std::signal(signal, ask_to_end) == SIG_ERR) throw std::runtime_error("cannot take signals");
  }
  const sf::Vector2u wanted = size ? *size : fitting_size();
  sf::RenderWindow window({wanted.x, wanted.y}, "");
  window.setFramerateLimit(frames_per_second);
  play_in(window, std::move(options));

#ifdef __SANITIZE_ADDRESS__
  // Now rather than at exit. Closing the window unloads Mesa's driver, whose own allocations would
  // then look lost, with no name left to suppress them by.
  __lsan_do_leak_check();
#endif
}

}  // namespace pataphysic::app
