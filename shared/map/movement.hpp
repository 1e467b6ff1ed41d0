#pragma once

#include <optional>
#include <vector>

#include "pataphysic/map/map.hpp"

/// One movement routine for the server and the client. Every result is the same to the bit on
/// every machine.
namespace pataphysic::map {

/// Half the side of the square that a being's feet take up, in tiles.
inline constexpr float body_radius = 0.3f;

bool can_stand(const Map& map, Point at);

/// `at` if one can stand there, or else the centre of the nearest tile where one can.
Point nearest_standing(const Map& map, Point at);

/// Where `step` ends, sliding along whatever is in the way. No step passes through a solid tile.
Point slide(const Map& map, Point from, Point step);

/// Whether no wall lies between the two.
bool in_sight(const Map& map, Point a, Point b);

/// The corners of a short way from `from` (left out) to `to` (the last), each reachable from the
/// one before in a straight line; nothing if there is no way, or one cannot stand at either end.
std::optional<std::vector<Point>> find_path(const Map& map, Point from, Point to);

}  // namespace pataphysic::map
