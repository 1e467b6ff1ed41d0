#include <algorithm>

#include "pataphysic/rules/check.hpp"
#include "scenarios/game.hpp"

namespace pataphysic::scenario {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

struct Friends : testing::Test {
  Friends() {
    game.join("Ada");
    game.join("Bo");
    game.does("Ada", "/goto Bo");
  }

  void set_mood(const std::string& name, int inner, int outer) {
    game.does(name, "/set " + name + " inner " + std::to_string(inner));
    game.does(name, "/set " + name + " outer " + std::to_string(outer));
  }

  std::vector<std::string> pool_spells(int inner, int outer) {
    set_mood("Ada", inner, outer);
    const rules::Own own = game.own("Ada");
    std::vector<std::string> ids;
    for (const auto* spell : open_spells(actor_of(own.mind, game.content()), game.content())) {
      if (!spell->aptitude) ids.push_back(spell->id);
    }
    return ids;
  }

  /// What Ada's pools gain in two seconds at this mood.
  rules::Pools regained(int inner, int outer) {
    set_mood("Ada", inner, outer);
    game.does("Ada", "/set Ada energy 10");
    game.does("Ada", "/set Ada resistance 10");
    const rules::Pools before = game.own("Ada").mind.pools;
    game.wait(2);
    const rules::Pools after = game.own("Ada").mind.pools;
    return {.resistance = after.resistance - before.resistance,
            .energy = after.energy - before.energy};
  }

