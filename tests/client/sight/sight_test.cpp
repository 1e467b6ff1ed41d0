#include <stdexcept>
#include <vector>

#include <gmock/gmock.h>

#include "pataphysic/sight/placement.hpp"
#include "pataphysic/sight/steadiness.hpp"

namespace pataphysic::sight {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

const Glimpse ada{.who = 11};
const Glimpse bo{.who = 22};
const Glimpse unknown;
const Glimpse smiling{.smiles = true};
const std::optional<Glimpse> no_face;

class Watching : public testing::Test {
 protected:
  /// Ten pictures a second, of these in turn.
  void see(double for_s, const std::vector<std::optional<Glimpse>>& faces) {
    for (std::size_t i = 0; static_cast<double>(i) < 10 * for_s; ++i) {
      steadiness.note(pictures++ / 10.0, faces[i % faces.size()]);
      if (steadiness.sitter() != sitters.back()) sitters.push_back(steadiness.sitter());
    }
  }

  Steadiness steadiness{read_tuning()};
  int pictures = 0;
  std::vector<int> sitters{nobody};
};

TEST_F(Watching, NeitherAPasserByNorAFlickerInTheWallpaperSitsDown) {
  see(0.3, {ada});
  see(3, {no_face});
  see(1, {unknown});
  see(3, {no_face});
  see(10, {no_face, no_face, no_face, unknown});
  EXPECT_THAT(sitters, ElementsAre(nobody));
}

TEST_F(Watching, SomeoneEnrolledIsNotFirstTakenForAStrangerNorLostByAGlanceAway) {
  see(3, {no_face});
  see(3, {ada, ada, unknown});
  see(3, {no_face});
  see(10, {unknown, unknown, no_face, ada});
  EXPECT_THAT(sitters, ElementsAre(nobody, 11));
  see(4.5, {no_face});
  EXPECT_THAT(sitters, ElementsAre(nobody, 11, nobody));
}

TEST_F(Watching, WhoeverTakesTheChairAtOnceIsNotTakenForTheLastSitter) {
  see(3, {ada});
  see(3, {bo});
  see(2.2, {unknown});
  see(2, {ada});
  EXPECT_THAT(sitters, ElementsAre(nobody, 11, 22, stranger, 11));
}

TEST_F(Watching, AnOddMistakenPictureChangesNeitherTheSitterNorTheExpression) {
  see(5, {ada, ada, ada, ada, bo});
  EXPECT_THAT(sitters, ElementsAre(nobody, 11));
  see(1, {unknown, unknown, unknown, unknown, smiling});
  EXPECT_EQ(steadiness.expression(), Expression::plain);
  see(1, {smiling, smiling, smiling, smiling, no_face});
  EXPECT_EQ(steadiness.expression(), Expression::smile);
  see(1.5, {no_face});
  EXPECT_EQ(steadiness.expression(), Expression::unseen);
}

Sighting with(const Marker& marker) { return {.width = 600, .height = 400, .marker = marker}; }

TEST(Placement, AFigureStandsOnAMarkerThatLiesAndLooksUpAtTheCamera) {
  const auto placed = place(with({{0.2f, 0.5f, 1}, {1, 0, 0}, {0, 0, 1}, 400}), 0.25f).value();
  EXPECT_FLOAT_EQ(placed.feet.x, 380);
  EXPECT_FLOAT_EQ(placed.feet.y, 400);
  EXPECT_FLOAT_EQ(placed.crown.x, 380);
  EXPECT_FLOAT_EQ(placed.crown.y, 300);
  EXPECT_FLOAT_EQ(placed.square_on, 100);
  EXPECT_NEAR(placed.looks_up, 0.304, 0.001);
}

TEST(Placement, AtAMarkerThatHangsItIsUprightWhicheverWayRoundThatIs) {
  const Vector up{0, -1, 0};
  const Vector down{0, 1, 0};
  const Vector left{-1, 0, 0};
  const Vector right{1, 0, 0};
  for (const auto& [side, top] : {std::pair{right, up}, {down, right}, {left, down}, {up, left}}) {
    const auto placed = place(with({{0, 0, 4}, side, top, 400}), 2).value();
    EXPECT_FLOAT_EQ(placed.crown.y, 140);
    EXPECT_FLOAT_EQ(placed.feet.y, 340);
    EXPECT_FLOAT_EQ(placed.looks_up, 0);
  }
}

TEST(Placement, IsNoneForAFigureThatIsFarTooLargeForThePicture) {
  const Sighting near = with({{0, 0, 0.5f}, {1, 0, 0}, {0, -0.6f, 0.8f}, 400});
  EXPECT_TRUE(place(near, 0.24f));
  EXPECT_FALSE(place(near, 1.7f));
  EXPECT_FALSE(place(with({{0, 0.2f, 0.5f}, {1, 0, 0}, {0, 0, 1}, 400}), 1.7f));
  EXPECT_FALSE(place({}, 0.24f));
}

TEST(Sightings, ComeThroughAPipeWholeHoweverItCutsThem) {
  const std::vector<Sighting> sent{
      {0.1, 2, 1, smiling, Expression::smile, 11, "Zoë \"{name}\"",
       Marker{{0.1f, 0, 1}, {1, 0, 0}, {0, 0, 1}, 554}, "\n\n{}\n\n{}"},
      {.seconds = 0.2, .width = 640, .height = 480}};
  std::vector<Sighting> received;
  std::string unread;
  for (const char byte : to_bytes(sent[0]) + to_bytes(sent[1])) {
    unread += byte;
    if (auto sighting = take_sighting(unread)) received.push_back(*sighting);
  }
  EXPECT_EQ(received, sent);
  EXPECT_EQ(unread, "");
}

TEST(Sightings, ThatAreAnythingElseAreRefusedWithTheCause) {
  const auto refused = [](const std::string& from, const std::string& to, const char* cause) {
    std::string bytes = to_bytes({.width = 2, .height = 1});
    bytes.replace(bytes.find(from), from.size(), to);
    EXPECT_THAT([&] { take_sighting(bytes); }, ThrowsMessage<std::runtime_error>(HasSubstr(cause)));
  };
  refused(R"("version":1)", R"("version":2)", "of version 2, and this game reads version 1");
  refused(R"("picture_bytes":0)", R"("picture_bytes":7)", "7 is out of range");
  refused(R"("width":2)", R"("width":99999)", "99999 is out of range");
  refused("unseen", "frown", "no expression 'frown'");
  refused("{", "", "cannot be read");
  refused("\n", std::string(5000, ' '), "too long");
}

}  // namespace
}  // namespace pataphysic::sight
