#pragma once

#include <string_view>
#include <vector>

#include <SFML/Graphics/Font.hpp>

#include "pataphysic/render/batch.hpp"

namespace pataphysic::render {

/// Lines of text in one font and size, drawn with one call. All lengths are in pixels.
class Lettering {
 public:
  /// `size` is what it is when the scale is 1.
  Lettering(const sf::Font& font, float size) : font_(font), base_size_(size) {}

  /// Only while nothing is waiting to be drawn.
  void set_scale(float scale);

  float size() const { return static_cast<float>(size_); }
  float advance(char32_t letter) const;
  float width(std::u32string_view line) const;

  /// `middle` is on the baseline.
  void add(std::u32string_view line, Vector middle, sf::Color colour);
  void add_outlined(std::u32string_view line, Vector middle, sf::Color colour, sf::Color outline);

  /// Draws all that was added, and forgets it.
  void flush(sf::RenderTarget& target);

 private:
  void add_glyphs(std::u32string_view line, Vector middle, sf::Color colour, float outline);

  const sf::Font& font_;
  float base_size_;
  unsigned size_ = 1;
  std::vector<sf::Vertex> vertices_;
};

}  // namespace pataphysic::render
