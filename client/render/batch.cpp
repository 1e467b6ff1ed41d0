#include "pataphysic/render/batch.hpp"

namespace pataphysic::render {

Joint Joint::turned(float radians) const {
  const Vector way = around(radians, 1, 1);
  return {origin, right * way.x + down * way.y, down * way.x - right * way.y};
}

sf::Color paint(sf::Color colour) {
  return colour.a == 255 ? colour : colour * sf::Color(colour.a, colour.a, colour.a);
}

sf::Color light(sf::Color colour, float strength) {
  sf::Color added = paint(faded(colour, strength));
  added.a = 0;
  return added;
}

void add_quad(std::vector<sf::Vertex>& vertices, const std::array<Vector, 4>& corners,
              const sf::FloatRect& pixels, sf::Color colour) {
  const std::array<Vector, 4> source = corners_of(pixels);
  for (const int i : {0, 1, 2, 0, 2, 3}) vertices.emplace_back(corners[i], colour, source[i]);
}

std::array<Vector, 4> corners_of(const sf::FloatRect& box, const Joint& joint) {
  const Vector first = joint.at(box.left, box.top);
  const Vector across = joint.right * box.width;
  const Vector down = joint.down * box.height;
  return {first, first + across, first + across + down, first + down};
}

void Batch::add(const Sprite& sprite, const Joint& joint, sf::Color colour) {
  if (!sprite.empty()) add(sprite, corners_of(sprite.bounds, joint), colour);
}

void Batch::add(const Sprite& sprite, const std::array<Vector, 4>& corners, sf::Color colour) {
  add_quad(vertices_, corners, sprite.pixels, colour);
}

void Batch::add_billowing(const Sprite& sprite, const Joint& joint, sf::Color colour, float phase) {
  constexpr int strips = 12;
  const auto edge = [&](int strip, float side) {
    const float share = static_cast<float>(strip) / strips;
    const float sway = std::sin(turn * (phase - share * 1.3f)) * 4.5f * ramp(share, 0.45f, 1);
    const sf::FloatRect& box = sprite.bounds;
    return joint.at(box.left + box.width * side + sway, box.top + box.height * share);
  };
  sf::FloatRect pixels = sprite.pixels;
  pixels.height /= strips;
  for (int i = 0; i < strips; ++i) {
    add_quad(vertices_, {edge(i, 0), edge(i, 1), edge(i + 1, 1), edge(i + 1, 0)}, pixels, colour);
    pixels.top += pixels.height;
  }
}

void Batch::add_rounded(const Sprite& disc, const sf::FloatRect& box, float radius,
                        sf::Color colour) {
  const auto cuts = [](float start, float length, float corner) {
    return std::array{start, start + corner, start + length - corner, start + length};
  };
  const auto xs = cuts(box.left, box.width, radius);
  const auto ys = cuts(box.top, box.height, radius);
  const auto us = cuts(disc.pixels.left, disc.pixels.width, disc.pixels.width / 2);
  const auto vs = cuts(disc.pixels.top, disc.pixels.height, disc.pixels.height / 2);
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 3; ++x) {
      add_quad(vertices_, corners_of({xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]}),
               {us[x], vs[y], us[x + 1] - us[x], vs[y + 1] - vs[y]}, colour);
    }
  }
}

void Batch::flush(sf::RenderTarget& target, const sf::Texture& texture,
                  const sf::Transform& transform) {
  if (vertices_.empty()) return;
  const sf::BlendMode premultiplied(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha);
  target.draw(vertices_.data(), vertices_.size(), sf::Triangles,
              {premultiplied, transform, &texture, nullptr});
  vertices_.clear();
}

}  // namespace pataphysic::render
