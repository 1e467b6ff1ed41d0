// Inhabitants who remember, from a real server to the researcher's tables.

#include <map>
#include <memory>
#include <optional>

#include <gmock/gmock.h>

#include "e2e/participant.hpp"
#include "e2e/player.hpp"
#include "support/columns.hpp"
#include "support/state_folder.hpp"

namespace pataphysic::support {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Words = std::vector<std::string>;

std::string lab(Words words) {
  words.insert(words.begin(), program("pataphysic-lab"));
  const Finished finished = run(words);
  if (finished.status != 0) throw std::runtime_error(finished.errors);
  return finished.output;
}

/// By inhabitant.
std::map<std::string, double> regards_of(Bot& bot) {
  std::map<std::string, double> values;
  const Json regards = bot.order("/look")["regards"];
  for (const Json& regard : regards) values[regard["inhabitant"]] = regard["value"];
  return values;
}

/// Gwen is a game master. Ada and Bo have consented, and are A1 and A2.
class Remembering : public testing::Test {
 protected:
  Remembering() {
    for (Bot* bot : {&*gwen, &*ada, &*bo}) bot->order("/create traits");
    ada->order("/consent yes");
    bo->order("/consent yes");
  }

  /// The item that an inhabitant likes most, or least.
  std::string gift_for(const std::string& inhabitant, bool liked) const {
    std::vector<content::Taste> tastes = content->inhabitants.at(inhabitant).inner.gifts;
    std::erase_if(tastes, [](const content::Taste& taste) { return taste.item.empty(); });
    std::ranges::stable_sort(tastes, {}, &content::Taste::liking);
    return (liked ? tastes.back() : tastes.front()).item;
  }

  /// Inhabitants walk about, so it may take more than one try.
  void do_beside(Bot& bot, const std::string& name, const std::string& inhabitant,
                 const std::string& deed) {
    ASSERT_TRUE(eventually([&] {
      gwen->order("/send " + name + " " + inhabitant);
      return bot.why(deed + " " + inhabitant) == "ok";
    })) << deed;
  }

  void give(Bot& bot, const std::string& name, const std::string& inhabitant, bool liked) {
    const std::string item = gift_for(inhabitant, liked);
    gwen->order("/supply " + name + " " + item);
    do_beside(bot, name, inhabitant, "/give " + item);
    gifts.push_back((name == "Ada" ? "A1|" : "A2|") + content->inhabitants.at(inhabitant).name +
                    "|" + item + "|1");
  }

  void restart() {
    ASSERT_EQ(server.stop(), 0);
    server.start();
    gwen.emplace(server, "Gwen", existing);
    ada.emplace(server, "Ada", existing);
    bo.emplace(server, "Bo", existing);
  }

  void finish() {
    ASSERT_EQ(server.stop(), 0);
    lab({"export", server.state(), "--out", folder / "tables"});
  }

  std::string table(const std::string& name) const {
    return files::read(folder / "tables" / (name + ".csv"));
  }

  const Server& with_a_game_master() const {
    server.add_account("Gwen", "gm");
    return server;
  }

