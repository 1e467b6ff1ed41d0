#include "pataphysic/render/backdrop.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <SFML/Graphics/RectangleShape.hpp>
#include <SFML/Graphics/Sprite.hpp>

namespace pataphysic::render {
namespace {

/// A larger room is painted this size and stretched.
constexpr unsigned longest_ground = 6144;
constexpr float light_map_tile_pixels = 16;
/// A pool of light is seen at a slant.
constexpr float foreshortening = 0.8f;

std::array<Vector, 4> corners_for(const map::Piece& piece) {
  std::array<Vector, 4> corners =
      corners_of({in_units(piece.box.corner), in_units(piece.box.size)});
  if (piece.flip_y) std::ranges::reverse(corners);
  if (piece.flip_x) corners = {corners[1], corners[0], corners[3], corners[2]};
  if (piece.transposed) std::swap(corners[1], corners[3]);
  return corners;
}

/// Makes `sheet` as large as a room, with a view of it in units.
void stretch_over(sf::RenderTexture& sheet, map::Point room, float tile_pixels) {
  if (!sheet.create(static_cast<unsigned>(room.x * tile_pixels),
                    static_cast<unsigned>(room.y * tile_pixels)))
    throw std::runtime_error("the graphics card has no room for a picture of the floor");
  sheet.setView(sf::View(sf::FloatRect({0, 0}, in_units(room))));
}

void draw_over(sf::RenderTarget& target, const sf::Texture& texture, const sf::FloatRect& box,
               const sf::BlendMode& blend) {
  sf::Sprite sprite(texture);
  sprite.setPosition(box.left, box.top);
  sprite.setScale(box.width / static_cast<float>(texture.getSize().x),
                  box.height / static_cast<float>(texture.getSize().y));
  target.draw(sprite, blend);
}

}  // namespace

Backdrop::Backdrop(const map::Room& room, const Atlas& atlas)
    : atlas_(atlas),
      size_{static_cast<float>(room.map.width), static_cast<float>(room.map.height)},
      ambient_(to_sfml(room.scenery.ambient)),
      drift_(atlas.part("drift." + room.scenery.drift)) {
  for (const map::Piece& piece : room.scenery.pieces) {
    (piece.qualities.flat ? flats_ : uprights_).push_back(piece);
    if (piece.qualities.reach > 0) lamps_.push_back(piece);
  }
  std::ranges::stable_sort(uprights_, {}, [](const map::Piece& piece) { return piece.foot.y; });
}

void Backdrop::bake(float tile_pixels) {
  Batch batch;
  // The light map is at half strength and applied twice over, so that lamps can brighten too.
  sf::RenderTexture lights;
  stretch_over(lights, size_, light_map_tile_pixels);
  lights.setSmooth(true);
  lights.clear(mix(sf::Color::Black, ambient_, 0.5f));
  for (const map::Piece& lamp : lamps_) {
    const Joint pool = Joint{in_units(lamp.foot)}.scaled(1, foreshortening);
    batch.add(atlas_.glow(), pool.scaled(lamp.qualities.reach * tile_units),
              light(to_sfml(lamp.qualities.glow), 0.5f));
  }
  batch.flush(lights, atlas_.texture());
  lights.display();

  const auto longest = static_cast<float>(std::min(longest_ground, sf::Texture::getMaximumSize()));
  const float scale = std::min(tile_pixels, std::floor(longest / std::max(size_.x, size_.y)));
  stretch_over(ground_, size_, scale);
  ground_.setSmooth(scale != tile_pixels);
  ground_.clear(sf::Color::Black);
  for (const map::Piece& piece : flats_) {
    if (!piece.qualities.light)
      batch.add(atlas_.tile(piece.tile), corners_for(piece), paint(to_sfml(piece.tint)));
  }
  batch.flush(ground_, atlas_.texture());
  draw_over(ground_, lights.getTexture(), {{0, 0}, in_units(size_)},
            {sf::BlendMode::DstColor, sf::BlendMode::SrcColor});
  for (const map::Piece& piece : flats_) {
    if (piece.qualities.light)
      batch.add(atlas_.tile(piece.tile), corners_for(piece), light(to_sfml(piece.tint)));
  }
  batch.flush(ground_, atlas_.texture());
  sf::RectangleShape veil(in_units(size_));
  veil.setFillColor(haze());
  ground_.draw(veil, sf::BlendAdd);
  ground_.display();
  baked_for_ = tile_pixels;
}

void Backdrop::draw_ground(sf::RenderTarget& target, const Camera& camera) {
  if (baked_for_ != camera.tile_pixels()) bake(camera.tile_pixels());
  const Vector corner = camera.to_pixel({0, 0});
  target.clear(haze());
  draw_over(target, ground_.getTexture(), {corner, camera.to_pixel(size_) - corner}, sf::BlendNone);
}

void Backdrop::draw_upright(const Easel& easel, const map::Piece& piece, map::Point behind) const {
  const map::Qualities& qualities = piece.qualities;
  const float offset = piece.foot.x * 0.37f + piece.foot.y * 0.61f;
  const float swim = turn * cycle(easel.seconds, 0.035f, offset);
  const map::Point shift{qualities.roam * std::sin(swim),
                         qualities.hover * wave(easel.seconds, 0.3f, offset)};
  // What roams turns about at each end of its beat.
  const float facing = qualities.roam > 0 ? std::clamp(6 * std::cos(swim), -1.f, 1.f) : 1;
  const float middle = piece.foot.x * tile_units;
  std::array<Vector, 4> corners = corners_for(piece);
  for (Vector& corner : corners)
    corner = Vector(middle + (corner.x - middle) * facing, corner.y) + in_units(shift);

  const map::Point off = behind - piece.foot - shift;
  const float hiding = ramp(std::abs(off.x) - piece.box.size.x / 2, 0.2f, -0.2f) *
                       ramp(behind.y - piece.box.corner.y, 0.8f, 1.4f) * ramp(off.y, -0.5f, -0.8f);
  const sf::Color tint = faded(to_sfml(piece.tint), 1 - 0.5f * hiding);
  easel.batch.add(atlas_.tile(piece.tile), corners,
                  qualities.light ? light(tint) : paint(tint * lamplight(piece.foot + shift)));

  if (qualities.reach > 0) {
    const Vector flame = in_units({piece.foot.x, piece.box.corner.y + 0.5f});
    const float flicker = 0.3f + 0.025f * wave(easel.seconds, 1.3f, offset);
    easel.batch.add(easel.kit.glow, Joint{flame}.scaled(12 * qualities.reach),
                    light(to_sfml(qualities.glow), flicker));
  }
}

void Backdrop::draw_air(const Easel& easel) const {
  const auto count = static_cast<unsigned>(size_.x * size_.y / 9);
  for (unsigned i = 0; i < count; ++i) {
    const double lives = easel.seconds * (0.05f + 0.04f * scatter(i, 0)) + scatter(i, 1);
    const float age = cycle(lives, 1);
    const std::uint64_t key = static_cast<std::uint64_t>(std::abs(lives)) * count + i;
    const map::Point at{1 + (size_.x - 5) * scatter(key, 2) + 3 * age + 0.4f * std::sin(age * 14),
                        3 + (size_.y - 6) * scatter(key, 3) + 2 * age};
    const float presence = ramp(std::min(age, 1 - age), 0, 0.15f);
    const Joint joint{in_units(at)};
    if (i % 5 == 0) {
      const float tumble = 0.65f + 0.35f * std::sin(age * 31);
      easel.batch.add(drift_, joint.turned(std::cos(age * 14) + scatter(key, 4)).scaled(tumble, 1),
                      paint(faded(lamplight(at), 0.7f * presence)));
    } else {
      easel.batch.add(easel.kit.glow, joint.scaled(2 + 1.5f * scatter(key, 4)),
                      light(easel.look.palette.paper, 0.35f * presence));
    }
  }
}

sf::Color Backdrop::lamplight(map::Point at) const {
  // Brighter than the floor, so that what stands on it stands out.
  sf::Color sum = paler(ambient_, 0.4f);
  for (const map::Piece& lamp : lamps_) {
    const map::Point off = at - lamp.foot;
    const float near = ramp(map::length({off.x, off.y / foreshortening}), lamp.qualities.reach, 0);
    if (near > 0) sum += light(to_sfml(lamp.qualities.glow), 0.6f * near);
  }
  return sum;
}

}  // namespace pataphysic::render
