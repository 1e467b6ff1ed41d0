#include "pataphysic/ui/input.hpp"

#include <gmock/gmock.h>

#include "pataphysic/files/files.hpp"
#include "pataphysic/text/unicode.hpp"
#include "pataphysic/ui/gui.hpp"
#include "pataphysic/ui/lettering.hpp"

namespace pataphysic::ui {
namespace {

using testing::ElementsAre;

class Events : public testing::Test {
 protected:
  void key(sf::Event::EventType type, Key code) {
    sf::Event event{type};
    event.key = {code};
    queue.push(event);
  }

  void press(Key code, char32_t character) {
    key(sf::Event::KeyPressed, code);
    sf::Event event{sf::Event::TextEntered};
    event.text = {character};
    queue.push(event);
  }

  void tap(Key code, char32_t character) {
    press(code, character);
    key(sf::Event::KeyReleased, code);
  }

  void click(int x, int y) {
    for (const auto type : {sf::Event::MouseButtonPressed, sf::Event::MouseButtonReleased}) {
      sf::Event event{type};
      event.mouseButton = {sf::Mouse::Left, x, y};
      queue.push(event);
    }
  }

  std::vector<int> digits_in_frames(int frames) {
    std::vector<int> digits;
    while (frames-- > 0) {
      if (const auto digit = queue.next_frame().digit()) digits.push_back(*digit);
    }
    return digits;
  }

  InputQueue queue;
};

TEST_F(Events, TwoClicksWithinAFrameAreEachSeenWhereTheyWereMade) {
  click(10, 20);
  click(300, 400);
  for (const sf::Vector2i place : {sf::Vector2i(10, 20), sf::Vector2i(300, 400)}) {
    for (const bool down : {true, false}) {
      const Input& input = queue.next_frame();
      EXPECT_EQ(input.buttons[0], down);
      EXPECT_EQ(input.pointer, place);
    }
  }
}

TEST_F(Events, AKeyTappedTwiceComesUpInBetween) {
  tap(Key::Backspace, 8);
  tap(Key::Backspace, 8);
  for (const bool down : {true, false, true, false}) {
    EXPECT_EQ(queue.next_frame().held(Key::Backspace), down);
  }
}

TEST_F(Events, QuickAnswersAllArriveInOrder) {
  tap(Key::Num3, U'3');
  tap(Key::Num3, U'3');
  tap(Key::Numpad5, U'5');
  EXPECT_THAT(digits_in_frames(10), ElementsAre(3, 3, 5));
}

TEST_F(Events, AHeldKeyAnswersOnceButTypesAgain) {
  for (int repeat = 0; repeat < 3; ++repeat) press(Key::Num2, U'2');
  EXPECT_EQ(queue.next_frame().digit(), 2);
  const Input& repeated = queue.next_frame();
  EXPECT_FALSE(repeated.stroke);
  EXPECT_EQ(repeated.typed, U"22");
}

TEST_F(Events, ADigitCountsWhicheverKeyTypedIt) {
  tap(Key::Quote, U'4');  // As on a French keyboard.
  tap(Key::Unknown, U'2');
  EXPECT_THAT(digits_in_frames(4), ElementsAre(4, 2));
}

TEST_F(Events, LosingTheFocusLetsGoOfEveryKey) {
  press(Key::W, U'w');
  queue.push({sf::Event::LostFocus});
  EXPECT_TRUE(queue.next_frame().held(Key::W));
  EXPECT_FALSE(queue.next_frame().held(Key::W));
}

TEST_F(Events, WhatIsTypedAfterTabWaitsForTheNextField) {
  tap(Key::Tab, U'\t');
  tap(Key::A, U'a');
  EXPECT_TRUE(queue.next_frame().pressed(Key::Tab));
  EXPECT_EQ(queue.next_frame().typed, U"");
  EXPECT_EQ(queue.next_frame().typed, U"a");
}

TEST(Scale, LeavesAtLeast1280By720PointsInAnyWindow) {
  EXPECT_EQ(scale_for({960, 540}), 0.75f);
  EXPECT_EQ(scale_for({1280, 720}), 1);
  EXPECT_EQ(scale_for({3840, 2160}), 3);
  EXPECT_EQ(scale_for({1280, 1024}), 1);
  EXPECT_EQ(scale_for({3440, 1440}), 2);
}

class Lettering : public testing::Test {
 protected:
  void SetUp() override {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    apply_theme(files::resources() / "fonts", 1);
  }
  void TearDown() override { ImGui::DestroyContext(); }
};

TEST_F(Lettering, NamesInLatinGreekAndCyrillicCanBeDrawn) {
  for (const Face face : {Face::small, Face::body, Face::bold, Face::heading, Face::title}) {
    for (const char32_t letter : std::u32string_view(U"ÅëłΩάДяї…")) {
      EXPECT_NE(font(face)->FindGlyphNoFallback(static_cast<ImWchar>(letter)), nullptr);
    }
  }
}

TEST_F(Lettering, ALongNameIsCutBetweenCharacters) {
  for (int points = 20; points < 120; ++points) {
    const auto width = static_cast<float>(points);
    const std::string cut = elide("Дарья Жуковская-Белая", Face::body, width);
    EXPECT_TRUE(text::is_utf8(cut));
    EXPECT_THAT(cut, testing::EndsWith("…"));
    EXPECT_LE(width_of(cut, Face::body), width);
  }
  EXPECT_EQ(elide("%s ## {}", Face::body, 200), "%s ## {}");
}

TEST(Numbers, NothingRoundsToMinusZero) {
  EXPECT_EQ(with_sign(-0.2f), "0");
  EXPECT_EQ(with_sign(-11.6f), "−12");
  EXPECT_EQ(with_sign(3), "+3");
  EXPECT_EQ(tenths(-0.04f), "0.0");
  EXPECT_EQ(tenths(9.96f), "10.0");
}

}  // namespace
}  // namespace pataphysic::ui
