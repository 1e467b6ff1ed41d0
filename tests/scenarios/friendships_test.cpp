// ERISA, in Stella and Max, and what they do about it.

#include <algorithm>
#include <array>

#include "scenarios/visits.hpp"

namespace pataphysic::scenario {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Ge;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Le;
using testing::Not;

/// What reading a line and choosing an answer might take, three times over.
constexpr int exchange_s = 20;

class Acquainted : public Game {
 public:
  explicit Acquainted(std::string inhabitant) : them_(std::move(inhabitant)) {
    join("Ada");
    talk(*this, "Ada", them_);
  }

  /// Of the tone "kind", "mild", "tease" or "cruel", on each topic in turn.
  void remark(const std::string& tone) {
    constexpr std::array topics{"board", "gossip", "party", "song"};
    const std::string topic = topics.at(remarks_++ % topics.size());
    talk(*this, "Ada", them_, {"topics", topic, topic + "_" + tone});
  }

  /// Gives the minutes that it took, or an hour.
  double keep_on_until(const std::string& tone, const std::string& wanted) {
    int seconds = 0;
    for (; standing() != wanted && seconds < 3600; seconds += exchange_s) {
      wait(exchange_s);
      remark(tone);
    }
    does("Ada", "/choose 0");
    return seconds / 60.0;
  }

  std::string standing() const { return regard(*this, "Ada", them_).standing; }
  float value() const { return regard(*this, "Ada", them_).value; }
  float apart() const {
    const std::string& name = content().inhabitants.at(them_).name;
    return distance(own("Ada").mind.place.at, sighted(name).value().place.at);
  }

