#include <algorithm>

#include "pataphysic/map/movement.hpp"
#include "scenarios/game.hpp"

namespace pataphysic::scenario {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

struct Fighters : testing::Test {
  Fighters() {
    for (const char* name : {"Ada", "Bo", "Cy"}) game.join(name);
  }

  void set(const std::string& name, const std::string& value) {
    game.does(name, "/set " + name + " " + value);
  }

  void walk(const std::string& name, map::Point to) {
    game.does(name, "/walk " + std::to_string(to.x) + " " + std::to_string(to.y));
  }

  /// Whom the manifestation goes for in the next three seconds.
  std::string next_victim(const std::string& name) {
    const auto before = std::ssize(game.all<rules::SpellCast>());
    for (int second = 0; second < 3; ++second) {
      for (const char* each : {"Ada", "Bo", "Cy"}) set(each, "resistance 100");
      game.wait(1);
    }
    const auto casts = game.all<rules::SpellCast>();
    const auto found = std::find_if(casts.begin() + before, casts.end(), [&](const auto& cast) {
      return cast.caster.name.words == name;
    });
    return found == casts.end() ? "" : found->target.name.words;
  }

  void finish(const std::string& by, const std::string& name) {
    game.does(by, "/set \"" + name + "\" resistance 1");
    set(by, "outer -20");
    game.does_when_ready(by, "/cast focussed_aggression " + name);
  }

  Game game;
};

struct Compound : Fighters {
  Compound() {
    game.does("Ada", "/curse Ada shame");
    game.does("Ada", "/manifest shame It");
  }
};

using Singles = Fighters;

TEST_F(Compound, GoesForTheGreatestThreatUnlessItIsTaunted) {
  game.does("Ada", "/cast stray_thought It");
  EXPECT_EQ(next_victim("It"), "Ada");
  set("Bo", "outer -45");
  game.does("Bo", "/cast grand_focussed_aggression It");
  EXPECT_EQ(next_victim("It"), "Bo");
  set("Cy", "inner 25");
  game.does("Cy", "/cast still_centre It");
  EXPECT_EQ(next_victim("It"), "Cy");
}

TEST_F(Compound, LosesItsBlowsOnAShieldFirst) {
  set("Ada", "inner 48");
  game.does("Ada", "/cast halo_of_calm Ada");
  game.does("Ada", "/cast still_centre It");
  float taken = 0;
  for (int tick = 0; tick < 200 && game.own("Ada").mind.pools.shield > 0; ++tick) {
    taken = 100 - game.own("Ada").mind.pools.resistance;
    game.wait(rules::tick_s);
  }
  EXPECT_EQ(taken, 0);
  EXPECT_EQ(game.own("Ada").mind.pools.shield, 0);
  // Only what was left of the last blow has come through.
  const auto blows = game.all<rules::Affected>();
  EXPECT_EQ(std::ranges::count_if(blows,
                                  [&](const rules::Affected& blow) {
                                    return blow.being.id == game.id("Ada") && blow.resistance < 0;
                                  }),
            1);
}

TEST_F(Compound, SharesExperienceAmongThoseWhoHelpedHealersIncluded) {
  game.does("Ada", "/cast stray_thought It");
  set("Ada", "resistance 50");
  set("Bo", "outer 25");
  game.does("Bo", "/cast resistance_aid Ada");
  finish("Ada", "It");
  EXPECT_EQ(game.own("Ada").mind.experience, 75);
  EXPECT_EQ(game.own("Bo").mind.experience, 75);
  EXPECT_EQ(game.own("Cy").mind.experience, 0);
}

TEST_F(Compound, ChasesThenGivesUpAndGoesHome) {
  const map::Point home = game.own("Ada").mind.place.at;
  set("Ada", "level 10");
  set("Ada", "resistance 999");
  game.does("Ada", "/cast stray_thought It");
  walk("Ada", home + map::Point{0, 7});
  game.wait(4);
  EXPECT_LT(distance(game.mind("It").place.at, game.own("Ada").mind.place.at), 3.5);
  EXPECT_GT(distance(game.mind("It").place.at, home), 3);

  game.does("Ada", "/enter library");
  game.wait(30);
  EXPECT_LT(distance(game.mind("It").place.at, home), 5.5);
  EXPECT_EQ(next_victim("It"), "");
}

TEST_F(Compound, GrowsFiercerTheLongerAFightLasts) {
  game.does("Ada", "/cast stray_thought It");
  for (int second = 0; second < 25; ++second) {
    set("Ada", "resistance 100");
    game.does("Ada", "/set It energy 200");
    game.wait(0.9);
  }
  std::vector<float> blows;
  for (const rules::Affected& effect : game.all<rules::Affected>()) {
    if (effect.by.name.words == "It" && effect.resistance < 0) blows.push_back(-effect.resistance);
  }
  ASSERT_GE(blows.size(), 3U);
  EXPECT_GT(blows.back(), blows.front() * 1.3f);
}

TEST_F(Compound, IsFoughtByABlessingsManifestation) {
  game.does("Bo", "/bless Bo pride");
  game.does("Bo", "/manifest pride Champion");
  game.does("Ada", "/cast stray_thought It");
  EXPECT_EQ(next_victim("Champion"), "It");
}

/// Two places within a spell's reach of each other, with a wall between them.
std::pair<map::Point, map::Point> either_side_of_a_wall(const map::Map& map) {
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      const map::Point here{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f};
      for (const map::Point step : {map::Point{6, 0}, map::Point{0, 6}}) {
        const auto hidden = [&](map::Point from) { return !in_sight(map, from, here + step); };
        const map::Point aside{step.y / 4, step.x / 4};
        if (can_stand(map, here) && can_stand(map, here + step) && hidden(here) &&
            hidden(here + aside) && hidden(here - aside) && find_path(map, here, here + step)) {
          return {here, here + step};
        }
      }
    }
  }
  throw std::logic_error("this map has no such wall");
}

