#include "pataphysic/scenes/world/inner_lives.hpp"

#include <gmock/gmock.h>

#include "game.hpp"
#include "pataphysic/rules/slash.hpp"
#include "pataphysic/scenes/desk/grounds.hpp"
#include "pataphysic/scenes/world/hints.hpp"
#include "pataphysic/scenes/world/standing.hpp"
#include "pataphysic/scenes/world/withheld.hpp"

namespace pataphysic::scenes {
namespace {

using rules::BeingId;
using testing::ElementsAre;
using testing::Field;
using testing::Pointee;

text::Words client_words() {
  text::Words words;
  words.add(game().files.at("words/client.toml"), "client.toml");
  return words;
}

mind::Emotion emotion(std::string_view id) {
  const auto& all = game().network.emotions;
  return game().network.every_emotion().at(
      std::ranges::find_if(all, [&](const auto& one) { return one.id == id; }) - all.begin());
}

const BeingId visitor{1};
const BeingId stella{2};
const BeingId witness{3};
const BeingId an_actor{4};
const BeingId understudy{5};

link::Replica company() {
  link::Replica replica;
  replica.own.mind.who.id = visitor;
  for (const auto& [id, inhabitant] :
       {std::pair(visitor, ""), std::pair(stella, "stella"), std::pair(witness, "witness_3"),
        std::pair(an_actor, "actor"), std::pair(understudy, "understudy")})
    replica.beings[id] = {{.who = {id}, .inhabitant = inhabitant}, {.id = id}};
  return replica;
}

render::Figure figure(BeingId id, const link::Replica& replica) {
  render::Figure made;
  add_inner_life(made, replica.beings.at(id), replica, game());
  return made;
}

TEST(InnerLives, TheFaceTurnedToThePlayerTakesThePlaceOfTheOneThatAllSee) {
  link::Replica replica = company();
  const characters::Expression glad{.emotion = "joy"};
  const characters::Expression cross{.emotion = "anger"};
  replica.beings[stella].seen.expression = replica.beings[an_actor].seen.expression = glad;
  replica.own.faces = {{stella, cross}};
  EXPECT_EQ(figure(stella, replica).expression, cross);
  EXPECT_EQ(figure(an_actor, replica).expression, glad);
  EXPECT_EQ(figure(visitor, replica).expression, std::nullopt);
}

TEST(InnerLives, NothingButTheFaceGivesAwayWhoeverShowsOnlyThat) {
  const link::Replica replica = company();
  ASSERT_NE(game().inhabitants.at("witness_3").inner.constitution.personality.extraversion, 0);
  EXPECT_TRUE(figure(an_actor, replica).face_only);
  EXPECT_EQ(figure(witness, replica).extraversion, 0);
  EXPECT_NE(figure(an_actor, replica).extraversion, 0) << "a soul's gaze is part of its face";
  EXPECT_FALSE(figure(stella, replica).face_only);
  EXPECT_GT(figure(stella, replica).extraversion, 0);

  EXPECT_TRUE(gives_away(rules::Affected{{witness}, {visitor}}, replica, game()));
  EXPECT_TRUE(gives_away(rules::Regarded{{visitor}, {witness}}, replica, game()));
  EXPECT_FALSE(gives_away(rules::Affected{{visitor}, {witness}}, replica, game()));
  EXPECT_FALSE(gives_away(rules::Affected{{stella}, {visitor}}, replica, game()));
  EXPECT_FALSE(gives_away(rules::Said{{witness}}, replica, game()));
}

TEST(InnerLives, BothTwinsLookAtWhoeverTalksToOneOfThem) {
  link::Replica replica = company();
  EXPECT_EQ(figure(an_actor, replica).talking_to, 0);
  replica.own.conversation = rules::Conversation{an_actor, "actor"};
  EXPECT_EQ(figure(visitor, replica).talking_to, number(an_actor));
  EXPECT_EQ(figure(an_actor, replica).talking_to, number(visitor));
  EXPECT_EQ(figure(understudy, replica).talking_to, number(visitor));
  EXPECT_EQ(figure(stella, replica).talking_to, 0);
}

TEST(Standing, EachIsAsWideOnTheBarWhicheverModelKeepsIt) {
  const std::vector<content::Standing>& all = game().joining.standings;
  for (std::size_t rank = 0; rank < all.size(); ++rank) {
    const float place = static_cast<float>(rank) / static_cast<float>(all.size());
    EXPECT_NEAR(place_of({.inhabitant = "stella", .value = all[rank].erisa}, game()), place, 1e-5);
    EXPECT_NEAR(place_of({.inhabitant = "eva", .value = all[rank].eva}, game()), place, 1e-5);
  }
  EXPECT_NEAR(place_of({.inhabitant = "stella"}, game()), 0.5, 1e-5);
  EXPECT_NEAR(place_of({.inhabitant = "eva", .value = 1}, game()), 1, 1e-5);
}

TEST(Standing, IsListedByTheLatestMeetingAndNeverForWhoeverShowsOnlyAFace) {
  const rules::Own own{
      .regards = {
          {"eva", "warm", 0, 10}, {"actor", "warm", 0, 30}, {"gone"}, {"stella", "cool", 0, 20}}};
  EXPECT_THAT(shown_regards(own, game()), ElementsAre(Field(&rules::Regard::inhabitant, "stella"),
                                                      Field(&rules::Regard::inhabitant, "eva")));
  EXPECT_FALSE(regard_of("actor", own, game()));
  EXPECT_TRUE(regard_of("eva", own, game()));
}

TEST(Standing, IsHintedAtOnceSomeoneRemembersAndUntilTheWindowIsOpened) {
  std::set<std::string> seen{"walk", "target"};
  EXPECT_EQ(due_hint({.belongings_open = true}, seen), "");
  EXPECT_EQ(due_hint({.is_regarded = true}, seen), "standing");
  EXPECT_EQ(due_hint({.is_regarded = true, .belongings_open = true}, seen), "");
  EXPECT_EQ(due_hint({.has_belongings = true, .is_regarded = true}, seen), "gift");
}

auto saying(const char* words) { return Pointee(Field(&content::Choice::says, words)); }

TEST(Withheld, AreThoseThatOnlyAFaceOrAnItemStandsInTheWayOf) {
  const std::vector smile{emotion("joy")};
  const content::DialogueNode node{.choices = {{"Offered", {.your_face = smile}},
                                               {"Offered", {.holds = "bun"}},
                                               {"Smile", {.your_face = smile}},
                                               {"Treat", {.holds = "bun", .along = false}},
                                               {"Secret", {.marks = {"told"}, .your_face = smile}},
                                               {"Later", {.done = {"robbery"}, .holds = "bun"}},
                                               {"Friends", {.holds = "bun", .standing = {"close"}}},
                                               {"Other", {.along = false}}}};
  const rules::Conversation conversation{stella, "stella", "", {0}};
  link::Replica replica = company();
  EXPECT_THAT(withheld_choices(node, conversation, replica, game()),
              ElementsAre(saying("Smile"), saying("Treat")));
  replica.own.regards = {{"stella", "close"}};
  replica.own.quests = {{"robbery"}};
  replica.beings[stella].identity.leader = visitor;
  EXPECT_THAT(withheld_choices(node, conversation, replica, game()),
              ElementsAre(saying("Smile"), saying("Later"), saying("Friends")));
}

TEST(Withheld, SayWhatIsStillLacking) {
  const content::Choice choice{
      "", {.your_face = {emotion("joy"), emotion("pride"), emotion("relief")}, .holds = "bun"}};
  link::Replica replica = company();
  const auto needs = [&] { return what_it_needs(choice, replica, game(), client_words()); };
  rules::Seen& self = replica.beings[visitor].seen;
  self.face = emotion("pride");
  EXPECT_EQ(needs(), "Needs a cinnamon bun, and Joy, Pride or Relief on your face.");
  self.face_strength = 50;
  EXPECT_EQ(needs(), "Needs a cinnamon bun.");
  replica.own.belongings = {{"bun", 1}};
  self.face = emotion("anger");
  EXPECT_EQ(needs(), "Needs Joy, Pride or Relief on your face.");
  replica.own.conversation = rules::Conversation{.face = rules::RealFace::plain};
  self.face = emotion("joy");
  EXPECT_EQ(needs(), "Needs a broad smile on your own face.");
}

TEST(Grounds, AnImpressionQuotesThePlayerOnlyIfNoOtherWordsLeadThere) {
  content::Inhabitant them;
  them.dialogue.add(
      {.id = "hello",
       .choices = {{"Well done.", {}, "glad"}, {"Yes.", {}, "so"}, {"No.", {}, "so"}}});
  them.dialogue.add({.id = "glad", .says = "Thanks."});
  them.dialogue.add({.id = "so", .says = "I thought so."});
  const auto told = [&](rules::Contact contact, const char* what) {
    return desk::tell_of({.contact = contact, .what = what}, them, game(), client_words());
  };
  EXPECT_EQ(told(rules::Contact::talk, "glad"), "Said “Well done.”");
  EXPECT_EQ(told(rules::Contact::talk, "so"), "Was told “I thought so.”");
  EXPECT_EQ(told(rules::Contact::gift, "bun"), "Gave a cinnamon bun.");
  EXPECT_EQ(told(rules::Contact::gift, "gone"), "Gave gone.");
  EXPECT_EQ(told(rules::Contact::action, "comfort"), "Used Comfort.");
}

TEST(Grounds, TimesAndSmallNumbersReadWell) {
  EXPECT_EQ(desk::ago(100, 40, client_words()), "just now");
  EXPECT_EQ(desk::ago(0, 5400, client_words()), "90 min ago");
  EXPECT_EQ(desk::ago(0, 7 * characters::a_day + 9, client_words()), "7 days ago");
  EXPECT_EQ(desk::signed_decimal(0.0028f, 3), "+0.003");
  EXPECT_EQ(desk::signed_decimal(-0.25f, 2), "−0.25");
  EXPECT_EQ(desk::signed_decimal(-0.0001f, 3), "0");
}

TEST(Belongings, TheChatCompletesAnItemsId) {
  EXPECT_THAT(rules::complete("/give ger", rules::Role::player, {}, game()),
              ElementsAre("/give geranium"));
  EXPECT_THAT(rules::complete("/supply Ada ger", rules::Role::gm, {}, game()),
              ElementsAre("/supply Ada geranium"));
}

}  // namespace
}  // namespace pataphysic::scenes