 private:
  std::string them_;
  std::size_t remarks_ = 0;
};

TEST(Friendship, TeasingTellsOnMaxAloneAndSmallKindnessOnStellaAlone) {
  const auto after_four = [](const std::string& them, const std::string& tone) {
    Acquainted game(them);
    for (int remark = 0; remark < 4; ++remark) game.remark(tone);
    return game.value();
  };
  EXPECT_LT(after_four("max", "tease"), 0);
  EXPECT_EQ(after_four("stella", "tease"), 0);
  EXPECT_EQ(after_four("max", "mild"), 0);
  EXPECT_GT(after_four("stella", "mild"), 0);
  EXPECT_LT(after_four("max", "cruel"), after_four("stella", "cruel"));
}

TEST(Friendship, GoodTermsTakeMinutesOfTalkAndFastFriendshipSeveralTimesAsLong) {
  Acquainted game("stella");
  EXPECT_THAT(game.keep_on_until("kind", "warm"), AllOf(Ge(2), Le(6)));
  EXPECT_EQ(talk(game, "Ada", "stella"), "present");
  EXPECT_EQ(held(game, "Ada", "wine"), 1);
  EXPECT_NE(talk(game, "Ada", "stella"), "present");
  EXPECT_THAT(game.keep_on_until("kind", "close"), AllOf(Ge(5), Le(20)));
}

TEST(Friendship, StellaHidesWhatHurtsAndMaxWhatPleases) {
  const auto share_shown = [](const std::string& them, const std::string& tone) {
    Acquainted game(them);
    game.remark(tone);
    const std::vector<rules::Appraised> all = game.all<rules::Appraised>();
    const auto last =
        std::ranges::find(all.rbegin(), all.rend(), "erisa", &rules::Appraised::model);
    return face(game, "Ada", them).intensity / last->felt.intensity;
  };
  EXPECT_LT(share_shown("stella", "cruel"), 0.5);
  EXPECT_GT(share_shown("stella", "kind"), 0.9);
  EXPECT_LT(share_shown("max", "kind"), 0.5);
  EXPECT_GT(share_shown("max", "cruel"), 0.9);
}

TEST(Friendship, WhatCanBeSaidDependsOnTheAvatarsFace) {
  Acquainted game("max");
  game.does("Ada", "/calm Ada");
  talk(game, "Ada", "max", {"faces"});
  EXPECT_EQ(ways_on(game, "Ada"), Words{"topics"});
  for (const auto& [emotion, way] :
       {std::pair{"joy", "smiled"}, {"sadness", "drooped"}, {"anger", "glared"}}) {
    game.does("Ada", "/calm Ada");
    game.does("Ada", std::string("/stimulate Ada ") + emotion + " 20");
    game.wait(1);
    talk(game, "Ada", "max", {"faces"});
    EXPECT_EQ(ways_on(game, "Ada"), (Words{way, "topics"}));
  }
}

TEST(Friendship, ASmileThatComesWhileTalkingOpensItsAnswerAndRenumbersNoOther) {
  Acquainted game("max");
  game.does("Ada", "/calm Ada");
  talk(game, "Ada", "max", {"faces"});
  game.does("Ada", "/stimulate Ada joy 20");
  game.wait(1);
  EXPECT_EQ(ways_on(game, "Ada"), (Words{"topics", "smiled"}));
}

TEST(Friendship, WhileACameraSeesThePlayerOnlyTheirOwnSmileOpensTheHappyAnswers) {
  for (const char* them : {"stella", "max"}) {
    Acquainted game(them);
    game.does("Ada", "/calm Ada");
    game.does("Ada", "/stimulate Ada joy 20");
    game.wait(1);
    talk(game, "Ada", them);
    game.does("Ada", "/face plain");
    answer(game, "Ada", {"faces"});
    EXPECT_EQ(ways_on(game, "Ada"), Words{"topics"});

    game.does("Ada", "/calm Ada");
    game.does("Ada", "/face smile");
    EXPECT_EQ(ways_on(game, "Ada"), (Words{"topics", "smiled"}));
    answer(game, "Ada", {"topics", "party"});
    // Nobody need hold a smile while they look for the key.
    game.does("Ada", "/face plain");
    const float before = game.value();
    answer(game, "Ada", {"smiled"});
    EXPECT_GT(game.value(), before);
  }
}

TEST(Friendship, TheFacesThatACameraCannotTellStayTheAvatars) {
  Acquainted game("max");
  game.does("Ada", "/calm Ada");
  game.does("Ada", "/stimulate Ada sadness 20");
  game.wait(1);
  talk(game, "Ada", "max");
  game.does("Ada", "/face plain");
  answer(game, "Ada", {"faces"});
  EXPECT_EQ(ways_on(game, "Ada"), (Words{"drooped", "topics"}));
}

TEST(Friendship, ARealSmileEndsWithItsConversation) {
  Acquainted game("max");
  game.does("Ada", "/calm Ada");
  game.does("Ada", "/face smile");
  game.does("Ada", "/choose 0");
  EXPECT_EQ(game.attempt("Ada", "/face smile"), "not_talking");
  talk(game, "Ada", "max", {"faces"});
  EXPECT_EQ(ways_on(game, "Ada"), Words{"topics"});
}

TEST(Friendship, AStudyCanHaveRealSmilesCountForNothing) {
  Game game(shipped_with({"models/joining.toml: smile = []"}));
  game.join("Ada");
  talk(game, "Ada", "max", {"faces"});
  game.does("Ada", "/face smile");
  EXPECT_EQ(ways_on(game, "Ada"), Words{"topics"});
}

TEST(Friendship, TimeAsACompanionCountsAndTimeInTheSameRoomDoesNot) {
  Acquainted game("max");
  game.remark("kind");
  const float at_first = game.value();
  const int stretch_s = 3 * game.content().joining.together_s + 2;
  game.wait(stretch_s);
  EXPECT_LE(game.value(), at_first);
  talk(game, "Ada", "max", {"joins"});
  game.wait(stretch_s);
  EXPECT_NEAR(game.value(), 4 * at_first, at_first / 10);
}

TEST(Reaction, AFriendComesUpToCheerYouAndAStrangerDoesNot) {
  Acquainted game("stella");
  const auto cheers_after_a_sad_minute = [&] {
    game.does("Ada", "/choose 0");
    game.does("Ada", "/curse Ada sadness");
    game.wait(60);
    game.does("Ada", "/lift Ada");
    return std::ranges::count_if(game.all<rules::Acted>(), [&](const rules::Acted& act) {
      return act.actor.id == game.id("stella") && act.target.id == game.id("Ada");
    });
  };
  EXPECT_EQ(cheers_after_a_sad_minute(), 0);
  game.keep_on_until("kind", "warm");
  EXPECT_GT(cheers_after_a_sad_minute(), 0);
}

TEST(Reaction, OnCoolTermsMaxKeepsAwayAndWillNotJoin) {
  Acquainted game("max");
  game.keep_on_until("cruel", "cool");
  talk(game, "Ada", "max");
  EXPECT_THAT(ways_on(game, "Ada"), AllOf(Contains("refuses"), Not(Contains("joins"))));
  EXPECT_EQ(game.attempt("Ada", "/recruit max"), "will_not_join");
  game.does("Ada", "/choose 0");
  float furthest = 0;
  for (int second = 0; second < 30; ++second) {
    game.wait(1);
    furthest = std::max(furthest, game.apart());
  }
  EXPECT_GE(furthest, game.content().joining.avoid_reach - 0.5f);
  EXPECT_THAT(game.told("Ada"), Contains(HasSubstr("stand somewhere else")));
}

TEST(Reaction, ACompanionWalksOutAtDaggersDrawn) {
  Acquainted game("max");
  answer(game, "Ada", {"joins"});
  EXPECT_THAT(game.keep_on_until("cruel", "hostile"), Le(20));
  EXPECT_THAT(game.all<rules::Parted>(), IsEmpty());
  game.wait(30);
  EXPECT_THAT(game.all<rules::Parted>(), testing::SizeIs(1));
  EXPECT_THAT(game.told("Ada"), Contains(HasSubstr("deleting myself")));
}

TEST(Reaction, ACompanionRemarksOnARoomThatSwaysThem) {
  Acquainted game("max");
  answer(game, "Ada", {"joins", ""});
  const auto complaint = Contains(HasSubstr("anything down here"));
  game.wait(60);
  EXPECT_THAT(game.told("Ada"), Not(complaint));
  game.does("Ada", "/teleport @cellar");
  game.wait(120);
  EXPECT_THAT(game.told("Ada"), complaint);
}

}  // namespace
}  // namespace pataphysic::scenario
