// What the camera learns, and erasing it.

#include <fstream>

#include <gmock/gmock.h>

#include "pataphysic/files/files.hpp"
#include "studio.hpp"

namespace pataphysic::studio {
namespace {

namespace fs = std::filesystem;

class Gallery : public testing::Test {
 protected:
  /// Every file that the program has left anywhere in the home folder.
  std::vector<fs::path> files() const {
    std::vector<fs::path> all;
    if (!fs::exists(studio.home())) return all;
    for (const auto& entry : fs::recursive_directory_iterator(studio.home())) {
      if (!entry.is_directory()) all.push_back(entry.path());
    }
    return all;
  }

  int who_is(const Portrait& portrait) {
    return studio.watch({sitting(portrait, 25, Conditions::steady, 5)}).back().sitter;
  }

  void expect_refused(const std::vector<std::string>& arguments, const std::string& cause) const {
    const support::Finished done = studio.run(arguments);
    EXPECT_EQ(done.status, 1);
    EXPECT_THAT(done.errors, testing::HasSubstr(cause));
  }

  std::string film(const Portrait& portrait, int count = 50) {
    return studio.film({sitting(portrait, count, Conditions::steady, 6)});
  }

  Studio studio;
};

TEST_F(Gallery, WatchingLearnsNothing) {
  EXPECT_EQ(who_is(beaming), sight::stranger);
  EXPECT_THAT(files(), testing::IsEmpty());
}

TEST_F(Gallery, IsPrivateAndOneCommandErasesItAllEvenIfDamaged) {
  const int number = studio.enrol("Zoë", beaming);
  studio.enrol("Bo", grave);
  ASSERT_EQ(who_is(beaming), number);
  const fs::path folder = studio.data_home() / "pataphysic/faces";
  EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);

  std::ofstream(folder / "5.face") << R"({"version":1,"number":5,"name":"Cy","likenesses":[[0.5)";
  std::ofstream(folder / "6.face.123") << "A draft, which a crash has left.";
  expect_refused({"list"}, "5.face: is damaged");
  expect_refused({"erase", "Cy"}, "5.face: is damaged");
  EXPECT_EQ(studio.run({"erase", "Bo"}).output, "Erased Bo.\n");
  EXPECT_EQ(studio.run({"erase"}).status, 0);
  EXPECT_THAT(files(), testing::IsEmpty());
  EXPECT_EQ(who_is(beaming), sight::stranger);
  EXPECT_EQ(studio.run({"erase"}).status, 0);
}

TEST_F(Gallery, OnePersonCanBeErasedByNameAndNoSlipErasesTheRest) {
  studio.enrol("Zoë", beaming);
  const int bo = studio.enrol("Bo", grave);
  expect_refused({"erase", "Zoey"}, "nobody was erased");
  expect_refused({"erase", ""}, "nobody was erased");
  EXPECT_EQ(studio.run({"erase", "ZOE\xCC\x88"}).output, "Erased Zoë.\n");
  EXPECT_EQ(studio.run({"list"}).output, std::to_string(bo) + "\tBo\n");
  EXPECT_EQ(files().size(), 1);
}

TEST_F(Gallery, OfVersion1StillOpens) {
  create_directories(studio.data_home() / "pataphysic");
  fs::copy(RELEASES "/version_1/faces", studio.data_home() / "pataphysic/faces");
  EXPECT_EQ(studio.run({"list"}).output, "17\tÅsa\n");
}

TEST_F(Gallery, ACameraThatIsOnForgetsWhoeverIsErased) {
  const int number = studio.enrol("Ada", beaming);
  const LiveFeed feed(sitting(beaming, 10, Conditions::steady, 7));
  support::Process camera({support::program("pataphysic-camera"), "watch", "--source", feed.path()},
                          {{"XDG_DATA_HOME", studio.data_home()}});
  const auto comes_to_see = [&](int sitter) {
    return support::eventually([&] {
      std::string line = camera.read_line().value() + '\n';
      return sight::take_sighting(line).value().sitter == sitter;
    });
  };
  ASSERT_TRUE(comes_to_see(number));
  studio.run({"erase"});
  EXPECT_TRUE(comes_to_see(sight::stranger));
}

TEST_F(Gallery, EnrollingThatFailsSaysWhyAndKeepsNothing) {
  const int number = studio.enrol("Ada", beaming);
  const std::string kept = files::read(files().at(0));
  expect_refused({"enrol", "ada", "--source", film(grave)}, "Ada is enrolled already");
  expect_refused({"enrol", "Eve", "--source", film(beaming)}, "cannot be told from Ada's");
  expect_refused({"enrol", "Bo", "--again", "--source", film(grave)}, "Bo is not enrolled");
  expect_refused({"enrol", "../{name}", "--source", film(grave)}, "a name is up to 24 letters");
  expect_refused({"enrol", "Bo", "--source", film(grave, 10)}, "of the 12 pictures needed");
  const std::string two = studio.film(
      {sitting(grave, 20, Conditions::steady, 8), sitting(bearded, 20, Conditions::steady, 8)});
  expect_refused({"enrol", "Bo", "--source", two}, "of the 12 pictures needed");
  ASSERT_EQ(files().size(), 1);
  EXPECT_EQ(files::read(files().at(0)), kept);

  EXPECT_EQ(studio.run({"enrol", "Ada", "--again", "--source", film(beaming)}).status, 0);
  EXPECT_NE(files::read(files().at(0)), kept);
  EXPECT_EQ(who_is(beaming), number);
}

}  // namespace
}  // namespace pataphysic::studio
