#include "pataphysic/render/atlas.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include <SFML/Graphics/Image.hpp>
#include <SFML/OpenGL.hpp>

#include "pataphysic/render/blend.hpp"

namespace pataphysic::render {
namespace {

/// Each picture's edge is repeated this far, so that smaller copies do not take in a neighbour.
constexpr int gutter = 4;
constexpr unsigned glow_side = 128;

/// A picture on its way into the atlas.
struct Cutting {
  const sf::Image* image;
  sf::IntRect area;
  Sprite* sprite;
};

int with_gutters(int side) { return (side + 3 * gutter - 1) / gutter * gutter; }

sf::Image make_glow() {
  sf::Image image;
  image.create(glow_side, glow_side);
  const auto from_middle = [](unsigned at) {
    return (static_cast<float>(at) + 0.5f) * 2 / glow_side - 1;
  };
  for (unsigned y = 0; y < glow_side; ++y) {
    for (unsigned x = 0; x < glow_side; ++x) {
      const float near = ramp(std::hypot(from_middle(x), from_middle(y)), 1, 0);
      image.setPixel(x, y, faded(sf::Color::White, near * near * (3 - 2 * near)));
    }
  }
  return image;
}

/// Gives each sprite its place, in shelves from the tallest down, and says how high they reach.
int shelve(std::vector<Cutting>& cuttings, int width) {
  std::ranges::stable_sort(cuttings, std::greater{},
                           [](const Cutting& c) { return c.area.height; });
  sf::Vector2i next;
  int bottom = 0;
  for (const Cutting& cutting : cuttings) {
    const sf::IntRect& area = cutting.area;
    if (next.x + with_gutters(area.width) > width) next = {0, bottom};
    cutting.sprite->pixels =
        sf::FloatRect(sf::IntRect(next.x + gutter, next.y + gutter, area.width, area.height));
    next.x += with_gutters(area.width);
    bottom = std::max(bottom, next.y + with_gutters(area.height));
  }
  return bottom;
}

void paste(const Cutting& cutting, std::vector<std::uint8_t>& sheet, int width) {
  const sf::IntRect& area = cutting.area;
  const sf::IntRect place(cutting.sprite->pixels);
  const std::uint8_t* pixels = cutting.image->getPixelsPtr();
  const std::size_t stride = cutting.image->getSize().x;
  for (int y = -gutter; y < area.height + gutter; ++y) {
    const std::size_t row = (area.top + std::clamp(y, 0, area.height - 1)) * stride + area.left;
    std::uint8_t* to =
        &sheet[4 * (static_cast<std::size_t>(place.top + y) * width + place.left - gutter)];
    for (int x = -gutter; x < area.width + gutter; ++x, to += 4) {
      const std::uint8_t* from = pixels + 4 * (row + std::clamp(x, 0, area.width - 1));
      const int alpha = from[3];
      if (alpha == 0) continue;
      for (int i = 0; i < 3; ++i) to[i] = static_cast<std::uint8_t>(from[i] * alpha / 255);
      to[3] = from[3];
    }
  }
}

/// SFML blends two mipmaps, the smaller coarser than the screen, which blurs ink lines and takes
/// software rendering twice as long. One mipmap, never coarser than the screen, does neither.
void keep_sharp(sf::Texture& texture) {
  constexpr GLenum level_bias = 0x8501;  // GL_TEXTURE_LOD_BIAS, which Windows' header lacks.
  texture.setSmooth(true);
  if (!texture.generateMipmap()) return;
  GLint bound = 0;
  glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
  glBindTexture(GL_TEXTURE_2D, texture.getNativeHandle());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  glTexParameterf(GL_TEXTURE_2D, level_bias, -0.6f);
  glBindTexture(GL_TEXTURE_2D, bound);
}

}  // namespace

Atlas::Atlas(const map::Scenery& scenery, const map::TileSet& parts, const map::Reader& read) {
  const sf::Image glow = make_glow();
  glow_.bounds = {-1, -1, 2, 2};
  std::vector<Cutting> cuttings{{&glow, {0, 0, glow_side, glow_side}, &glow_}};

  std::map<std::string, sf::Image> images;
  const auto cut = [&](const map::Tile& tile, Sprite& sprite) {
    const auto [entry, fresh] = images.try_emplace(tile.image);
    const std::string_view bytes = read(tile.image).value_or("");
    if (fresh && !entry->second.loadFromMemory(bytes.data(), bytes.size()))
      throw std::runtime_error(tile.image + ": the picture is damaged");
    const auto [corner, size] = tile.area;
    cuttings.push_back(
        {&entry->second, sf::IntRect(sf::FloatRect(corner.x, corner.y, size.x, size.y)), &sprite});
  };
  for (const auto& [id, tile] : scenery.tiles) cut(tile, tiles_[id]);
  const float units = tile_units / static_cast<float>(parts.tile_width);
  for (const auto& [id, tile] : parts.tiles) {
    const auto [entry, fresh] = parts_.try_emplace(tile.name);
    if (!fresh) continue;
    entry->second.bounds = {-tile.pivot.x * units, -tile.pivot.y * units, tile.area.size.x * units,
                            tile.area.size.y * units};
    cut(tile, entry->second);
  }

  int width = 2560;
  for (const Cutting& cutting : cuttings) width = std::max(width, with_gutters(cutting.area.width));
  const int height = shelve(cuttings, width);
  if (!texture_.create(width, height))
    throw std::runtime_error("the room's pictures are too large for this graphics card");
  std::vector<std::uint8_t> sheet(std::size_t{4} * width * height);
  for (const Cutting& cutting : cuttings) paste(cutting, sheet, width);
  texture_.update(sheet.data());
  keep_sharp(texture_);
}

Sprite Atlas::part(std::string_view name) const {
  const auto found = parts_.find(name);
  return found == parts_.end() ? Sprite{} : found->second;
}

}  // namespace pataphysic::render
