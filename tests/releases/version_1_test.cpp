// What the programs stored when every format was of version 1. It must open, whole, for ever: when
// one of these fails, write a migration, and leave version_1/ as it is.

#include <array>

#include <gmock/gmock.h>

#include "pataphysic/settings/file.hpp"
#include "support/bot.hpp"
#include "support/columns.hpp"
#include "support/state_folder.hpp"

namespace pataphysic::support {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

const fs::path kept = RELEASES "/version_1";

Finished lab(std::vector<std::string> words) {
  words.insert(words.begin(), program("pataphysic-lab"));
  return run(words);
}

/// A server on a copy of the kept state.
class Version1 : public testing::Test {
 protected:
  Version1() {
    server.stop();
    fs::remove_all(server.state());
    fs::copy(kept / "state", server.state(), fs::copy_options::recursive);
    server.start();
  }

  fs::path session() const { return server.sessions().front(); }

  Server server;
  TempDir folder;
};

TEST_F(Version1, AnAvatarComesBackWithAllThatItHad) {
  Bot asa(server, "Åsa", existing);
  const Json mind = asa.order("/mind");
  EXPECT_EQ(mind["level"], 3);
  EXPECT_EQ(mind["zone"], "entrance");
  EXPECT_EQ(mind["traits"]["anger"], 13);
  EXPECT_THAT(mind["spells"], Contains("forgive"));
  EXPECT_THAT(column(mind["sentiments"], "/emotion"), Contains("guilt"));
  const Json look = asa.order("/look");
  EXPECT_THAT(column(look["belongings"], "/item"), ElementsAre("coffee"));
  EXPECT_THAT(column(look["regards"], "/inhabitant"), ElementsAre("eva", "stella"));
  EXPECT_THAT(look["ignored"], ElementsAre("Bo"));
  EXPECT_EQ(asa.see("Åsa").at(0)["description"], "Tall, and \"thinking\".");
}

TEST_F(Version1, TheWorldComesBackWithItsManifestationsLibraryPleasAndSanctions) {
  Bot gwen(server, "Gwen", existing);
  gwen.order("/teleport Aunt Agda");
  ASSERT_TRUE(eventually([&] { return !gwen.see("Aunt Agda").empty(); }));
  EXPECT_EQ(gwen.see("Aunt Agda").at(0)["description"], "She has kept your letters.");
  EXPECT_EQ(gwen.why("/spawn Moth"), "ok");
  EXPECT_THAT(column(gwen.order("/pleas")["pleas"], "/text/words"), ElementsAre("Too loud"));
  EXPECT_THAT(column(gwen.order("/audit curse")["audit"], "/command"), Contains("curse"));
  EXPECT_EQ(Bot(server, "Bo", existing).why("/say Hello"), "muted");
}

TEST_F(Version1, AStationStillKnowsItsVisitors) {
  Bot booth(server, "Booth", existing);
  const auto knows = [&](const std::string& visitor) {
    booth.order("/seat " + visitor);
    return column(booth.order("/look")["regards"], "/inhabitant");
  };
  EXPECT_THAT(knows("17"), ElementsAre("eva"));
  EXPECT_THAT(knows("5"), testing::IsEmpty());
}

TEST_F(Version1, TheSessionGivesItsTablesReportAndLog) {
  ASSERT_EQ(lab({"export", session(), "--out", folder.path()}).status, 0);
  const auto table = [&](const std::string& name) { return files::read(folder / (name + ".csv")); };
  EXPECT_THAT(cells_of(table("chat"), "person text"),
              ElementsAre("A2|Hello, =1+1 Ж", "P1|In the study."));
  EXPECT_THAT(cells_of(table("responses"), "person study item label"),
              ElementsAre("P1|trial|well|Yes"));
  EXPECT_THAT(cells_of(table("episodes"), "person visitor"), ElementsAre("A2|", "A1|17", "A1|4"));
  EXPECT_THAT(cells_of(table("test_answers"), "id sex age validity"), ElementsAre("A2|F|34|ok"));
  EXPECT_EQ(cells_of(table("commands"), "command").size(), 42);
  EXPECT_EQ(lab({"report", session(), "--out", folder / "report.html"}).status, 0);
  EXPECT_THAT(lab({"log", session()}).output, HasSubstr("P1's connection ends"));
}

TEST_F(Version1, TheSessionReplaysBitForBitForAsLongAsTheSimulationHasItsVersion) {
  const Json today = Json::parse(files::read(server.sessions().back() / "session.json"));
  const Finished replayed = replay(session());
  if (today["simulation_version"] == 1) {
    EXPECT_THAT(replayed.output, HasSubstr("All 112 hashes match"));
  } else {
    EXPECT_THAT(replayed.errors, HasSubstr("simulation"));
  }
}

TEST(Version1Settings, AreAllRead) {
  const settings::File file(kept / "settings.toml", settings::File::Access::read_only);
  ASSERT_EQ(file.trouble(), "");
  const settings::Settings& read = file.kept();
  EXPECT_THAT((std::array{read.scale, read.music, read.effects, read.voices}),
              ElementsAre(75, 20, 40, 60));
  EXPECT_THAT((std::array{read.full_screen, read.reduced_motion, read.colour_blind, read.speech,
                          read.marker_view, read.life_size, read.hide_authored, !read.hints}),
              testing::Each(true));
  EXPECT_EQ(read.camera_source, "/dev/video2");
  EXPECT_EQ(read.test_language, "sv");
  EXPECT_EQ(settings::label_of(read.keys[settings::Control::up]), "Z");
  EXPECT_EQ(read.hotbar.at(0), "guard");
  EXPECT_EQ(read.hotbars.at("0123456789abcdef/2").at(1), "spell:forgive");
  EXPECT_THAT(read.hints_seen, ElementsAre("aura", "walk"));
  EXPECT_THAT(read.visited, ElementsAre(settings::Visited{"institute.example:7117", "Åsa"}));
}

}  // namespace
}  // namespace pataphysic::support
