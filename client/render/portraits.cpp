#include "pataphysic/render/portraits.hpp"

#include <stdexcept>

namespace pataphysic::render {
namespace {

constexpr unsigned longest_side = 1024;
constexpr float visible_mood_change = 1.5f;

bool looks_the_same(const Figure& a, const Figure& b) {
  return dressed_alike(a, b) && a.kind == b.kind && a.broken_down == b.broken_down &&
         std::abs(a.inner - b.inner) + std::abs(a.outer - b.outer) < visible_mood_change;
}

/// Cuts a square picture round, and gives it a rim.
void frame_round(sf::Image& image, sf::Color rim) {
  const unsigned side = image.getSize().x;
  const float radius = static_cast<float>(side) / 2;
  const float thickness = std::max(1.5f, radius / 22);
  for (unsigned y = 0; y < side; ++y) {
    for (unsigned x = 0; x < side; ++x) {
      const float within = radius - std::hypot(static_cast<float>(x) + 0.5f - radius,
                                               static_cast<float>(y) + 0.5f - radius);
      sf::Color colour = mix(rim, image.getPixel(x, y), ramp(within, thickness, thickness + 1));
      colour.a = channel(255 * within);
      image.setPixel(x, y, colour);
    }
  }
}

}  // namespace

const sf::Texture& Portraits::of(const Figure& figure, unsigned side, Framing framing) {
  side = std::clamp(side, 1U, longest_side);
  const auto [entry, fresh] = portraits_.try_emplace({figure.id, side, framing});
  Portrait& portrait = entry->second;
  portrait.frames_unused = 0;
  const bool turned = framing == Framing::whole && portrait.sitter.facing != figure.facing;
  if (fresh || turned || !looks_the_same(portrait.sitter, figure)) {
    portrait.sitter = figure;
    if (!portrait.texture.loadFromImage(painted(figure, side, framing)))
      throw std::runtime_error("the graphics card has no room for a portrait");
    portrait.texture.setSmooth(true);
  }
  return portrait.texture;
}

void Portraits::age() {
  for (auto& [key, portrait] : portraits_) ++portrait.frames_unused;
  std::erase_if(portraits_, [](const auto& entry) { return entry.second.frames_unused >= 2; });
}

sf::Image Portraits::painted(const Figure& figure, unsigned side, Framing framing) {
  if (canvas_.getSize().x != side && !canvas_.create(side, side))
    throw std::runtime_error("the graphics card has no room to paint a portrait");
  Actor sitter{
      figure, dress(figure, look_, atlas_), {.inner = figure.inner, .outer = figure.outer}};
  sitter.costume.calm = false;  // Or it might be caught blinking.
  const sf::Color colour = radiance(sitter, look_);
  canvas_.setView(sitter.is_apparition() ? sf::View({0, -104}, {100, 100})
                                         : sf::View({0, 30 - sitter.height()}, {86, 86}));
  if (framing == Framing::whole) {
    sitter.bearing.facing = facing_of(figure.facing, Facing::south);
    canvas_.setView(sf::View({0, -sitter.height() / 2}, Vector(1.4f, 1.4f) * sitter.height()));
  }
  canvas_.clear(mix(look_.palette.ink, colour, 0.2f));
  Batch batch;
  draw_figure({batch, kit_, look_, 0}, sitter, {}, sf::Color::White);
  batch.flush(canvas_, atlas_.texture());
  canvas_.display();
  sf::Image image = canvas_.getTexture().copyToImage();
  frame_round(image, colour);
  return image;
}

}  // namespace pataphysic::render
