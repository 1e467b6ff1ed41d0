#include "desktop.hpp"

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <stdexcept>

#include "pataphysic/files/files.hpp"

namespace pataphysic::gui {
namespace {

/// The screen as Xvfb keeps it: an X window dump, with 32 bits to a pixel.
class Dump {
 public:
  explicit Dump(const std::filesystem::path& folder)
      : bytes_(files::read(folder / "Xvfb_screen0", std::size_t{64} << 20U)),
        start_(field(header_size) + field(colour_count) * colour_bytes),
        line_(field(bytes_per_line)) {}

  sf::Vector2u size() const { return {field(width), field(height)}; }

  sf::Color at(std::size_t x, std::size_t y) const {
    const std::size_t blue = start_ + y * line_ + x * 4;
    return {byte(blue + 2), byte(blue + 1), byte(blue)};
  }

 private:
  enum Field { header_size = 0, width = 4, height = 5, bytes_per_line = 12, colour_count = 19 };
  static constexpr std::size_t colour_bytes = 12;

  sf::Uint8 byte(std::size_t place) const { return static_cast<sf::Uint8>(bytes_.at(place)); }

  unsigned field(std::size_t which) const {
    unsigned value = 0;
    for (std::size_t part = 0; part < 4; ++part) value = (value << 8U) | byte(4 * which + part);
    return value;
  }

  std::string bytes_;
  std::size_t start_;
  std::size_t line_;
};

}  // namespace

Desktop::Desktop(sf::Vector2u size)
    : display_({"Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-nolisten", "tcp", "-fbdir",
                folder_.path(), "-screen", "0",
                std::to_string(size.x) + 'x' + std::to_string(size.y) + "x24"}) {
  const auto number = display_.read_line();
  if (!number) throw std::runtime_error("no display: " + display_.errors());
  std::filesystem::create_directory(home());
  environment_ = {{"DISPLAY", ':' + *number},
                  {"HOME", home()},
                  {"XDG_DATA_HOME", home() / "data"},
                  {"XDG_CONFIG_HOME", home() / "config"},
                  {"XDG_CACHE_HOME", folder_ / "cache"},
                  {"ALSOFT_DRIVERS", "null"}};
}

Desktop::~Desktop() {
  try {
    display_.signal(SIGTERM);
    display_.wait();
  } catch (const std::exception& error) {
    std::cerr << "the display did not end: " << error.what() << '\n';
  }
}

sf::Image Desktop::capture() const {
  const Dump dump(folder_.path());
  const sf::Vector2u size = dump.size();
  sf::Image image;
  image.create(size.x, size.y);
  for (unsigned y = 0; y < size.y; ++y) {
    for (unsigned x = 0; x < size.x; ++x) image.setPixel(x, y, dump.at(x, y));
  }
  return image;
}

int Desktop::count(sf::IntRect area, sf::Color colour) const {
  const Dump dump(folder_.path());
  int found = 0;
  for (int y = area.top; y < area.top + area.height; ++y) {
    for (int x = area.left; x < area.left + area.width; ++x) {
      const sf::Color seen = dump.at(x, y);
      const int difference =
          std::abs(seen.r - colour.r) + std::abs(seen.g - colour.g) + std::abs(seen.b - colour.b);
      if (difference < 12) ++found;
    }
  }
  return found;
}

}  // namespace pataphysic::gui
