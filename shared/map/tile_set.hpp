#pragma once

#include <string>

#include "pataphysic/map/json.hpp"
#include "pataphysic/map/scenery.hpp"

/// What reading a map and reading a tile set have in common. Private to this layer.
namespace pataphysic::map {

/// A tile set, in a file of its own or within a map.
TileSet read_tile_set(const Json& json, const Reader& read, const Report& report);

/// The path from the top of the content of a file that `file` names. It must be there.
std::string locate(const Json& name, const std::string& file, const Reader& read);

/// `base`, changed by the custom properties of `owner`.
Qualities read_qualities(const Json& owner, Qualities base);

Colour read_colour(const Json& json);

/// Tiled has called it "type", then "class", then "type" again.
std::string read_class(const Json& owner);

/// An object's "x", "y", "width" and "height", in pixels.
Box read_box(const Json& object);

}  // namespace pataphysic::map