  std::shared_ptr<const content::Content> content =
      content::load(files::read_data(files::default_data()));
  TempDir folder;
  Server server;
  std::optional<Bot> gwen{std::in_place, with_a_game_master(), "Gwen", existing};
  std::optional<Bot> ada{std::in_place, server, "Ada"};
  std::optional<Bot> bo{std::in_place, server, "Bo"};
  Words gifts;
};

TEST_F(Remembering, TheTablesKeepAStationsVisitorsApartAndHoldEachRealSmile) {
  Person booth(server, "Booth", "station");
  booth.order("/consent yes");
  for (const char* visitor : {"17", "stranger", "stranger", "4", "17"}) {
    booth.order(std::string("/seat ") + visitor);
    do_beside(booth, "Booth", "eva", "/talk");
  }
  Person unasked(server, "Kiosk", "station");
  unasked.order("/seat 98765");
  do_beside(*ada, "Ada", "eva", "/talk");
  ada->order("/face smile");
  finish();

  EXPECT_THAT(files_holding(folder / "tables", "visitor=98765"), IsEmpty());
  EXPECT_THAT(files_holding(folder / "tables", "visitor=17"),
              testing::UnorderedElementsAre("commands.csv", "events.csv"));
  EXPECT_THAT(cells_of(table("episodes"), "person visitor episode"),
              ElementsAre("A3|17|1", "A3|-1|1", "A3|-1|1", "A3|4|1", "A3|17|2", "A1||1"));
  EXPECT_THAT(cells_of(table("commands"), "command what"), Contains("show_face|smile"));
  EXPECT_THAT(replay(server.sessions().back()).output, HasSubstr("hashes match"));
}

TEST_F(Remembering, TwoPlayersAreRememberedApartAcrossARestartAndTheTablesSaySo) {
  // Ada is good to Eva and Stella and bad to Max, and Bo is the other way about.
  const std::map<std::string, bool> adas_friends{{"eva", true}, {"max", false}, {"stella", true}};
  for (const auto& [inhabitant, is_adas] : adas_friends) {
    give(*ada, "Ada", inhabitant, is_adas);
    give(*bo, "Bo", inhabitant, !is_adas);
  }
  const std::map<std::string, double> adas = regards_of(*ada);
  const std::map<std::string, double> bos = regards_of(*bo);

  restart();
  for (const auto& [inhabitant, is_adas] : adas_friends) {
    EXPECT_GT(adas.at(inhabitant) * (is_adas ? 1 : -1), 0) << inhabitant;
    EXPECT_LT(bos.at(inhabitant) * (is_adas ? 1 : -1), 0) << inhabitant;
    EXPECT_NEAR(regards_of(*ada).at(inhabitant) / adas.at(inhabitant), 1, 0.01);
    EXPECT_NEAR(regards_of(*bo).at(inhabitant) / bos.at(inhabitant), 1, 0.01);
  }
  gwen->order("/elapse Ada 3");
  EXPECT_LT(regards_of(*ada).at("eva"), 0.7 * adas.at("eva"));
  EXPECT_NEAR(regards_of(*bo).at("eva") / bos.at("eva"), 1, 0.01);
  do_beside(*ada, "Ada", "eva", "/talk");
  give(*ada, "Ada", "eva", true);
  const double at_last = regards_of(*ada).at("eva");
  finish();

  for (const fs::path& session : server.sessions()) {
    EXPECT_THAT(replay(session).output, HasSubstr("hashes match"));
    const Json hashes = Json::parse(lab({"replay", session, "--json"}))["hashes"];
    EXPECT_EQ(hashes["reproduced"], hashes["total"]);
  }
  EXPECT_EQ(cells_of(table("gifts"), "giver receiver item simulated"), gifts);
  EXPECT_THAT(cells_of(table("episodes"), "person inhabitant episode contacts simulated"),
              ElementsAre("A1|eva|1|1|1", "A2|eva|1|1|1", "A1|eva|2|2|1"));
  EXPECT_NEAR(numbers_of(table("episodes"), "friendliness_after").back(), at_last, 0.01);
  Words felt = cells_of(table("appraisals"), "model person inhabitant contact emotion");
  std::erase_if(felt, [](const std::string& row) { return row.starts_with("soul"); });
  EXPECT_THAT(felt, ElementsAre("eva|A1|eva|gift|gratitude", "eva|A2|eva|gift|anger",
                                "erisa|A1|max|gift|anger", "erisa|A2|max|gift|gratitude",
                                "erisa|A1|stella|gift|gratitude", "erisa|A2|stella|gift|anger",
                                "eva|A1|eva|meeting|", "eva|A1|eva|gift|gratitude"));
  const std::vector<double> values = numbers_of(table("relationships"), "value");
  ASSERT_EQ(values.size(), felt.size());
  EXPECT_NEAR(values[2] / adas.at("max"), 1, 0.01);
  EXPECT_NEAR(values[5] / bos.at("stella"), 1, 0.01);
  EXPECT_THAT(cells_of(table("participants"), "person simulated"), ElementsAre("A1|1", "A2|1"));

  lab({"report", server.state(), "--out", folder / "report.html"});
  EXPECT_THAT(files::read(folder / "report.html"),
              AllOf(HasSubstr("SIMULATED DATA"), HasSubstr("Stella: ERISA's relationship")));
  EXPECT_THAT(lab({"log", server.state(), "--kind", "appraised"}),
              HasSubstr("by A2, and feels anger"));
}

TEST_F(Remembering, APlayerIsShownTheirOwnSideAndAGameMasterTheGrounds) {
  give(*ada, "Ada", "eva", true);
  give(*bo, "Bo", "eva", false);
  do_beside(*ada, "Ada", "eva", "/talk");
  EXPECT_TRUE(ada->see("Eva").at(0)["face"]["intensity"].is_number());
  EXPECT_EQ(ada->hear("gave")["item"], gift_for("eva", true));
  EXPECT_EQ(ada->heard("appraised", ""), 0);
  EXPECT_FALSE(ada->order("/mind").contains("grounds"));
  const Json mind = gwen->order("/mind eva");
  EXPECT_TRUE(mind["inner"].is_number());
  EXPECT_TRUE(mind["inner_life"]["mood_type"].is_string());
  EXPECT_THAT(column(mind["grounds"], "/avatar/name/words"), ElementsAre("Ada", "Bo"));

  const Json feed = gwen->order("/feed")["feed"];
  EXPECT_EQ(std::ranges::count(column(feed, "/event/kind"), "appraised"), 2);
  const Json memory = ada->order("/mydata")["avatars"].at(0)["remembered_by"].at(0);
  EXPECT_EQ(memory["inhabitant"], "eva");
  EXPECT_EQ(memory["episodes"].size(), 2);
  EXPECT_EQ(memory["impressions"].at(0)["what"], gift_for("eva", true));
}

TEST_F(Remembering, AGiftPassesBetweenAvatarsAndAWhatIfFollowsIt) {
  gwen->order("/supply Ada coffee");
  gwen->order("/send Ada Bo");
  ada->order("/give coffee Bo");
  EXPECT_THAT(ada->order("/look")["belongings"], IsEmpty());
  EXPECT_THAT(column(bo->order("/look")["belongings"], "/item"), ElementsAre("coffee"));
  bo->order("/use coffee");
  give(*ada, "Ada", "eva", true);
  finish();
  EXPECT_EQ(cells_of(table("gifts"), "person receiver receiver_kind").at(0), "A1|A2|person");

  const Json findings = Json::parse(lab({"replay", server.sessions().back(), "--json", "--set",
                                         "models/eva.toml: effect_scale = 0.001"}));
  EXPECT_EQ(findings["commands"]["refused"], 0);
  EXPECT_EQ(findings["counts"]["regarded"], (Json{{"recorded", 1}, {"what_if", 0}}));
  EXPECT_THAT(column(findings["avatars"]["listed"], "/simulated"), Each(true));
}

TEST(Simulated, IsWhoeverABotHasPlayedAndNobodyElse) {
  Server server;
  const auto consent = [&](const std::string& name) {
    auto player = std::make_unique<Player>(server, name, Bot::Account::make);
    player->client.send(rules::Consent{true});
    EXPECT_EQ(player->outcome(), "ok");
    player->enter();
    return player;
  };
  const auto ada = consent("Ada");
  const auto bo = consent("Bo");
  Bot(server, "Bo", existing).order("Beep");
  Player again(server, "Bo", existing);
  again.client.send(rules::Say{rules::plain("It is me again")});
  ASSERT_EQ(again.outcome(), "ok");
  ASSERT_EQ(server.stop(), 0);

  std::vector<Json> lines = event_log(server);
  std::erase_if(lines, [](const Json& record) {
    return record["kind"] != "said" || record["who"].is_null() ||
           record["speaker"]["id"] != record["who"];
  });
  EXPECT_THAT(column(lines, "/simulated"), ElementsAre(true, true));
  const TempDir folder;
  lab({"export", server.state(), "--out", folder / "tables"});
  EXPECT_THAT(cells_of(files::read(folder / "tables/participants.csv"), "person simulated"),
              ElementsAre("A1|0", "A2|1"));
  EXPECT_THAT(cells_of(files::read(folder / "tables/minds.csv"), "person simulated"),
              AllOf(Contains("A1|0"), Not(Contains("A2|0"))));
}

TEST(Simulated, AParticipantsAnswersAreMarkedAndTheirMemoriesKeptBackUntilTheEnd) {
  const TrialFile trial("group_size = 1\nblock_minutes = 5\nbefore = ['form']");
  Server server({"--study", trial.path()});
  Participant ada(server, "Ada", invite_to(server, trial.path()));
  for (const char* line : {"/consent yes age=30", "/answer form q1=3 words=Fine", "/create traits"})
    ada.order(line);
  ada.await("playing");
  EXPECT_FALSE(ada.order("/mydata")["avatars"].at(0).contains("remembered_by"));
  ada.order("/quit");
  EXPECT_TRUE(ada.order("/mydata")["avatars"].at(0).contains("remembered_by"));
  ASSERT_EQ(server.stop(), 0);

  const TempDir folder;
  lab({"export", server.state(), "--out", folder.path()});
  for (const char* name :
       {"participants.csv", "groups.csv", "blocks.csv", "responses.csv", "open_answers.csv"})
    EXPECT_THAT(cells_of(files::read(folder / name), "simulated"), ElementsAre("1")) << name;
}

}  // namespace
}  // namespace pataphysic::support
