#include <algorithm>
#include <set>

#include "scenarios/game.hpp"

namespace pataphysic::scenario {
namespace {

using testing::Contains;
using testing::Each;
using testing::IsEmpty;

constexpr const char* grandmother =
    "/manifest guilt Grandmother description=Forgives you when you don't deserve it "
    "spell=\"being so unselfish that you can never repay it\" action=be_martyr "
    "line=One line=Two line=Three";

struct Curses : testing::Test {
  Curses() {
    game.join("Adam");
    game.join("Christine", "sympathy=95");
    game.does("Adam", "/curse Adam guilt");
  }

  Game game;
};

struct Grandmother : Curses {
  Grandmother() { game.does("Adam", grandmother); }

  /// With her pools kept full, as her friends would keep them.
  void christine_forgives() {
    for (int casts = 0; casts < 40 && game.exists("Grandmother"); ++casts) {
      game.does("Christine", "/set Christine energy 100");
      game.does("Christine", "/set Christine resistance 100");
      game.does_when_ready("Christine", "/cast forgive Grandmother");
    }
  }

  /// The spells and actions that she has used on someone.
  std::set<std::string> used_on(const std::string& name) {
    std::set<std::string> used;
    const auto hers = [&](const rules::Who& by, const rules::Who& on) {
      return by.name.words == "Grandmother" && on.name.words == name;
    };
    for (const auto& cast : game.all<rules::SpellCast>()) {
      if (hers(cast.caster, cast.target)) used.insert(cast.spell);
    }
    for (const auto& acted : game.all<rules::Acted>()) {
      if (hers(acted.actor, acted.target)) used.insert(acted.action);
    }
    return used;
  }
};

TEST_F(Curses, AreStrongSentimentsThatNeverFadeAndSettleAnAverageMindNearMinus26) {
  game.wait(600);
  EXPECT_EQ(game.sentiment("Adam", "Adam", "guilt"), 10);
  EXPECT_NEAR(game.mind("Adam").mood.inner, -26, 1);
  EXPECT_EQ(game.mind("Christine").mood.inner, 0);
}

TEST_F(Curses, TakeANegativeEmotionAndBlessingsAPositiveOne) {
  EXPECT_EQ(game.attempt("Adam", "/curse Christine joy"), "not_negative");
  EXPECT_EQ(game.attempt("Adam", "/bless Christine surprise"), "not_positive");
  EXPECT_EQ(game.attempt("Adam", "/curse karl fear"), "not_an_avatar");
  game.does("Adam", "/bless Christine joy 4");
  EXPECT_EQ(game.sentiment("Christine", "Christine", "joy"), 4);
}

TEST_F(Curses, OfOneEmotionDoNotPileUp) {
  game.does("Adam", "/curse Adam guilt 6");
  EXPECT_EQ(game.own("Adam").mind.enchantments.size(), 1U);
  EXPECT_EQ(game.sentiment("Adam", "Adam", "guilt"), 6);
}

TEST_F(Curses, MakeOneLivingManifestationEach) {
  EXPECT_EQ(game.attempt("Adam", "/manifest fear Dread"), "not_enchanted");
  EXPECT_EQ(game.attempt("Christine", "/manifest guilt Aunt"), "not_enchanted");
  game.does("Adam", "/manifest guilt Aunt");
  EXPECT_EQ(game.attempt("Adam", "/manifest guilt Uncle"), "already_manifest");
  EXPECT_THAT(game.told("Christine"),
              Contains("Aunt roams in the Entrance, casting True Sounding Accusation and being "
                       "martyr! Adam needs help to get rid of the trauma!"));
}

TEST_F(Grandmother, IsAnnouncedToEveryoneInThePapersWords) {
  EXPECT_THAT(game.told("Christine"),
              Contains("Grandmother roams in the Entrance, being so unselfish that you can never "
                       "repay it and being martyr! Adam needs help to get rid of the trauma!"));
}

TEST_F(Grandmother, HasMiddlingTraitsAndAStrongSentimentTowardAvatars) {
  EXPECT_THAT(game.mind("Grandmother").traits, Each(50));
  EXPECT_EQ(game.sentiment("Grandmother", "avatars", "guilt"), 10);
  EXPECT_NEAR(game.emotion("Grandmother", "guilt"), 60, 1.5);
  game.wait(20);
  EXPECT_GT(game.emotion("Grandmother", "guilt"), 70);
}

TEST(Manifestations, FeelTheirEmotionMoreTheLargerTheCrowd) {
  const auto guilt_among = [](int bystanders) {
    Game game;
    game.join("Adam");
    for (int i = 0; i < bystanders; ++i) game.join("Bystander" + std::to_string(i));
    game.does("Adam", "/curse Adam guilt");
    game.does("Adam", grandmother);
    game.wait(10);
    return game.emotion("Grandmother", "guilt");
  };
  const float among_three = guilt_among(2);
  EXPECT_GT(among_three, guilt_among(0) + 1);
  EXPECT_GT(guilt_among(6), among_three + 1);
}

TEST_F(Curses, GiveTheirActionTheNameThatTheAuthorChose) {
  game.does("Adam", "/manifest guilt Aunt action=be_martyr action_name=sighing");
  game.does("Christine", "/cast forgive Aunt");
  game.wait(12);
  EXPECT_THAT(game.told("Christine"), Contains(testing::HasSubstr("Accusation and sighing!")));
  EXPECT_THAT(game.told("Christine"), Contains("Aunt turns to Christine, sighing."));
}

TEST_F(Curses, OfSomeoneIgnoredAreNeitherHeardNorFeltButStillFightBack) {
  game.does("Christine", "/ignore Adam");
  game.does("Adam", grandmother);
  game.wait(65);
  EXPECT_EQ(game.emotion("Christine", "guilt"), 0);
  game.does("Christine", "/cast forgive Grandmother");
  game.wait(12);
  EXPECT_LT(game.own("Christine").mind.pools.resistance, 90);
  for (const char* words : {"Grandmother roams", "Grandmother: ", "so unselfish"}) {
    EXPECT_THAT(game.told("Adam"), Contains(testing::HasSubstr(words)));
    EXPECT_THAT(game.told("Christine"), testing::Not(Contains(testing::HasSubstr(words))));
  }
}

TEST_F(Grandmother, LeavesNoSentimentTowardHerself) {
  game.wait(10);
  christine_forgives();
  ASSERT_GT(game.emotion("Christine", "guilt"), 0);
  for (const char* name : {"Adam", "Christine"}) {
    EXPECT_THAT(game.own(name).mind.sentiments,
                Each(testing::Field(&rules::SentimentSeen::emotion, testing::Ne("guilt"))));
  }
}

TEST_F(Grandmother, IsNotEndedByOneCastSinceHerGuiltReturnsToward60) {
  game.does("Christine", "/cast forgive Grandmother");
  EXPECT_NEAR(game.emotion("Grandmother", "guilt"), 48, 1.5);
  game.leave("Adam");
  game.leave("Christine");
  game.wait(400);
  game.come_back("Christine");
  EXPECT_NEAR(game.emotion("Grandmother", "guilt"), 60, 1.5);
}

TEST_F(Grandmother, RoamsSpreadsHerGuiltAndCallsOutOnceAMinute) {
  const map::Point born = game.mind("Grandmother").place.at;
  game.wait(170);
  EXPECT_NE(game.mind("Grandmother").place.at, born);
  EXPECT_GT(game.emotion("Christine", "guilt"), 2);
  EXPECT_THAT(used_on("Christine"), IsEmpty());

  std::vector<std::string> lines;
  for (const rules::Said& said : game.all<rules::Said>()) {
    if (said.speaker.name.words == "Grandmother") lines.push_back(said.text.words);
  }
  EXPECT_EQ(lines.size(), 3U);
  EXPECT_THAT(lines, Each(testing::AnyOf("One", "Two", "Three")));
}

TEST_F(Grandmother, TurnsOnWhoeverCastsAtHerWithHerSpellHerActionAndBothDrains) {
  game.does("Christine", "/cast forgive Grandmother");
  game.wait(12);
  EXPECT_THAT(used_on("Christine"),
              testing::IsSupersetOf({"true_sounding_accusation", "be_martyr",
                                     "focussed_resistance_drain", "focussed_energy_drain"}));
  EXPECT_THAT(used_on("Adam"), IsEmpty());
  EXPECT_LT(game.own("Christine").mind.pools.resistance, 90);
}

TEST_F(Grandmother, FallsWhenHerGuiltIsForgivenAndTakesTheCurseWithHer) {
  christine_forgives();
  ASSERT_FALSE(game.exists("Grandmother"));
  EXPECT_EQ(game.all<rules::Vanquished>().at(0).way, rules::Way::emotion);
  EXPECT_EQ(game.sentiment("Adam", "Adam", "guilt"), 0);
  EXPECT_THAT(game.own("Adam").mind.enchantments, IsEmpty());
  EXPECT_GT(game.own("Christine").mind.experience, 0);
}

TEST_F(Grandmother, FallsWhenHerResistanceIsGone) {
  for (int second = 0; second < 200 && game.exists("Grandmother"); ++second) {
    for (const std::string value : {"outer -45", "energy 100", "resistance 100"}) {
      game.does("Adam", "/set Adam " + value);
    }
    game.attempt("Adam", "/cast grand_focussed_aggression Grandmother");
    game.attempt("Adam", "/cast focussed_aggression Grandmother");
    game.wait(1);
  }
  ASSERT_FALSE(game.exists("Grandmother"));
  EXPECT_EQ(game.all<rules::Vanquished>().at(0).way, rules::Way::resistance);
  EXPECT_EQ(game.sentiment("Adam", "Adam", "guilt"), 0);
}

TEST_F(Grandmother, OutlivesACrashAndLiftsTheCurseOfAnAuthorWhoIsAway) {
  game.crash();
  game.come_back("Christine");
  ASSERT_TRUE(game.exists("Grandmother"));
  christine_forgives();
  game.crash();
  game.come_back("Adam");
  EXPECT_FALSE(game.exists("Grandmother"));
  EXPECT_THAT(game.own("Adam").mind.enchantments, IsEmpty());
  EXPECT_EQ(game.sentiment("Adam", "Adam", "guilt"), 0);
}

TEST_F(Grandmother, CanBeDrainedWithNoEnergyLeftSoTwoDepressedMindsDoNotStall) {
  game.does("Adam", "/set Adam inner -50");
  game.does("Adam", "/set Adam resistance 50");
  game.does("Adam", "/set Adam energy 0");
  game.does("Adam", "/cast focussed_resistance_drain Grandmother");
  game.does("Adam", "/cast focussed_energy_drain Grandmother");
  const rules::Pools hers = game.mind("Grandmother").pools;
  EXPECT_LT(hers.resistance, hers.resistance_size - 4);
  EXPECT_GT(game.own("Adam").mind.pools.resistance, 52);
  EXPECT_GT(game.own("Adam").mind.pools.energy, 5);
}

TEST_F(Grandmother, IsMovedWeaklyByAffectiveActions) {
  game.does("Christine", "/goto Grandmother");
  game.does("Christine", "/act make_excuses Grandmother");
  const auto effects = game.all<rules::Affected>();
  const auto first = std::ranges::find(effects, "make_excuses", &rules::Affected::through);
  ASSERT_NE(first, effects.end());
  EXPECT_NEAR(first->emotions.at(0).amount, -4.5 * 0.4, 1e-4);
}

TEST(Blessings, AreAnnouncedCastTheirSpellOnThoseNearAndAreTheirAuthorsToEnd) {
  Game game;
  game.join("Emil");
  game.join("Stranger");
  game.does("Emil", "/bless Emil joy");
  game.does("Emil", "/manifest joy Summer");
  EXPECT_THAT(game.told("Stranger"),
              Contains("Emil has blessed us! Summer casts Sunlight in a Jar and Compliment in "
                       "Entrance!"));
  EXPECT_EQ(game.attempt("Stranger", "/cast stray_thought Summer"), "not_your_blessing");
  game.wait(20);
  EXPECT_GT(game.emotion("Stranger", "joy"), 4);
  game.does("Emil", "/set Emil outer -20");
  EXPECT_EQ(game.attempt("Emil", "/cast focussed_aggression Summer"), "ok");
}

TEST(Blessings, TakeOnlyAKindlyAction) {
  Game game;
  game.join("Emil");
  game.does("Emil", "/bless Emil joy");
  EXPECT_EQ(game.attempt("Emil", "/manifest joy Summer action=mock"), "unkindly_action");
  EXPECT_EQ(game.attempt("Emil", "/manifest joy Summer action=praise"), "ok");
}

}  // namespace
}  // namespace pataphysic::scenario
