// One avatar, at which visitors take turns.

#include "pataphysic/rules/validate.hpp"
#include "scenarios/visits.hpp"

namespace pataphysic::scenario {
namespace {

using testing::Contains;
using testing::IsEmpty;

/// Visitor 11 has been a good pupil, and 22 a rude one.
class Booth : public Game {
 public:
  Booth() {
    join("Booth");
    EXPECT_EQ(lesson("11", good_lesson), "first");
    EXPECT_EQ(lesson("22", rude_lesson), "first");
    does("Booth", "/seat nobody");
    wait(60);
  }

  /// Gives the node that Eva opened with.
  std::string lesson(const std::string& visitor, const Words& nodes = {}) {
    does("Booth", "/seat " + visitor);
    return talk(*this, "Booth", "eva", nodes);
  }

  float friendliness() const { return regard(*this, "Booth", "eva").value; }
};

TEST(Station, EvaPicksUpEachVisitorsOwnRelationshipDaysAndARestartLater) {
  Booth game;
  game.crash();
  pass_days(game, 3);
  game.come_back("Booth");
  EXPECT_EQ(game.lesson("22"), "back_again");
  EXPECT_EQ(game.lesson("11"), "missed");
  EXPECT_EQ(game.lesson("33"), "first");
}

TEST(Station, EachVisitorGoesOnFromTheirOwnLastLesson) {
  Booth game;
  game.lesson("33", {"willing", "timetable"});
  EXPECT_THAT(ways_on(game, "Booth"), testing::Not(Contains("climate")));
  game.lesson("11", {"timetable"});
  EXPECT_THAT(ways_on(game, "Booth"), Contains("climate"));
}

TEST(Station, NothingIsKeptOfAStranger) {
  Booth game;
  game.lesson("stranger", rude_lesson);
  EXPECT_LT(game.friendliness(), 0);
  game.wait(60);
  EXPECT_EQ(game.lesson("stranger"), "first");
}

TEST(Station, WhatOneVisitorSaidDoesNotWearThinForTheNext) {
  Booth game;
  game.lesson("33", {"willing"});
  const float first = game.all<rules::Appraised>().back().felt.intensity;
  for (const char* visitor : {"44", "55", "66"}) game.lesson(visitor, {"willing"});
  EXPECT_GE(game.all<rules::Appraised>().back().felt.intensity, 0.95f * first);
}

TEST(Station, WhoeverGetsUpEndsTheirConversation) {
  Booth game;
  game.lesson("11");
  game.does("Booth", "/seat nobody");
  EXPECT_FALSE(game.own("Booth").conversation);
  EXPECT_THAT(game.own("Booth").regards, IsEmpty());
}

TEST(Station, TheAvatarsOwnMemoriesArePutAsideAndComeBack) {
  Booth game;
  talk(game, "Booth", "eva", good_lesson);
  const float own = game.friendliness();
  game.lesson("stranger", rude_lesson);
  game.does("Booth", "/seat nobody");
  EXPECT_NEAR(game.friendliness(), own, 0.01);
}

TEST(Station, TimeThatAGameMasterLetsPassAlsoPassesForThoseWhoAreAway) {
  Booth game;
  game.does("Booth", "/elapse Booth 3");
  EXPECT_EQ(game.lesson("11"), "missed");
}

TEST(Station, PastItsLimitItTakesNoNewVisitorAndForgetsNone) {
  Booth game;
  for (std::size_t more = 2; more < rules::limit::visitors; ++more)
    game.does("Booth", "/seat " + std::to_string(1000 + more));
  EXPECT_EQ(game.attempt("Booth", "/seat 5"), "too_many_visitors");
  EXPECT_EQ(game.lesson("stranger"), "first");
  game.lesson("22");
  EXPECT_LT(game.friendliness(), 0);
}

}  // namespace
}  // namespace pataphysic::scenario