TEST_F(Fighters, AManifestationFindsItsWayAroundAWall) {
  const map::Map& library = game.content().locations.at("library").map;
  const auto [lair, refuge] = either_side_of_a_wall(library);
  set("Ada", "level 10");
  game.does("Ada", "/enter library");
  game.wait(0.1);
  walk("Ada", lair);
  game.wait(15);
  set("Ada", "level 1");
  game.does("Ada", "/curse Ada shame");
  game.does("Ada", "/manifest shame It");
  set("Ada", "level 10");
  set("Ada", "resistance 999");
  game.does("Ada", "/cast stray_thought It");
  walk("Ada", refuge);
  game.wait(9);
  EXPECT_EQ(game.own("Ada").mind.place.at, refuge);
  EXPECT_TRUE(in_sight(library, game.mind("It").place.at, refuge));
  EXPECT_LT(distance(game.mind("It").place.at, refuge), 3);
}

TEST_F(Singles, BreakOutOfEachNegativeEmotionAndTakeSomeOfItWithoutMovingTheMood) {
  for (const mind::EmotionNode& node : game.content().network.emotions) {
    Game alone;
    alone.join("Ada");
    alone.does("Ada", "/stimulate Ada " + node.id + " 70");
    const mind::Mood mood = alone.own("Ada").mind.mood;
    alone.wait(0.9);
    const bool negative = node.valence == mind::Valence::negative;
    ASSERT_THAT(alone.all<rules::BrokeOut>(), SizeIs(negative ? 1 : 0)) << node.id;
    if (!negative) continue;
    EXPECT_NEAR(alone.emotion("Ada", node.id), 40, 6) << node.id;
    EXPECT_NEAR(std::abs(alone.own("Ada").mind.mood.inner), std::abs(mood.inner), 6);
  }
}

TEST_F(Singles, HaveTheirNamesAndNeedAVeryHighEmotion) {
  game.does("Cy", "/stimulate Cy fear 55");
  game.does("Ada", "/stimulate Ada anguish 70");
  game.does("Bo", "/stimulate Bo sadness 70");
  game.wait(1);
  EXPECT_THAT(game.told("Cy"),
              testing::IsSupersetOf({"The Anguish Abomination breaks out of Ada's Anguish!",
                                     "The Sail of Sorrow breaks out of Bo's Sadness!"}));
  EXPECT_THAT(game.all<rules::BrokeOut>(), SizeIs(2));
}

TEST_F(Singles, CastAtWhoeverPassesAndFadeWhenLeftAloneSoThereIsNoEpidemic) {
  game.does("Ada", "/stimulate Ada sadness 70");
  game.wait(1);
  EXPECT_NE(next_victim("Sail of Sorrow"), "");
  game.wait(80);
  EXPECT_TRUE(game.exists("Sail of Sorrow"));
  EXPECT_THAT(game.all<rules::Faded>(), IsEmpty());
  game.wait(300);
  EXPECT_EQ(game.all<rules::Faded>().size(), game.all<rules::BrokeOut>().size());
}

TEST_F(Singles, GiveNoExperienceToWhoeverLeavesThatPartyAfterTheyBreakOut) {
  game.does("Ada", "/invite Bo");
  game.does("Bo", "/accept");
  game.does("Ada", "/stimulate Ada anguish 70");
  game.wait(1);
  game.does("Bo", "/leave");
  finish("Bo", "Anguish Abomination");
  ASSERT_THAT(game.all<rules::Vanquished>(), SizeIs(1));
  EXPECT_EQ(game.own("Bo").mind.experience, 0);
}

TEST_F(Singles, GiveNoExperienceToThePartyTheyCameFrom) {
  game.does("Ada", "/invite Bo");
  game.does("Bo", "/accept");
  game.does("Ada", "/stimulate Ada anguish 70");
  game.wait(1);
  for (const std::string name : {"Ada", "Bo", "Cy"}) {
    set(name, "outer -20");
    game.does(name, "/cast focussed_aggression Anguish Abomination");
  }
  finish("Cy", "Anguish Abomination");
  EXPECT_EQ(game.own("Ada").mind.experience, 0);
  EXPECT_EQ(game.own("Bo").mind.experience, 0);
  EXPECT_GT(game.own("Cy").mind.experience, 0);
}

TEST_F(Singles, DoNotBreakOutOfSomeoneWhoIsFillingInAForm) {
  game.does("Ada", "/form open");
  game.does("Ada", "/stimulate Ada guilt 90");
  game.wait(5);
  EXPECT_THAT(game.all<rules::BrokeOut>(), IsEmpty());
  game.does("Ada", "/goto Bo");
  game.wait(1);
  EXPECT_THAT(game.all<rules::BrokeOut>(), SizeIs(1));
}

}  // namespace
}  // namespace pataphysic::scenario
