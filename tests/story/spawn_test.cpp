#include "story/newcomer.hpp"

namespace pataphysic::scenario {
namespace {

TEST(AllContent, EveryRoomIsEnteredAndEveryoneAndEverythingInItAnswers) {
  Game game;
  Newcomer ada(game, "Ada");
  for (const content::Location& room : game.content().locations) {
    ada.go_to(room.id);
    game.wait(30);
    for (const content::Inhabitant& inhabitant : game.content().inhabitants) {
      if (inhabitant.location != room.id) continue;
      EXPECT_EQ(game.attempt("Ada", "/goto " + inhabitant.id), "ok") << inhabitant.id;
      EXPECT_EQ(game.attempt("Ada", "/talk " + inhabitant.id), "ok") << inhabitant.id;
    }
    for (const content::Thing& thing : room.things) {
      EXPECT_EQ(game.attempt("Ada", "/examine " + thing.id), "ok") << thing.id;
    }
  }
  EXPECT_THAT(game.all<rules::Acted>(), testing::Not(testing::IsEmpty()));
}

TEST(AllContent, EveryStagedManifestationComesOnAndFallsInTheStory) {
  Game game;
  Newcomer(game, "Ada").play_until();
  std::vector<std::string> fallen;
  for (const rules::Vanquished& event : game.all<rules::Vanquished>()) {
    fallen.push_back(event.manifestation.name.words);
  }
  for (const content::Staged& staged : game.content().staged) {
    EXPECT_THAT(fallen, testing::Contains(staged.name));
  }
}

TEST(AllContent, TheWebBlessesWhoeverComesBackToIt) {
  Game game;
  Newcomer ada(game, "Ada");
  ada.play_until();
  ada.go_to("cellar");
  game.does("Ada", "/examine web");
  EXPECT_THAT(game.own("Ada").mind.enchantments,
              testing::Contains(testing::Field(&rules::Enchantment::emotion, "belonging")));
}

TEST(AllContent, EveryCurseAndBlessingIsWrittenIntoTheWorldAndSpreadsItsEmotion) {
  for (const mind::EmotionNode& emotion : shipped()->network.emotions) {
    if (emotion.valence == mind::Valence::neutral) continue;
    Game game;
    game.join("Ada");
    game.join("Bo");
    const bool curse = emotion.valence == mind::Valence::negative;
    game.does("Ada", (curse ? "/curse Ada " : "/bless Ada ") + emotion.id);
    game.does("Ada", "/manifest " + emotion.id + " It");
    game.wait(game.content().tuning.manifestations.exclaim_every_s + 1);
    EXPECT_TRUE(game.exists("It")) << emotion.id;
    EXPECT_GT(game.emotion("Bo", emotion.id), 0) << emotion.id;
  }
}

}  // namespace
}  // namespace pataphysic::scenario
