#include "pataphysic/render/lettering.hpp"

namespace pataphysic::render {

void Lettering::set_scale(float scale) {
  size_ = static_cast<unsigned>(std::clamp(std::round(base_size_ * scale), 6.f, 200.f));
}

float Lettering::advance(char32_t letter) const {
  return font_.getGlyph(letter, size_, false).advance;
}

float Lettering::width(std::u32string_view line) const {
  float sum = 0;
  for (const char32_t letter : line) sum += advance(letter);
  return sum;
}

void Lettering::add(std::u32string_view line, Vector middle, sf::Color colour) {
  add_glyphs(line, middle, colour, 0);
}

void Lettering::add_outlined(std::u32string_view line, Vector middle, sf::Color colour,
                             sf::Color outline) {
  outline.a = colour.a;
  add_glyphs(line, middle, outline, std::round(size() / 7));
  add_glyphs(line, middle, colour, 0);
}

void Lettering::add_glyphs(std::u32string_view line, Vector middle, sf::Color colour,
                           float outline) {
  Vector pen(std::round(middle.x - width(line) / 2), std::round(middle.y));
  for (const char32_t letter : line) {
    // An outline lies evenly about its letter, though SFML's versions differ on its bounds.
    const sf::Glyph plain = font_.getGlyph(letter, size_, false);
    const sf::FloatRect pixels(outline > 0
                                   ? font_.getGlyph(letter, size_, false, outline).textureRect
                                   : plain.textureRect);
    const Vector corner(std::floor(pen.x + plain.bounds.left - outline),
                        std::floor(pen.y + plain.bounds.top - outline));
    add_quad(vertices_, corners_of({corner, {pixels.width, pixels.height}}), pixels, colour);
    pen.x += plain.advance;
  }
}

void Lettering::flush(sf::RenderTarget& target) {
  target.draw(vertices_.data(), vertices_.size(), sf::Triangles, &font_.getTexture(size_));
  vertices_.clear();
}

}  // namespace pataphysic::render
