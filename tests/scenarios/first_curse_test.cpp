#include <random>

#include "pataphysic/rules/check.hpp"
#include "scenarios/game.hpp"

namespace pataphysic::scenario {
namespace {

/// Casts whichever harming pool spell the mood allows, and nothing cleverer.
void flail(Game& game, const std::string& name, const std::string& foe) {
  const rules::Own own = game.own(name);
  for (const auto* spell : open_spells(actor_of(own.mind, game.content()), game.content())) {
    if (spell->resistance >= 0 || !game.exists(foe)) continue;
    if (game.attempt(name, "/cast " + spell->id + " " + foe) == "out_of_reach") {
      game.attempt(name, "/goto " + foe);
    }
  }
  game.wait(1);
}

void take_karls_curse(Game& game, const std::string& name) {
  game.does(name, "/goto karl");
  game.does(name, "/talk karl");
  game.does(name, "/choose 1");
  game.does(name, "/choose 1");
}

TEST(FirstCurse, IsTaughtByTwoQuestsFromComfortToReport) {
  Game game;
  game.join("Ada");
  game.does("Ada", "/goto Ottilie");
  game.does("Ada", "/act comfort Ottilie");
  EXPECT_THAT(game.own("Ada").calling, testing::Contains(game.id("karl")));
  take_karls_curse(game, "Ada");
  EXPECT_EQ(game.sentiment("Ada", "Ada", "guilt"), 10);
  game.does("Ada", "/manifest guilt Grandmother");
  for (int second = 0; second < 120 && game.exists("Grandmother"); ++second) {
    flail(game, "Ada", "Grandmother");
  }
  game.does("Ada", "/goto karl");
  game.does("Ada", "/talk karl");
  EXPECT_THAT(game.told("Ada"),
              testing::IsSupersetOf({"A Kind Word: done.", "Laboratory Strength: done.",
                                     "Ada's curse of Guilt is gone.", "Ada reaches level 2."}));
}

TEST(FirstCurse, CanBeBeatenAloneByAnyPersonalityWithoutABreakDown) {
  std::mt19937 random(2009);
  for (int person = 0; person < 24; ++person) {
    // Only the ends of each trait, where the gains are largest and smallest.
    std::vector<rules::TraitValue> traits;
    for (const mind::TraitNode& trait : shipped()->network.traits) {
      const bool high = person < 2 ? person == 1 : random() % 2 == 1;
      traits.push_back({trait.id, high ? 100.0f : 0.0f});
    }
    Game game(shipped(), person);
    game.join("Ada", traits);
    take_karls_curse(game, "Ada");
    game.does("Ada", "/manifest guilt Grandmother");
    for (int second = 0; second < 90 && game.exists("Grandmother"); ++second) {
      flail(game, "Ada", "Grandmother");
    }
    EXPECT_FALSE(game.exists("Grandmother")) << "person " << person;
    EXPECT_THAT(game.all<rules::BrokeDown>(), testing::IsEmpty()) << "person " << person;
  }
}

TEST(Conversation, EndsWhenOneWalksAwayAndOffersOnlyWhatWasOffered) {
  Game game;
  game.join("Ada");
  EXPECT_EQ(game.attempt("Ada", "/choose 1"), "no_such_choice");
  EXPECT_EQ(game.attempt("Ada", "/talk Ada"), "nothing_to_say");
  game.does("Ada", "/goto karl");
  game.does("Ada", "/talk karl");
  EXPECT_EQ(game.attempt("Ada", "/choose 9"), "no_such_choice");
  game.does("Ada", "/goto Ottilie");
  EXPECT_FALSE(game.own("Ada").conversation);
  EXPECT_EQ(game.attempt("Ada", "/talk karl"), "out_of_reach");
}

TEST(Inhabitants, ShowTheirMoodsFromTheFirstTick) {
  Game game;
  game.join("Ada");
  EXPECT_LT(game.mind("Ottilie").mood.inner, -10);
  EXPECT_LT(game.mind("porter").mood.outer, -10);
  EXPECT_GT(game.mind("teresa").mood.outer, 10);
  EXPECT_GT(game.mind("student").mood.inner, 10);
  EXPECT_FALSE(game.mind("Ottilie").reasons.empty());
}

}  // namespace
}  // namespace pataphysic::scenario