  Game game;
};

using Comfort = Friends;
using Actions = Friends;
using Spells = Friends;
using Pools = Friends;

TEST_F(Comfort, NeedsActiveSadnessInTheTarget) {
  EXPECT_EQ(game.attempt("Ada", "/act comfort Bo"), "target_does_not_feel");
  game.does("Ada", "/stimulate Bo sadness 5");
  EXPECT_EQ(game.attempt("Ada", "/act comfort Bo"), "ok");
}

TEST_F(Comfort, IsRefusedWhileTheActorIsFurious) {
  game.does("Ada", "/stimulate Bo sadness 20");
  set_mood("Ada", 0, -45);
  EXPECT_EQ(game.attempt("Ada", "/act comfort Bo"), "wrong_mood");
  set_mood("Ada", 0, -25);
  EXPECT_EQ(game.attempt("Ada", "/act comfort Bo"), "ok");
}

TEST_F(Comfort, LowersSadnessAndAnguishAndSoLiftsTheMood) {
  game.does("Ada", "/stimulate Bo sadness 15");
  game.does("Ada", "/stimulate Bo anguish 10");
  const float inner = game.mind("Bo").mood.inner;
  game.does("Ada", "/act comfort Bo");
  EXPECT_NEAR(game.emotion("Bo", "sadness"), 10, 0.2);
  EXPECT_NEAR(game.emotion("Bo", "anguish"), 6, 0.2);
  EXPECT_NEAR(game.mind("Bo").mood.inner, inner + 16, 0.5);
}

TEST_F(Actions, CheerUpAndCalmDownNeedATargetInANegativeMoodSpace) {
  EXPECT_EQ(game.attempt("Ada", "/act cheer_up Bo"), "target_mood");
  EXPECT_EQ(game.attempt("Ada", "/act calm_down Bo"), "target_mood");
  set_mood("Bo", -40, -40);
  EXPECT_EQ(game.attempt("Ada", "/act cheer_up Bo"), "ok");
  EXPECT_EQ(game.attempt("Ada", "/act calm_down Bo"), "ok");
}

TEST_F(Actions, AreForAnotherCharacterWithinReachAndCostNoEnergy) {
  EXPECT_EQ(game.attempt("Ada", "/act praise Ada"), "not_yourself");
  EXPECT_EQ(game.attempt("Ada", "/act praise Nobody"), "nobody");
  EXPECT_EQ(game.attempt("Ada", "/act praise porter"), "out_of_reach");
  set_mood("Ada", -45, 0);
  game.does("Ada", "/set Ada energy 0");
  EXPECT_EQ(game.attempt("Ada", "/act praise Bo"), "ok");
  EXPECT_EQ(game.attempt("Ada", "/act praise Bo"), "cooling_down");
}

TEST_F(Actions, StartAtStrengthOneAndLoseTheirOwnAmountEachSecond) {
  game.does("Ada", "/act squeeze_hand Bo");
  std::vector<float> strengths;
  for (int second = 0; second < 7; ++second) {
    for (const auto& action : game.own("Bo").mind.actions) strengths.push_back(action.strength);
    game.wait(1);
  }
  const auto near = [](float value) { return testing::FloatNear(value, 1e-4f); };
  EXPECT_THAT(strengths, ElementsAre(near(1), near(0.8f), near(0.6f), near(0.4f), near(0.2f)));

  std::vector<float> amounts;
  for (const rules::Affected& effect : game.all<rules::Affected>()) {
    if (effect.being.name.words == "Bo") amounts.push_back(effect.emotions.at(0).amount);
  }
  EXPECT_THAT(amounts, ElementsAre(near(2), near(1.6f), near(1.2f), near(0.8f), near(0.4f)));
}

TEST_F(Actions, CountForLessEachTimeTheyAreRepeatedOnOneTarget) {
  for (int time = 0; time < 50; ++time) game.does_when_ready("Ada", "/act praise Bo");
  std::vector<float> potencies;
  for (const rules::Acted& acted : game.all<rules::Acted>()) {
    if (acted.actor.name.words == "Ada") potencies.push_back(acted.potency);
  }
  ASSERT_EQ(potencies.size(), 50U);
  EXPECT_EQ(potencies.front(), 1);
  EXPECT_EQ(std::ranges::adjacent_find(potencies, std::less_equal{}), potencies.end());

  game.does_when_ready("Ada", "/act thank Bo");
  EXPECT_EQ(game.all<rules::Acted>().back().potency, 1);
}

TEST_F(Actions, StayWornThinThroughALogout) {
  game.does("Ada", "/act praise Bo");
  game.leave("Bo");
  game.come_back("Bo");
  game.does_when_ready("Ada", "/act praise Bo");
  EXPECT_LT(game.all<rules::Acted>().back().potency, 0.75f);
}

TEST_F(Actions, LeaveASentimentTowardTheActorAndAReasonThatNamesThem) {
  game.does("Ada", "/act squeeze_hand Bo");
  game.wait(6);
  EXPECT_NEAR(game.sentiment("Bo", "Ada", "belonging"), 0.02 * 6, 1e-3);
  const rules::ReasonSeen reason = game.own("Bo").mind.reasons.at(0);
  EXPECT_EQ(reason.who.words, "Ada");
  EXPECT_EQ(reason.what, "Squeeze hand");
  EXPECT_EQ(reason.emotion, "belonging");
}

TEST_F(Spells, OfThePoolAreGatedByMood) {
  EXPECT_THAT(pool_spells(0, 0), ElementsAre("stray_thought"));
  EXPECT_THAT(pool_spells(0, -20), ElementsAre("focussed_aggression"));
  EXPECT_THAT(pool_spells(0, -45), ElementsAre("focussed_aggression", "grand_focussed_aggression"));
  EXPECT_THAT(pool_spells(-20, 0),
              ElementsAre("focussed_resistance_drain", "focussed_energy_drain"));
  EXPECT_THAT(pool_spells(-45, 0),
              ElementsAre("focussed_resistance_drain", "focussed_energy_drain",
                          "grand_focussed_resistance_drain", "grand_focussed_energy_drain"));
  EXPECT_THAT(pool_spells(0, 20), ElementsAre("energy_rush", "resistance_aid"));
  EXPECT_THAT(pool_spells(0, 45), ElementsAre("energy_rush", "resistance_aid", "grand_energy_rush",
                                              "grand_resistance_aid"));
  EXPECT_THAT(pool_spells(20, 0), ElementsAre("energy_rush", "resistance_aid", "still_centre"));
  EXPECT_THAT(pool_spells(45, 0),
              ElementsAre("energy_rush", "resistance_aid", "still_centre", "halo_of_calm"));
  EXPECT_EQ(game.attempt("Ada", "/cast grand_energy_rush Bo"), "wrong_mood");
}

TEST_F(Spells, ThatHarmAreForManifestationsOnly) {
  game.does("Ada", "/teach Ada wet_net_of_tears");
  for (const std::string target : {"Ada", "Bo", "karl"}) {
    EXPECT_EQ(game.attempt("Ada", "/cast stray_thought " + target), "not_a_manifestation");
    EXPECT_EQ(game.attempt("Ada", "/cast wet_net_of_tears " + target), "not_a_manifestation");
  }
}

TEST_F(Spells, ThatAreBenevolentGoOnOneselfOrOthersAndCostEnergy) {
  set_mood("Ada", 0, 20);
  game.does("Ada", "/set Bo resistance 10");
  game.does("Ada", "/cast resistance_aid Bo");
  EXPECT_NEAR(game.own("Bo").mind.pools.resistance, 24, 0.5);
  EXPECT_NEAR(game.own("Ada").mind.pools.energy, 90, 0.5);
  EXPECT_EQ(game.attempt("Ada", "/cast energy_rush Ada"), "ok");
  game.wait(5);
  game.does("Ada", "/set Ada energy 1");
  EXPECT_EQ(game.attempt("Ada", "/cast resistance_aid Bo"), "not_enough_energy");
}

TEST_F(Spells, OfEmotionAreLearntByPersonalityOneAtEachLevel) {
  game.join("Cy", "depression=100 anxiety=99 emotionality=95 sympathy=90");
  EXPECT_THAT(game.own("Cy").mind.learnt, ElementsAre("dull_pain"));
  EXPECT_EQ(game.attempt("Cy", "/cast forgive Cy"), "not_learnt");
  game.does("Ada", "/set Cy level 4");
  EXPECT_THAT(game.own("Cy").mind.learnt,
              ElementsAre("dull_pain", "wet_net_of_tears", "cold_ripple_of_fear", "forgive"));
  EXPECT_THAT(game.told("Cy"), Contains("Cy learns Forgive."));
  game.does("Ada", "/set Cy level 10");
  EXPECT_EQ(game.own("Cy").mind.learnt.size(), 10U);
}

TEST_F(Spells, DullPainLowersAnguishAndForgiveLowersGuilt) {
  for (const auto& [spell, emotion] : {std::pair{"dull_pain", "anguish"}, {"forgive", "guilt"}}) {
    game.does("Ada", std::string("/teach Ada ") + spell);
    game.does("Ada", std::string("/stimulate Bo ") + emotion + " 20");
    game.does("Ada", std::string("/cast ") + spell + " Bo");
    EXPECT_NEAR(game.emotion("Bo", emotion), 8, 0.2);
  }
  EXPECT_THAT(game.own("Ada").mind.learnt,
              UnorderedElementsAre("tickle_of_the_absurd", "dull_pain", "forgive"));
}

TEST_F(Pools, ResistanceReturnsFasterTheHigherTheInnerMoodAndNotAtAllWhenDepressed) {
  EXPECT_EQ(regained(-40, 0).resistance, 0);
  float slower = 0;
  for (const int inner : {-20, 0, 20, 45}) {
    const float gained = regained(inner, 0).resistance;
    EXPECT_GT(gained, slower) << inner;
    slower = gained;
  }
}

TEST_F(Pools, EnergyReturnsSlowestAtTheMiddleOfTheOuterScale) {
  const float trickle = regained(0, 0).energy;
  EXPECT_GT(trickle, 0);
  EXPECT_GT(regained(0, 20).energy, trickle);
  EXPECT_GT(regained(0, 45).energy, regained(0, 20).energy);
  EXPECT_NEAR(regained(0, -45).energy, regained(0, 45).energy, 0.01);
  EXPECT_EQ(regained(-45, 0).energy, 0);
  EXPECT_GT(regained(-45, -45).energy, trickle);
}

TEST_F(Pools, GrowWithExperienceAndAreCappedAtTheirSize) {
  const rules::Pools small = game.own("Ada").mind.pools;
  game.does("Ada", "/set Ada level 5");
  game.does("Ada", "/set Ada energy 9999");
  const rules::Pools large = game.own("Ada").mind.pools;
  EXPECT_GT(large.resistance_size, small.resistance_size);
  EXPECT_GT(large.energy_size, small.energy_size);
  EXPECT_EQ(large.energy, large.energy_size);
}

TEST_F(Pools, AtZeroResistanceAnAvatarCannotActUntilAFriendBringsItRound) {
  EXPECT_EQ(game.attempt("Ada", "/act bring_round Bo"), "target_not_broken_down");
  game.does("Ada", "/set Bo resistance 0");
  EXPECT_EQ(game.attempt("Bo", "/act praise Ada"), "broken_down");
  EXPECT_EQ(game.attempt("Bo", "/cast tickle_of_the_absurd Bo"), "broken_down");
  EXPECT_EQ(game.attempt("Bo", "/goto karl"), "broken_down");
  game.does("Ada", "/act bring_round Bo");
  EXPECT_NEAR(game.own("Bo").mind.pools.resistance, 50, 1);
  EXPECT_EQ(game.attempt("Bo", "/act praise Ada"), "ok");
}

}  // namespace
}  // namespace pataphysic::scenario
