// The real program on made videos. What these print is the source of the figures in docs/camera.md.

#include <algorithm>
#include <fstream>
#include <iostream>
#include <regex>
#include <span>

#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

#include "pataphysic/sight/placement.hpp"
#include "studio.hpp"

namespace pataphysic::studio {
namespace {

using sight::Sighting;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr int pictures_each = 100;

struct Tally {
  int found = 0;
  int smiling = 0;
  int as_themselves = 0;
  int as_another = 0;
};

/// `number` is theirs, or sight::stranger.
Tally tally_of(std::span<const Sighting> sightings, int number) {
  Tally tally;
  for (const Sighting& sighting : sightings) {
    if (!sighting.face) continue;
    ++tally.found;
    if (sighting.face->smiles) ++tally.smiling;
    if (sighting.face->who == sight::stranger) continue;
    ++(sighting.face->who == number ? tally.as_themselves : tally.as_another);
  }
  return tally;
}

/// Each value once for each run of it.
template <class Value>
std::vector<Value> course_of(const std::vector<Sighting>& sightings, Value Sighting::* what) {
  std::vector<Value> course;
  for (const Sighting& sighting : sightings) {
    if (course.empty() || course.back() != sighting.*what) course.push_back(sighting.*what);
  }
  return course;
}

class EachPortrait : public testing::TestWithParam<std::size_t> {};

TEST_P(EachPortrait, IsFoundSmilesOnlyIfItDoesAndIsNeverTakenForAnother) {
  const Portrait& own = portraits.at(GetParam());
  Studio studio;
  for (const Portrait& other : portraits) {
    if (&other != &own) studio.enrol(other.id, other);
  }
  const Pictures pictures = sitting(own, pictures_each, Conditions::varied, 2);
  const Tally unknown = tally_of(studio.watch({pictures}), sight::stranger);
  const int number = studio.enrol(own.id, own);
  const Tally known = tally_of(studio.watch({pictures}), number);
  std::cout << own.id << ": of " << pictures_each << ", found " << known.found << ", smiling "
            << known.smiling << ", recognised " << known.as_themselves << ", taken for another "
            << known.as_another << " when enrolled and " << unknown.as_another << " when not\n";

  EXPECT_GE(known.found, 90);
  EXPECT_THAT(known.smiling, own.smiles ? testing::Matcher<int>(testing::Ge(60)) : testing::Le(2));
  EXPECT_GE(known.as_themselves, 80);
  EXPECT_EQ(known.as_another + unknown.as_another, 0);
}

// Whoever has sat down is recognised more loosely, which is when a mistake is likeliest.
TEST_P(EachPortrait, IsNotTakenToSitOnWhenAnotherHasTakenTheChair) {
  constexpr int own_pictures = 15;
  constexpr int others_pictures = 25;
  const Portrait& own = portraits.at(GetParam());
  Studio studio;
  const int number = studio.enrol(own.id, own);
  std::vector<Pictures> scenes;
  std::vector<int> turns{sight::nobody};
  for (const Portrait& other : portraits) {
    if (&other == &own) continue;
    scenes.push_back(sitting(own, own_pictures, Conditions::steady, 5));
    scenes.push_back(sitting(other, others_pictures, Conditions::varied, 6));
    turns.insert(turns.end(), {number, sight::stranger});
  }
  const std::vector<Sighting> seen = studio.watch(scenes);
  std::vector<Sighting> of_others;
  for (std::size_t i = 0; i < seen.size(); ++i) {
    if (i % (own_pictures + others_pictures) >= own_pictures) of_others.push_back(seen[i]);
  }
  const Tally others = tally_of(of_others, sight::stranger);
  std::cout << own.id << ": of " << of_others.size() << " of the next in the chair, found "
            << others.found << ", taken for them " << others.as_another << '\n';
  EXPECT_EQ(course_of(seen, &Sighting::sitter), turns);
}

INSTANTIATE_TEST_SUITE_P(Camera, EachPortrait, testing::Range(std::size_t{0}, portraits.size()),
                         [](const auto& one) { return portraits.at(one.param).id; });

TEST(Camera, FollowsPeopleAsTheyComeSmileAndGo) {
  Studio studio;
  const int ada = studio.enrol("Ada", beaming);
  const int bo = studio.enrol("Bo", grave);
  const auto visit = [](const Portrait& who, int count) {
    return sitting(who, count, Conditions::steady, 3);
  };
  const std::vector<Sighting> seen =
      studio.watch({empty_room(10), visit(grave, 3), empty_room(20), visit(beaming, 25),
                    empty_room(50), visit(grave, 25), visit(bearded, 50), empty_room(50)});
  using enum sight::Expression;
  EXPECT_THAT(course_of(seen, &Sighting::sitter),
              ElementsAre(sight::nobody, ada, sight::nobody, bo, sight::stranger, sight::nobody));
  EXPECT_THAT(course_of(seen, &Sighting::name), ElementsAre("", "Ada", "", "Bo", ""));
  EXPECT_THAT(course_of(seen, &Sighting::expression),
              ElementsAre(unseen, plain, unseen, smile, unseen, plain, unseen));
  EXPECT_TRUE(std::ranges::all_of(seen, &std::string::empty, &Sighting::picture));
}

TEST(Camera, SeesTheSameInAPhonesUprightVideoOfManyMorePixels) {
  Pictures pictures = sitting(beaming, 10, Conditions::steady, 4);
  for (cv::Mat& picture : pictures) cv::resize(picture.colRange(185, 455), picture, {1080, 1920});
  const Sighting last = Studio().watch({pictures}).back();
  EXPECT_EQ(last.expression, sight::Expression::smile);
  EXPECT_EQ(last.height, sight::longest_side);
}

/// How far the figure's feet and crown are from where they should be, as a share of its height.
double misplacement(const Sighting& sighting, const Table& table) {
  constexpr float height_m = 0.24f;
  const sight::Placement placed = sight::place(sighting, height_m).value();
  const cv::Point2d feet = table.pixel_above(0);
  const cv::Point2d crown = table.pixel_above(height_m);
  return std::max(cv::norm(feet - cv::Point2d(placed.feet.x, placed.feet.y)),
                  cv::norm(crown - cv::Point2d(placed.crown.x, placed.crown.y))) /
         cv::norm(crown - feet);
}

/// Each is followed by more of nothing than a marker is held for.
double worst_misplacement(const std::vector<Table>& tables) {
  constexpr std::size_t pictures_per_table = 6;
  std::vector<Pictures> scenes;
  for (const Table& table : tables) {
    scenes.push_back({table.picture()});
    scenes.push_back(empty_room(pictures_per_table - 1));
  }
  const std::vector<Sighting> seen = Studio().watch(scenes);
  double worst = 0;
  for (std::size_t i = 0; i < tables.size(); ++i) {
    worst = std::max(worst, misplacement(seen.at(i * pictures_per_table), tables[i]));
    EXPECT_FALSE(seen.at((i + 1) * pictures_per_table - 1).marker);
  }
  return worst;
}

std::vector<Table> tables_through(double view_degrees) {
  std::vector<Table> tables;
  for (const double ahead : {0.5, 0.8, 1.2}) {
    for (const double turn : {0, 50, 135, 260}) {
      tables.push_back({.ahead = ahead,
                        .aside = ahead * (turn - 120) / 800,
                        .above = ahead * 0.6,
                        .pitch_degrees = 25,
                        .turn_degrees = turn,
                        .view_degrees = view_degrees});
    }
  }
  return tables;
}

TEST(Camera, StandsAFigureOnTheMarkerAtTheRightScale) {
  const double as_assumed = worst_misplacement(tables_through(60));
  const double wider = worst_misplacement(tables_through(75));
  std::cout << "worst error, as a share of the height: " << as_assumed << " with the lens assumed, "
            << wider << " with a wider one\n";
  EXPECT_LT(as_assumed, 0.05);
  EXPECT_LT(wider, 0.1);
}

TEST(Camera, PassesOverOtherMarkers) {
  EXPECT_FALSE(Studio().watch({{Table{.marker_id = 8}.picture()}}).back().marker);
}

TEST(Camera, FindsTheMarkerThatItPrintsAtTheDistanceThatItsSizeMeans) {
  Studio studio;
  const std::string svg = studio.run({"marker"}).output;
  // Nine cells, of which the black square of 12 cm has seven.
  EXPECT_THAT(svg, HasSubstr(R"(width="15.4286cm" height="15.4286cm" viewBox="-1 -1 9 9")"));
  cv::Mat sheet(480, 640, CV_8UC3, cv::Scalar::all(255));
  const std::regex cell(R"(M(\d) (\d)h1v1h-1z)");
  for (std::sregex_iterator at(svg.begin(), svg.end(), cell); at != std::sregex_iterator(); ++at)
    sheet({250 + 20 * std::stoi(at->str(1)), 170 + 20 * std::stoi(at->str(2)), 20, 20}) = 0;
  const sight::Marker marker = studio.watch({{sheet}}).back().marker.value();
  EXPECT_NEAR(marker.centre[2], 0.12 * marker.focal / 140, 0.005);
  EXPECT_NEAR(marker.top[1], -1, 0.01);
}

TEST(Camera, NamesWhatIsWrongWithASource) {
  const support::TempDir folder;
  std::ofstream(folder / "notes.avi") << "This is no video.\n";
  const auto refused = [](const std::string& source, const std::string& cause) {
    const support::Finished done = Studio().run({"watch", "--source", source});
    EXPECT_EQ(done.status, 1);
    EXPECT_EQ(done.output, "");
    EXPECT_EQ(done.errors, "pataphysic-camera: " + source + ": " + cause + '\n');
  };
  refused(folder / "video0", "there is no such camera or video");
  refused(folder / "notes.avi", "is not a video that can be read");
  refused(folder.path(), "is a folder, not a camera or a video");
  refused("/dev/null", "is no camera, or another program is using it");
  // FFmpeg would read this as an address, and follow it to the video.
  Studio studio;
  refused("file:" + studio.film({empty_room(1)}), "there is no such camera or video");
}

}  // namespace
}  // namespace pataphysic::studio
