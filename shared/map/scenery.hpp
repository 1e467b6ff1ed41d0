#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pataphysic/map/map.hpp"

/// What a room looks like. The rules need none of it.
namespace pataphysic::map {

struct Colour {
  std::uint8_t red = 255;
  std::uint8_t green = 255;
  std::uint8_t blue = 255;
  std::uint8_t alpha = 255;

  friend bool operator==(Colour, Colour) = default;
};

/// From "#rrggbb", or "#aarrggbb" as Tiled writes it.
std::optional<Colour> parse_colour(std::string_view text);

struct Box {
  Point corner;  ///< Top left.
  Point size;
};

/// The custom properties of a tile, which an object made from it may override. Lengths in tiles.
struct Qualities {
  bool solid = false;
  bool opaque = false;
  bool flat = false;   ///< Part of the floor or wall, so never in front of anyone.
  bool light = false;  ///< Its picture is added to what lies behind it.
  Colour glow;         ///< Of the light that it sheds...
  float reach = 0;     ///< ...this far.
  float hover = 0;     ///< How far it bobs up and down.
  float roam = 0;      ///< How far it swims to either side.
};

struct Tile {
  std::string name;   ///< Tiled's "class".
  std::string image;  ///< The path of a PNG file.
  Box area;           ///< Of the image, in pixels.
  Point pivot;        ///< In pixels from the area's corner: where a figure's part is fastened.
  std::vector<Box> footprints;  ///< Tiled's collision shapes, in pixels from the area's corner.
  Qualities qualities;
};

struct TileSet {
  std::map<std::uint32_t, Tile> tiles;  ///< By their ids in the set.
  int tile_width = 0;                   ///< In pixels.
  /// The point of a picture that an object's position names, from (0, 0) to (1, 1).
  Point alignment{0, 1};
};

/// A tile in its place: a cell of a tile layer, or an object.
struct Piece {
  std::uint32_t tile = 0;  ///< A key of `Scenery::tiles`.
  Box box;                 ///< In tiles.
  Point foot;              ///< Where it stands, which settles what it hides.
  Colour tint;
  bool flip_x = false;
  bool flip_y = false;
  bool transposed = false;  ///< Before the flips.
  Qualities qualities;
};

struct Scenery {
  std::map<std::uint32_t, Tile> tiles;  ///< Those that are used, by their ids in the map.
  std::vector<Piece> pieces;            ///< Those that can be seen, lowest layer first.
  Colour ambient;                       ///< The light where no lamp reaches.
  std::string drift;                    ///< The name of what floats in the air, if anything.
};

struct Room {
  Map map;
  Scenery scenery;
};

/// As `parse_map`, keeping what the room looks like too.
std::optional<Room> parse_room(std::string_view path, const Reader& read,
                               std::vector<Fault>& faults);

/// Reads a tile set's own file, in the same way.
std::optional<TileSet> parse_tile_set(std::string_view path, const Reader& read,
                                      std::vector<Fault>& faults);

}  // namespace pataphysic::map
