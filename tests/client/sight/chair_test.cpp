#include "pataphysic/sight/chair.hpp"

#include <gtest/gtest.h>

namespace pataphysic::sight {
namespace {

TEST(Chair, ThatWasTakenByHandIsEmptyNinetySecondsAfterTheLastAnswer) {
  Chair chair;
  EXPECT_EQ(chair.occupant({.seconds = 500}), nobody);
  chair.take_by_hand(1000);
  EXPECT_EQ(chair.occupant({.seconds = 1000}), stranger);
  EXPECT_EQ(chair.occupant({.seconds = 1001, .node = "hello"}), stranger);
  EXPECT_EQ(chair.occupant({.seconds = 1080, .node = "lesson"}), stranger);
  EXPECT_EQ(chair.occupant({.seconds = 1169, .node = "lesson"}), stranger);
  EXPECT_EQ(chair.occupant({.seconds = 1171, .node = "lesson"}), nobody);
  EXPECT_EQ(chair.occupant({.seconds = 1172}), nobody);
}

TEST(Chair, ThatWasTakenByHandIsEmptyOnceTheConversationIsOver) {
  Chair chair;
  chair.take_by_hand(0);
  EXPECT_EQ(chair.occupant({.seconds = 1, .node = "hello"}), stranger);
  EXPECT_EQ(chair.occupant({.seconds = 2, .has_ended = true}), nobody);
}

TEST(Chair, GoesByTheCameraAloneOnceThatSeesSomeone) {
  Chair chair;
  chair.take_by_hand(0);
  EXPECT_EQ(chair.occupant({.seconds = 1, .sitter = 11, .node = "hello"}), 11);
  EXPECT_EQ(chair.occupant({.seconds = 500, .sitter = 11, .node = "hello"}), 11);
  chair.take_by_hand(501);
  EXPECT_EQ(chair.occupant({.seconds = 502, .sitter = 11, .node = "hello"}), 11);
  EXPECT_EQ(chair.occupant({.seconds = 503, .node = "hello"}), nobody);
}

TEST(Chair, TakesWhoeverDisownsANameForAStrangerUntilItIsEmpty) {
  Chair chair;
  chair.disown(11);
  EXPECT_EQ(chair.occupant({.sitter = 11}), stranger);
  EXPECT_EQ(chair.occupant({.sitter = 22}), 22);
  EXPECT_EQ(chair.occupant({.sitter = 11}), stranger);
  EXPECT_EQ(chair.occupant({}), nobody);
  EXPECT_EQ(chair.occupant({.sitter = 11}), 11);
}

}  // namespace
}  // namespace pataphysic::sight
