// Every command in every role, against the table in docs/roles.md.

#include <set>

#include <gmock/gmock.h>

#include "e2e/player.hpp"
#include "pataphysic/protocol/json.hpp"
#include "pataphysic/rules/slash.hpp"

namespace pataphysic::support {
namespace {

/// Who may give a command, and what the others are told.
struct Gate {
  std::set<std::string> roles;
  std::string refusal;
  bool is_power = true;
};

const Gate anyone{{"player", "station", "researcher", "gm", "admin"}, "", false};
const Gate station{{"station", "admin"}, "needs_station", false};
const Gate staff{{"researcher", "gm", "admin"}, "needs_staff"};
const Gate gm{{"gm", "admin"}, "needs_game_master"};
const Gate researcher{{"researcher", "admin"}, "needs_researcher"};
const Gate admin{{"admin"}, "needs_admin"};

struct Row {
  std::variant<std::string, rules::Command> asked;  ///< A command, where no line gives it.
  Gate gate = anyone;
  std::string outcome = "ok";  ///< For those who may.
};

/// Tess gives these in turn. Vic, a player, and Boss, an admin, are with her, and Otto is offline.
std::vector<Row> table() {
  return {{rules::Command(rules::KeepDraft{{.digits = std::string(120, '0')}})},
          {"/create traits"},
          {rules::Command(rules::Steer{})},
          {"/consent yes"},
          {"/look"},
          {"/who"},
          {"/mind"},
          {"/say Hello"},
          {"/me waves"},
          {"/world Hello"},
          {"/whisper Vic Hello"},
          {"/party Hello", anyone, "no_party"},
          {"/invite Vic"},
          {"/accept", anyone, "no_invitation"},
          {"/decline", anyone, "no_invitation"},
          {"/leave", anyone, "no_party"},
          {"/walk 15.5 12"},
          {"/goto Vic"},
          {"/target Vic"},
          {"/act praise Vic"},
          {"/cast stray_thought Vic", anyone, "not_a_manifestation"},
          {"/manifest guilt Aunt", anyone, "not_enchanted"},
          {"/talk Vic", anyone, "nothing_to_say"},
          {"/choose 1", anyone, "no_such_choice"},
          {"/face smile", anyone, "not_talking"},
          {"/seat nobody", station},
          {"/examine piano", anyone, "not_here"},
          {"/enter entrance", anyone, "already_here"},
          {"/recruit Vic", anyone, "will_not_join"},
          {"/dismiss Vic", anyone, "not_your_companion"},
          {"/give coffee Vic", anyone, "not_held"},
          {"/use coffee", anyone, "not_held"},
          {"/ignore Vic"},
          {"/unignore Vic"},
          {"/describe Tall"},
          {"/dress hair=1"},
          {"/form closed"},
          {"/retire Vic", anyone, "not_your_name"},
          {"/myself", anyone, "nothing_lent"},
          {"/answer mood", anyone, "not_a_participant"},
          {"/quit", anyone, "not_a_participant"},
          {"/mydata"},
          {"/erase Vic", anyone, "not_your_account"},
          {"/stop"},
          {"/unburden", anyone, "bears_none"},
          {"/report Vic Too quiet"},

          {"/survey", staff},
          {"/watch on", staff},
          {"/watch off", staff},
          {"/feed hello", staff},
          {"/mark begin Trial", staff},
          {"/unseen", staff},
          {"/teleport Vic", staff},
          {"/seen", staff},

          {"/mind Vic", gm},
          {"/watch on Vic", gm},
          {"/preview Vic guilt", gm},
          {"/curse Vic guilt", gm},
          {"/bless Vic joy", gm},
          {"/lift Vic", gm},
          {"/lift Vic", gm, "bears_none"},
          {"/stimulate Vic joy 5", gm},
          {"/teach Vic forgive", gm},
          {"/supply Vic coffee", gm},
          {"/elapse Vic 3", gm},
          {"/set Vic level 2", gm},
          {"/calm Vic", gm},
          {"/hand Vic reveller", gm},
          {"/send Vic @cellar", gm},
          {"/summon Vic", gm},
          {"/library", gm},
          {"/author fear Moth", gm},
          {"/spawn Moth", gm},
          {"/as Moth Boo", gm},
          {"/possess Moth", gm},
          {"/release", gm},
          {"/remove Moth", gm},
          {"/discard Moth", gm},
          {"/pause", gm},
          {"/resume", gm},
          {"/reset", gm},
          {"/narrate It rains.", gm},
          {"/confide Vic It is your fault.", gm},
          {"/reload", gm},
          {"/start curse_story bearer=Vic forgiver=Boss helper=Tess", gm},
          {"/excuse Boss", gm},
          {"/scenario stop", gm},
          {"/mute Vic", gm},
          {"/unmute Vic", gm},
          {"/ban Otto", gm},
          {"/unban Otto", gm},
          {"/redact Vic", gm},
          {"/rename Vic Victor", gm},
          {"/kick Victor", gm},
          {"/history", gm},
          {"/pleas", gm},
          {"/close 1", gm},

          {"/studies", researcher},
          {"/enrol unheard_of", researcher, "unknown_study"},
          {"/observe 9", researcher, "not_playing"},
          {"/note All quiet", researcher},
          {"/group 9 hold", researcher, "not_playing"},
          {"/playback pause", researcher, "not_a_recording"},

          {"/accounts", admin},
          {"/role Otto gm", admin},
          {"/invitation", admin},
          {"/password Otto", admin},
          {"/audit", admin}};
}

rules::Command command_of(const Row& row, const content::Content& content) {
  const auto* line = std::get_if<std::string>(&row.asked);
  return line ? std::get<rules::Command>(rules::parse_line(*line, content))
              : std::get<rules::Command>(row.asked);
}

TEST(TableOfRights, HasEveryCommandThatThereIsAndEveryWayToTypeOne) {
  const auto content = content::load(files::read_data(files::default_data()));
  std::set<std::size_t> kinds;
  std::set<std::string> typed{"/help", "/quests", "/diary"};  // These never reach the server.
  for (const Row& row : table()) {
    kinds.insert(command_of(row, *content).index());
    if (const auto* line = std::get_if<std::string>(&row.asked)) {
      typed.insert(line->substr(0, line->find(' ')));
    }
  }
  EXPECT_EQ(kinds.size(), std::variant_size_v<rules::Command>);
  for (const auto& [usage, meaning] : rules::help(rules::Role::admin, *content)) {
    EXPECT_TRUE(typed.contains(usage.substr(0, usage.find(' ')))) << usage;
  }
}

class EveryCommand : public testing::TestWithParam<std::string> {};

/// Such as "curse needs_game_master".
std::string use(const Json& kind, const std::string& why) {
  return kind.get<std::string>() + ' ' + (why.empty() ? "ok" : why);
}

TEST_P(EveryCommand, IsCarriedOutOrRefusedAndEachPowerIsAuditedAndMarkedInTheLog) {
  const std::string& role = GetParam();
  Server server;
  Person boss(server, "Boss", "admin");
  Person vic(server, "Vic");
  vic.order("/describe Rude");
  server.add_account("Otto", "player");
  server.add_account("Tess", role);
  Player tess(server, "Tess", Bot::Account::existing);

  std::vector<std::string> powers;
  for (const Row& row : table()) {
    const rules::Command command = command_of(row, *tess.client.content());
    const Json kind = protocol::to_json(command).at("kind").get<std::string>();
    const std::string expected = row.gate.roles.contains(role) ? row.outcome : row.gate.refusal;
    tess.client.send(command);
    const auto reply = tess.await<protocol::Reply>();
    EXPECT_EQ(reply.refused ? reply.refused->why : "ok", expected) << kind;
    if (row.gate.is_power) powers.push_back(use(kind, expected));
  }
  if (!gm.roles.contains(role)) {
    const Json mind = vic.order("/mind");
    EXPECT_EQ(mind["level"], 1);
    EXPECT_EQ(mind["name"], "Vic");
  }

  std::vector<std::string> audited;
  const Json audit = boss.order("/audit tess")["audit"];
  for (const Json& entry : audit) {
    if (entry["account"] != "Tess" || !entry["scenario"].get<std::string>().empty()) continue;
    EXPECT_EQ(entry["role"], role);
    audited.push_back(use(entry["command"], entry["refusal"]));
  }
  EXPECT_EQ(audited, powers);

  ASSERT_EQ(server.stop(), 0);
  powers.emplace_back("read_audit ok");
  std::vector<std::string> marked;
  for (const Json& record : event_log(server)) {
    if (record["kind"] != "command" || !record.contains("power") || record.contains("scenario")) {
      continue;
    }
    marked.push_back(use(record["command"]["kind"], record.value("why", "")));
  }
  EXPECT_EQ(marked, powers);
}

INSTANTIATE_TEST_SUITE_P(Roles, EveryCommand, testing::ValuesIn(anyone.roles),
                         [](const auto& role) { return role.param; });

}  // namespace
}  // namespace pataphysic::support
