// The inhabitants and things that ship, as players meet them.

#include "scenarios/game.hpp"

namespace pataphysic::scenario {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

struct Acquaintances : testing::Test {
  /// Both have taken Karl's curse, so that he has no more business with them.
  Acquaintances() {
    for (const char* name : {"Ada", "Bo"}) {
      game.join(name);
      for (const char* line : {"/goto karl", "/talk karl", "/choose 1", "/choose 1"}) {
        game.does(name, line);
      }
      for (const char* line : {"/manifest guilt It", "/set It resistance 0", "/talk karl"}) {
        game.does(name, line);
      }
      for (const char* line : {"/goto teresa", "/talk teresa", "/choose 1"}) game.does(name, line);
    }
  }

  void does_to(const std::string& name, const std::string& deed, const std::string& whom) {
    game.does(name, "/goto " + whom);
    game.does_when_ready(name, deed + " " + whom);
  }

  void set_mood(const std::string& whose, int inner, int outer) {
    game.does("Ada", "/set " + whose + " inner " + std::to_string(inner));
    game.does("Ada", "/set " + whose + " outer " + std::to_string(outer));
  }

  std::string opening(const std::string& name, const std::string& whom) {
    does_to(name, "/talk", whom);
    return game.own(name).conversation.value().node;
  }

  /// The nodes that the choices on offer lead to.
  std::vector<std::string> offers(const std::string& name, const std::string& whom) {
    const auto& node = game.content().inhabitants.at(whom).dialogue.at(opening(name, whom));
    const rules::Conversation conversation = game.own(name).conversation.value();
    std::vector<std::string> nodes;
    nodes.reserve(conversation.offered.size());
    for (const int place : conversation.offered) nodes.push_back(node.choices.at(place).next);
    return nodes;
  }

  Game game;
};

TEST_F(Acquaintances, KarlAndTeresaOpenAccordingToTheirOwnMoods) {
  EXPECT_EQ(opening("Ada", "karl"), "again");
  set_mood("karl", -40, 0);
  EXPECT_EQ(opening("Ada", "karl"), "rattled");

  EXPECT_EQ(opening("Ada", "teresa"), "hello");
  set_mood("teresa", -40, 0);
  EXPECT_EQ(opening("Ada", "teresa"), "flat");
  set_mood("teresa", 0, -40);
  EXPECT_EQ(opening("Ada", "teresa"), "cross");
}

TEST_F(Acquaintances, KarlAndTeresaOfferChoicesAccordingToThePlayersMood) {
  set_mood("Ada", -40, 0);
  set_mood("Bo", 0, -40);
  EXPECT_THAT(offers("Ada", "karl"), ElementsAre("offer", "magic", "use", ""));
  EXPECT_THAT(offers("Bo", "karl"), ElementsAre("offer", "magic", "quarrel", ""));
  EXPECT_THAT(offers("Ada", "teresa"), ElementsAre("actions", "sentiments", "parcel", ""));
  EXPECT_THAT(offers("Bo", "teresa"), ElementsAre("actions", "sentiments", "noted", ""));
}

TEST_F(Acquaintances, KarlAndTeresaAnswerToTheSentimentsOnBothSides) {
  for (const char* whom : {"karl", "teresa"}) {
    does_to("Ada", "/act squeeze_hand", whom);
    does_to("Ada", "/act squeeze_hand", whom);
    game.wait(5);
    EXPECT_EQ(opening("Ada", whom), "fond") << whom;
    EXPECT_THAT(offers("Ada", whom), Not(Contains("mutual"))) << whom;
  }

  // What they confide stirs Belonging in the listener, and that settles on them.
  for (int talks = 0; talks < 3; ++talks) {
    does_to("Ada", "/talk", "karl");
    game.does("Ada", "/choose 2");
  }
  EXPECT_THAT(offers("Ada", "karl"), Contains("mutual"));
  for (int talks = 0; talks < 3; ++talks) {
    set_mood("teresa", -40, 0);
    set_mood("Ada", -40, 0);
    does_to("Ada", "/talk", "teresa");
    game.does("Ada", "/choose 2");
  }
  set_mood("teresa", 0, 0);
  EXPECT_THAT(offers("Ada", "teresa"), Contains("mutual"));
}

TEST_F(Acquaintances, KarlTreatsTwoPlayersAsEachHasTreatedHim) {
  for (int times = 0; times < 2; ++times) {
    does_to("Ada", "/act squeeze_hand", "karl");
    does_to("Bo", "/act provoke", "karl");
  }
  game.wait(5);
  set_mood("karl", 0, 0);
  EXPECT_EQ(opening("Ada", "karl"), "fond");
  EXPECT_EQ(opening("Bo", "karl"), "wary");
}

TEST_F(Acquaintances, TheLecternWarnsOfACurseAndThenCastsItOnce) {
  game.does("Ada", "/enter library");
  game.wait(0.1);
  game.does("Ada", "/examine lectern");
  EXPECT_THAT(game.own("Ada").mind.enchantments, IsEmpty());
  for (const char* line :
       {"/examine lectern", "/manifest fear It", "/set It resistance 0", "/examine lectern"}) {
    game.does("Ada", line);
  }
  EXPECT_THAT(game.own("Ada").mind.enchantments, IsEmpty());
}

TEST(Friends, WhoArriveTogetherCanEachComfortOttilieAndApologiseToBosse) {
  for (const double pause_s : {0.0, 1.0, 3.0}) {
    Game game;
    const std::vector<std::string> friends{"Ada", "Bo", "Cy", "Di"};
    for (const std::string& name : friends) game.join(name);
    for (const auto& [action, whom] :
         {std::pair("comfort ", "mourner"), {"apologise ", "porter"}}) {
      for (const std::string& name : friends) game.does(name, std::string("/goto ") + whom);
      for (const std::string& name : friends) {
        game.does(name, std::string("/goto ") + whom);
        EXPECT_EQ(game.attempt(name, std::string("/act ") + action + whom), "ok")
            << name << ", " << whom << ", " << pause_s << " s apart";
        game.wait(pause_s);
      }
    }
  }
}

}  // namespace
}  // namespace pataphysic::scenario
