#include "scenarios/game.hpp"

namespace pataphysic::scenario {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

struct Three : testing::Test {
  Three() {
    for (const char* name : {"Ada", "Bo", "Cy"}) game.join(name);
  }

  void band(const std::string& host, const std::string& guest) {
    game.does(host, "/invite " + guest);
    game.does(guest, "/accept");
  }

  std::string room_of(const std::string& name) const { return game.own(name).mind.place.location; }

  void enter(const std::string& name, const std::string& location) {
    game.does(name, "/enter " + location);
    game.wait(0.1);
  }

  Game game;
};

using Parties = Three;
using Chat = Three;
using Ignoring = Three;
using Doors = Three;

TEST_F(Parties, AreJoinedOnlyByInvitationAndEndWhenOneIsLeft) {
  EXPECT_EQ(game.attempt("Bo", "/accept"), "no_invitation");
  game.does("Ada", "/invite Bo");
  game.does("Bo", "/decline Ada");
  EXPECT_EQ(game.attempt("Bo", "/accept"), "no_invitation");
  band("Ada", "Bo");
  band("Bo", "Cy");
  EXPECT_THAT(game.own("Ada").party, SizeIs(2));
  EXPECT_THAT(game.own("Ada").watched, SizeIs(2));
  EXPECT_EQ(game.attempt("Ada", "/invite Cy"), "in_another_party");
  game.does("Cy", "/leave");
  game.leave("Bo");
  game.wait(0.1);
  EXPECT_THAT(game.own("Ada").party, IsEmpty());
  EXPECT_EQ(game.attempt("Ada", "/leave"), "no_party");
}

TEST_F(Parties, HoldEight) {
  game.does("Ada", "/invite Bo");
  for (const std::string name : {"D", "E", "F", "G", "H", "I", "J"}) {
    game.join(name);
    band("Ada", name);
  }
  EXPECT_EQ(game.attempt("Ada", "/invite Cy"), "party_full");
  EXPECT_EQ(game.attempt("Bo", "/accept Ada"), "party_full");
  EXPECT_THAT(game.own("J").party, SizeIs(7));
}

TEST_F(Parties, ShareTheGrandFormsOfAid) {
  band("Ada", "Bo");
  for (const std::string name : {"Ada", "Bo", "Cy"})
    game.does("Ada", "/set " + name + " resistance 10");
  game.does("Ada", "/set Ada outer 45");
  game.does("Ada", "/cast grand_resistance_aid Ada");
  EXPECT_NEAR(game.own("Ada").mind.pools.resistance, 30, 1);
  EXPECT_NEAR(game.own("Bo").mind.pools.resistance, 30, 1);
  EXPECT_NEAR(game.own("Cy").mind.pools.resistance, 10, 1);
}

TEST_F(Parties, AloneMayHarmTheirOwnBlessing) {
  band("Ada", "Bo");
  game.does("Ada", "/bless Ada relief");
  game.does("Ada", "/manifest relief Sigh");
  EXPECT_EQ(game.attempt("Cy", "/cast stray_thought Sigh"), "not_your_blessing");
  EXPECT_EQ(game.attempt("Cy", "/act sneer Sigh"), "not_your_blessing");
  EXPECT_EQ(game.attempt("Bo", "/cast stray_thought Sigh"), "ok");
}

TEST_F(Chat, ReachesTheRoomThePartyTheWorldOrOneEar) {
  band("Ada", "Bo");
  enter("Bo", "library");
  for (const char* line : {"near", "/me bows", "/party ours", "/world all", "/whisper Bo psst"}) {
    game.does("Ada", line);
  }
  const auto heard = [&](const std::string& name) {
    std::vector<std::string> lines = game.told(name);
    std::erase_if(lines, [](const std::string& line) {
      return line.find("Ada:") == std::string::npos && line.find("Ada bows") == std::string::npos &&
             line.find("psst") == std::string::npos;
    });
    return lines;
  };
  EXPECT_THAT(heard("Bo"), testing::ElementsAre("[Party] Ada: ours", "[World] Ada: all",
                                                "Ada whispers to Bo: psst"));
  EXPECT_THAT(heard("Cy"), testing::ElementsAre("Ada: near", "* Ada bows", "[World] Ada: all"));
  EXPECT_EQ(game.attempt("Cy", "/party hello"), "no_party");
  EXPECT_EQ(game.attempt("Cy", "/whisper karl hello"), "not_online");
}

TEST_F(Ignoring, ShutsOutWordsActionsAndSpellsUntilItIsUndone) {
  game.does("Ada", "/goto Bo");
  game.does("Ada", "/act lament Bo");
  game.does("Bo", "/ignore Ada");
  const float sadness = game.emotion("Bo", "sadness");
  game.wait(3);
  EXPECT_LT(game.emotion("Bo", "sadness"), sadness);

  for (const char* line :
       {"/act praise Bo", "/cast tickle_of_the_absurd Bo", "/whisper Bo hi", "/invite Bo"}) {
    EXPECT_EQ(game.attempt("Ada", line), "not_listening") << line;
  }
  game.does("Ada", "anyone?");
  game.does("Ada", "/world anyone?");
  EXPECT_THAT(game.told("Bo"), Not(Contains(testing::HasSubstr("anyone?"))));
  EXPECT_THAT(game.told("Cy"), Contains(testing::HasSubstr("anyone?")).Times(2));

  game.leave("Bo");
  game.come_back("Bo");
  EXPECT_EQ(game.attempt("Ada", "/act praise Bo"), "not_listening");
  game.does("Bo", "/unignore Ada");
  EXPECT_EQ(game.attempt("Ada", "/act praise Bo"), "ok");
}

TEST_F(Ignoring, StillsOnesSentimentsTowardThem) {
  game.does("Ada", "/goto Bo");
  game.does("Ada", "/act squeeze_hand Bo");
  game.wait(6);
  const auto stirred_in_a_minute = [&] {
    game.does("Cy", "/stimulate Bo belonging -100");
    game.wait(60);
    return game.emotion("Bo", "belonging");
  };
  EXPECT_GT(stirred_in_a_minute(), 0.2);
  game.does("Bo", "/ignore Ada");
  EXPECT_EQ(stirred_in_a_minute(), 0);
}

TEST_F(Doors, JoinEveryLocationAndCarryTheWholeMind) {
  game.does("Ada", "/curse Ada fear");
  ASSERT_GE(game.content().locations.size(), 6U);
  for (const content::Location& location : game.content().locations) {
    for (int doors = 0; doors < 6 && room_of("Ada") != location.id; ++doors)
      enter("Ada", location.id);
    EXPECT_EQ(room_of("Ada"), location.id);
    EXPECT_EQ(game.attempt("Ada", "/enter " + location.id), "already_here");
  }
  EXPECT_EQ(game.sentiment("Ada", "Ada", "fear"), 10);
}

TEST_F(Doors, OpenToWhoeverWalksIn) {
  const content::Door& door = *game.content().locations.at("entrance").door_to("library");
  const map::Point centre = door.spot.centre();
  game.does("Ada", "/walk " + std::to_string(centre.x) + " " + std::to_string(centre.y));
  game.wait(10);
  EXPECT_EQ(room_of("Ada"), "library");
  EXPECT_FALSE(game.own("Ada").mind.place.at == centre);
  EXPECT_EQ(game.attempt("Bo", "/act praise Ada"), "nobody");
}

TEST_F(Doors, PlayStartsInTheEntranceAndWhoeverIsLeftLyingWakesInTheInfirmaryWithNothingLost) {
  EXPECT_EQ(room_of("Ada"), "entrance");
  game.does("Ada", "/set Ada level 3");
  const int experience = game.own("Ada").mind.experience;
  game.does("Ada", "/set Ada resistance 0");
  game.wait(19);
  EXPECT_EQ(room_of("Ada"), "entrance");
  game.wait(2);
  EXPECT_EQ(room_of("Ada"), "infirmary");
  EXPECT_GE(game.own("Ada").mind.experience, experience);
  EXPECT_GT(game.own("Ada").mind.pools.resistance, 60);
}

TEST_F(Three, ADescriptionIsSeenByOthersAndKept) {
  game.does("Ada", "/describe Smells faintly of chalk.");
  game.leave("Ada");
  game.come_back("Ada");
  EXPECT_EQ(game.sandbox().zone_of(game.id("Bo")).scene().identities.at(0).description.words,
            "Smells faintly of chalk.");
}

}  // namespace
}  // namespace pataphysic::scenario
