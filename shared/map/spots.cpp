#include "pataphysic/map/spots.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "pataphysic/map/movement.hpp"

namespace pataphysic::map {
namespace {

/// How far from the floor a thing may be, on furniture or on a wall, in tiles.
constexpr float arms_length = 2.5f;

/// The centres of the tiles that can be walked to from `start`.
std::vector<Point> floor_around(const Map& map, Point start) {
  std::vector<Point> centres;
  std::vector<std::uint8_t> closed = map.solid;
  std::vector<std::pair<int, int>> open{{static_cast<int>(start.x), static_cast<int>(start.y)}};
  while (!open.empty()) {
    const auto [x, y] = open.back();
    open.pop_back();
    if (map.is_solid(x, y) || std::exchange(closed[y * map.width + x], 1) != 0) continue;
    centres.push_back(centre_of(x, y));
    open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
  }
  return centres;
}

bool is_stood_on(const Spot& spot) { return spot.kind != "door" && spot.kind != "thing"; }

bool is_reached_from(const Spot& spot, Point tile) {
  const Point at = spot.centre();
  if (spot.kind == "door") return spot.contains(tile);
  if (spot.kind == "thing") return distance(at, tile) <= arms_length;
  return tile == centre_of(static_cast<int>(at.x), static_cast<int>(at.y));
}

std::string title(const Spot& spot) { return spot.kind + " \"" + spot.name + '"'; }

}  // namespace

void check_spots(const Map& map, const Report& report) {
  const auto arrival = std::ranges::find_if(map.spots, [&](const Spot& spot) {
    return spot.kind == "arrival" && can_stand(map, spot.centre());
  });
  const bool entered = arrival != map.spots.end();
  const std::vector<Point> floor =
      entered ? floor_around(map, arrival->centre()) : std::vector<Point>{};

  std::set<std::string> titles;
  for (const Spot& spot : map.spots) {
    const auto reaches = [&](Point tile) { return is_reached_from(spot, tile); };
    if (!spot.name.empty() && !titles.insert(title(spot)).second) {
      report.add(spot.line, "there is already a spot " + title(spot));
    } else if (is_stood_on(spot) && !can_stand(map, spot.centre())) {
      report.add(spot.line, "nobody can stand at " + title(spot));
    } else if (entered && std::ranges::none_of(floor, reaches)) {
      report.add(spot.line, title(spot) + " cannot be reached from " + title(*arrival));
    }
  }
}

}  // namespace pataphysic::map
