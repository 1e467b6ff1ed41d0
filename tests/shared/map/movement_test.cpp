#include "pataphysic/map/movement.hpp"

#include <algorithm>
#include <limits>
#include <random>
#include <string_view>

#include <gtest/gtest.h>

namespace pataphysic::map {
namespace {

/// '#' is a wall and 'o' is furniture.
Map plan(const std::vector<std::string_view>& rows) {
  Map map{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
  for (const std::string_view row : rows) {
    for (const char tile : row) {
      map.solid.push_back(tile == '.' ? 0 : 1);
      map.opaque.push_back(tile == '#' ? 1 : 0);
    }
  }
  return map;
}

/// A cluttered room and places in it, the same on every machine for one seed.
struct Clutter {
  explicit Clutter(unsigned seed) : random(seed) {
    for (int i = 0; i < map.width * map.height; ++i) map.solid.push_back(random() % 4 == 0 ? 1 : 0);
    map.opaque = map.solid;
  }

  float between(float least, float most) {
    return least + (most - least) * static_cast<float>(random() % 100000) / 100000;
  }

  Point step(float reach) { return {between(-reach, reach), between(-reach, reach)}; }

  /// Often pressed against a wall, as players are.
  Point place() {
    return slide(map, nearest_standing(map, {between(0, 16), between(0, 12)}), step(1));
  }

  std::mt19937 random;
  Map map{16, 12};
};

/// Walks as the rules do, and gives up if it is not there when a free walk would be.
bool arrives(const Map& map, Point& at, Point goal, float pace) {
  const int steps = static_cast<int>(distance(at, goal) / pace) + 1;
  for (int i = 0; i < steps; ++i) {
    const float left = distance(at, goal);
    at = slide(map, at, (goal - at) * (left > pace ? pace / left : 1));
  }
  return distance(at, goal) < 1e-3f;
}

TEST(Walking, GoesExactlyWhereAskedOnOpenFloor) {
  EXPECT_EQ(slide(plan({"..", ".."}), {1, 1}, {0.125f, -0.125f}), (Point{1.125f, 0.875f}));
}

TEST(Walking, SlidesAlongAWall) {
  const Point end = slide(plan({"####", "...."}), {0.5f, 1.5f}, {2, -2});
  EXPECT_NEAR(end.x, 2.5f, 1e-4);
  EXPECT_NEAR(end.y, 1 + body_radius, 0.01);
}

TEST(Walking, NeverJumpsAWallHoweverLongTheStep) {
  for (const float step : {3.f, 1000.f, 1e15f})
    EXPECT_NEAR(slide(plan({"..#.."}), {0.5f, 0.5f}, {step, 0}).x, 2 - body_radius, 0.01);
}

TEST(Walking, CannotSqueezeBetweenTwoCorners) {
  const Point end = slide(plan({".#", "#."}), {0.5f, 0.5f}, {1, 1});
  EXPECT_LT(std::max(end.x, end.y), 1);
}

TEST(Walking, IgnoresWhatIsNotANumber) {
  const Map map = plan({"..."});
  const Point here{0.5f, 0.5f};
  for (const float bad :
       {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity()}) {
    EXPECT_EQ(slide(map, here, {bad, 0}), here);
    EXPECT_FALSE(find_path(map, here, {bad, 0}));
    EXPECT_FALSE(in_sight(map, here, {0, bad}));
    EXPECT_TRUE(can_stand(map, nearest_standing(map, {bad, bad})));
  }
}

TEST(Walking, AlwaysEndsOnTheFloorAndNoFartherThanTheStep) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    Clutter room(seed);
    Point at = room.place();
    for (int i = 0; i < 200; ++i) {
      const Point step = room.step(i % 10 == 0 ? 5.f : 0.3f);
      const Point end = slide(room.map, at, step);
      ASSERT_TRUE(can_stand(room.map, end)) << "seed " << seed;
      ASSERT_LE(distance(at, end), length(step) + 1e-4f) << "seed " << seed;
      ASSERT_TRUE(find_path(room.map, at, end)) << "seed " << seed;
      at = end;
    }
  }
}

TEST(Standing, SomeoneInAWallIsPutOnTheNearestFloor) {
  const Map map = plan({".##.."});
  EXPECT_EQ(nearest_standing(map, {2.6f, 0.5f}), centre_of(3, 0));
  EXPECT_EQ(nearest_standing(map, {4, 0.4f}), (Point{4, 0.4f}));
}

TEST(Sight, PassesOverFurnitureButNotWalls) {
  const Map map = plan({".o.#."});
  EXPECT_TRUE(in_sight(map, centre_of(0, 0), centre_of(2, 0)));
  EXPECT_FALSE(in_sight(map, centre_of(2, 0), centre_of(4, 0)));
  EXPECT_FALSE(in_sight(plan({".#", "#."}), centre_of(0, 0), centre_of(1, 1)));
}

TEST(Sight, IsMutual) {
  Clutter room(1);
  for (int i = 0; i < 500; ++i) {
    const Point a = room.place();
    const Point b = room.place();
    ASSERT_EQ(in_sight(room.map, a, b), in_sight(room.map, b, a));
  }
}

TEST(Paths, AreOneStraightLineAcrossOpenFloor) {
  const Point goal{3.3f, 1.4f};
  EXPECT_EQ(find_path(plan({"....", "...."}), {0.5f, 0.5f}, goal), std::vector{goal});
}

TEST(Paths, TurnOnlyAtCornersAndBreakTiesNorthward) {
  const Map map = plan({".....", ".ooo.", "....."});
  EXPECT_EQ(find_path(map, centre_of(0, 1), centre_of(4, 1)),
            (std::vector{centre_of(0, 0), centre_of(4, 0), centre_of(4, 1)}));
}

TEST(Paths, DoNotLeadBetweenTwoCornersOrIntoAWall) {
  const Map map = plan({".#", "#."});
  EXPECT_FALSE(find_path(map, centre_of(0, 0), centre_of(1, 1)));
  EXPECT_FALSE(find_path(map, centre_of(0, 0), centre_of(1, 0)));
}

TEST(Paths, CanBeWalkedAtAnyPaceWithoutBeingHeldUp) {
  int walked = 0;
  for (unsigned seed = 0; seed < 600; ++seed) {
    Clutter room(seed);
    Point at = room.place();
    const Point goal = room.place();
    const auto path = find_path(room.map, at, goal);
    if (!path) continue;
    ++walked;
    ASSERT_EQ(path->back(), goal);
    const float pace = room.between(0.05f, 0.6f);
    for (const Point corner : *path)
      ASSERT_TRUE(arrives(room.map, at, corner, pace)) << "seed " << seed;
  }
  EXPECT_GT(walked, 400);
}

}  // namespace
}  // namespace pataphysic::map
