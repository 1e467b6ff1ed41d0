#include <gtest/gtest.h>

#include "pataphysic/render/camera.hpp"
#include "pataphysic/render/pose.hpp"
#include "pataphysic/render/wrap.hpp"

namespace pataphysic::render {
namespace {

const Vector small_window(1280, 720);

Camera looking_at(map::Point focus, Vector window = small_window, float covered = 0) {
  Camera camera({60, 40});
  camera.follow(focus, window, covered, 0);
  return camera;
}

TEST(Camera, ShowsTheSameFloorInEveryWindowOfOneShape) {
  const map::Point corner = looking_at({30, 20}).to_tile(small_window);
  const Vector large = small_window * 3.f;
  EXPECT_LT(map::distance(looking_at({30, 20}, large).to_tile(large), corner), 0.02);
}

TEST(Camera, FindsTheTileThatWasClicked) {
  const Camera camera = looking_at({31.3f, 17.7f});
  EXPECT_LT(map::distance(camera.to_tile(camera.to_pixel({28.25f, 19})), {28.25f, 19}), 1e-4);
}

TEST(Camera, StopsWithTheSideWallsClearOfThePanels) {
  EXPECT_EQ(looking_at({1, 1}).to_pixel({0, 0}), Vector(192, 0));
  EXPECT_EQ(looking_at({59, 20}).to_pixel({60, 0}).x, small_window.x - 192);
}

TEST(Camera, CentresARoomSmallerThanTheWindow) {
  Camera camera({10, 8});
  camera.follow({1, 1}, small_window, 0, 0);
  EXPECT_EQ(camera.to_pixel({5, 0}).x, small_window.x / 2);
}

TEST(Camera, KeepsThePlayerClearOfTheMindWindowEvenByTheEastWall) {
  EXPECT_EQ(looking_at({30, 20}, small_window, 0.4f).to_pixel({30, 20}).x, 384);
  EXPECT_LT(looking_at({59, 20}, small_window, 0.4f).to_pixel({59, 20}).x, 768);
}

TEST(Camera, EasesAlikeAtAnyFrameRate) {
  Camera slow = looking_at({20, 20});
  Camera fast = slow;
  slow.follow({30, 20}, small_window, 0, 0.2f);
  for (int i = 0; i < 20; ++i) fast.follow({30, 20}, small_window, 0, 0.01f);
  EXPECT_NEAR(slow.to_pixel({30, 20}).x, fast.to_pixel({30, 20}).x, 1);
  EXPECT_GT(slow.to_pixel({30, 20}).x, 700);
}

Pose pose_in(const Figure& figure) { return pose_of(bearing_of(figure), 0); }

TEST(Aura, HasNoShapeInTheMiddleOfTheMoodMapAndTwoInACorner) {
  const Temper calm = temper_of(9.9f, -9.9f);
  EXPECT_EQ(calm.fury + calm.jubilation + calm.depression + calm.bliss, 0);
  const Temper wretched = temper_of(-50, -50);
  EXPECT_EQ(wretched.fury + wretched.depression, 2);
  EXPECT_EQ(wretched.jubilation + wretched.bliss, 0);
}

TEST(Posture, TheDepressedHangTheirHeadsAndTheBrokenDownSinkToTheFloor) {
  EXPECT_GT(pose_in({.inner = -40}).droop, pose_in({}).droop);
  EXPECT_GT(pose_in({.broken_down = true}).crouch, pose_in({.inner = -50}).crouch);
}

TEST(Posture, TheDepressedStepMoreSlowlyThanTheJubilant) {
  const auto stride = [](const Figure& figure) {
    Bearing bearing = bearing_of(figure);
    advance(bearing, figure, 0.1f);
    return bearing.stride;
  };
  EXPECT_LT(stride({.walking = true, .inner = -40}), stride({.walking = true, .outer = 40}));
}

TEST(Posture, FollowsASuddenMoodWithinASecondButNotAtOnce) {
  Bearing bearing;
  advance(bearing, {.outer = 50}, 0.016f);
  EXPECT_LT(bearing.outer, 10);
  advance(bearing, {.outer = 50}, 1);
  EXPECT_GT(bearing.outer, 49);
}

TEST(Facing, DoesNotFlickerOnADiagonalOrChangeOnStopping) {
  EXPECT_EQ(facing_of({1, 1.05f}, Facing::east), Facing::east);
  EXPECT_EQ(facing_of({1.05f, 1}, Facing::south), Facing::south);
  EXPECT_EQ(facing_of({0, 0}, Facing::west), Facing::west);
  EXPECT_EQ(facing_of({0.2f, -1}, Facing::west), Facing::north);
}

using Lines = std::vector<std::u32string>;

Lines wrapped(std::string_view text, std::size_t most_lines = 5) {
  return wrap(decode(text), 10, most_lines, [](char32_t) { return 1.f; });
}

TEST(SpeechBubble, BreaksBetweenWords) {
  EXPECT_EQ(wrapped("Oh, do not trouble\nyourself"),
            (Lines{U"Oh, do not", U"trouble", U"yourself"}));
}

TEST(SpeechBubble, BreaksAWordThatIsLongerThanALine) {
  EXPECT_EQ(wrapped("återvändsgränd"), (Lines{U"återvändsg", U"ränd"}));
}

TEST(SpeechBubble, CutsALongSpeechShort) {
  EXPECT_EQ(wrapped("one two three four five six", 2), (Lines{U"one two", U"three…"}));
}

TEST(SpeechBubble, IsNotShownForBlanks) { EXPECT_EQ(wrapped(" \t "), Lines{}); }

}  // namespace
}  // namespace pataphysic::render
