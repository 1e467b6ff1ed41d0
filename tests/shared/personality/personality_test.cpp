#include <algorithm>
#include <filesystem>
#include <set>
#include <stdexcept>
#include <string>

#include <gmock/gmock.h>

#include "pataphysic/files/files.hpp"
#include "pataphysic/personality/items.hpp"
#include "pataphysic/personality/score.hpp"

namespace pataphysic::personality {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string keys() { return files::read(files::default_data() / "ipip/keys.toml"); }
std::string norms() { return files::read(files::default_data() / "ipip/norms.toml"); }

const Inventory& inventory() {
  static const Inventory parsed = Inventory::parse(keys(), norms());
  return parsed;
}

Items items_in(const std::filesystem::path& language) {
  const auto folder = files::resources() / "ipip-items" / language;
  return parse_items(files::read(folder / "questions.json"), files::read(folder / "choices.js"));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

/// Two answers by turns, neither of which is `avoided`.
Answers varied(int avoided = 3) {
  Answers answers{};
  for (std::size_t item = 0; item < item_count; ++item)
    answers[item] = static_cast<std::uint8_t>((avoided + item % 2) % 5 + 1);
  return answers;
}

Answers all(std::uint8_t answer) {
  Answers answers{};
  answers.fill(answer);
  return answers;
}

TEST(Inventory, HasFiveFactorsOfSixFacetsOfFourItems) {
  ASSERT_EQ(inventory().factors.size(), 5);
  for (const auto& factor : inventory().factors) {
    EXPECT_EQ(factor.facets.size(), 6) << factor.id;
    for (const auto& facet : factor.facets) EXPECT_EQ(facet.keys.size(), 4) << facet.id;
  }
}

TEST(Inventory, FaultyFiguresAreRefusedWithFileLineAndCause) {
  const auto refuses = [](const std::string& key_text, const std::string& norm_text,
                          const char* cause) {
    EXPECT_THAT([&] { Inventory::parse(key_text, norm_text); },
                ThrowsMessage<std::runtime_error>(testing::ContainsRegex(cause)));
  };
  refuses(replaced(keys(), "[1, 31", "[1, 1"), norms(), "keys.toml:[0-9]+: item 1 is keyed twice");
  refuses(replaced(keys(), "[1, 31", "[1"), norms(), "no facet has item 31");
  refuses(replaced(keys(), "[1, 31", "[0, 31"), norms(), "from 1 to 120");
  refuses(replaced(keys(), "version = 1", "version = 2"), norms(), "only version 1");
  refuses(keys(), replaced(norms(), "15.83", "0"), "norms.toml:[0-9]+: sd needs");
  refuses(keys(), replaced(norms(), "[anger]", "[angst]"), "\"anger\" is missing");
  refuses(keys(), replaced(norms(), "[10, 21", "[21, 10"), "must rise from 10");
  refuses(keys(), "[", "norms.toml:1");
}

TEST(Scoring, FollowsAnExampleWorkedOnPaper) {
  // Anger is items 6, 36, 66 and, reversed, 96. Men of 30 have a mean of 11.75 and an sd of 4.30.
  Answers answers = varied();
  answers[5] = 5;
  answers[35] = 4;
  answers[65] = unanswered;
  answers[95] = 2;
  const Scale anger = score(inventory(), answers, Sex::male, 30).at("anger");
  EXPECT_EQ(anger.raw, 5 + 4 + 3 + 4);
  EXPECT_NEAR(anger.t, 59.884, 0.001);
  EXPECT_EQ(anger.percentile, 82);
  EXPECT_EQ(anger.level, Level::high);
}

TEST(Scoring, SomeoneHighInOneFactorIsHighInThatAlone) {
  for (const auto& factor : inventory().factors) {
    Answers answers = all(3);
    for (const auto& [item, reversed] : factor.keys) answers[item] = reversed ? 1 : 5;
    const Result result = score(inventory(), answers, Sex::unstated, 30);
    for (const auto& other : inventory().factors) {
      const bool same = other.id == factor.id;
      EXPECT_TRUE(result.at(other.id).is_factor);
      EXPECT_EQ(result.at(other.id).raw, same ? 120 : 72);
      EXPECT_EQ(result.at(other.id).level == Level::high, same);
      for (const auto& facet : other.facets) EXPECT_EQ(result.at(facet.id).raw, same ? 20 : 12);
    }
  }
}

TEST(Scoring, ComparesWithPeopleOfTheSameSexAndAgeBand) {
  const auto anxiety = [](Sex sex, int age) {
    return score(inventory(), all(3), sex, age).at("anxiety").t;
  };
  std::set<double> bands;
  for (const auto& [youngest, oldest] : {std::pair{10, 20}, {21, 40}, {41, 60}, {61, 120}}) {
    EXPECT_EQ(anxiety(Sex::male, youngest), anxiety(Sex::male, oldest));
    EXPECT_GT(anxiety(Sex::male, oldest), anxiety(Sex::unstated, oldest));
    EXPECT_GT(anxiety(Sex::unstated, oldest), anxiety(Sex::female, oldest));
    bands.insert(anxiety(Sex::male, oldest));
  }
  EXPECT_EQ(bands.size(), 4);
}

TEST(Scoring, RefusesAgesAndAnswersOutsideTheLimits) {
  EXPECT_THROW(score(inventory(), varied(), Sex::male, 9), std::invalid_argument);
  EXPECT_THROW(score(inventory(), varied(), Sex::male, 121), std::invalid_argument);
  EXPECT_THROW(score(inventory(), all(6), Sex::male, 30), std::invalid_argument);
}

TEST(Scoring, KeepsTheQuirksOfJohnsonsCurve) {
  EXPECT_EQ(percentile_of(31.9), 1);
  EXPECT_EQ(percentile_of(50), 49);
  EXPECT_EQ(percentile_of(72.99), 98);
  EXPECT_EQ(percentile_of(73.01), 99);
}

TEST(Scoring, CallsBothBordersOfTheMiddleAverage) {
  EXPECT_EQ(name_of(level_of(44.9)), "low");
  EXPECT_EQ(name_of(level_of(45)), "average");
  EXPECT_EQ(name_of(level_of(55)), "average");
  EXPECT_EQ(name_of(level_of(55.1)), "high");
}

TEST(Validity, EachAnswerHasItsOwnLongestRun) {
  for (const auto& [answer, longest] : {std::pair{1, 9U}, {2, 9U}, {3, 8U}, {4, 11U}, {5, 9U}}) {
    for (const std::size_t first : {std::size_t{0}, std::size_t{50}, item_count - longest - 1}) {
      Answers answers = varied(answer);
      std::fill_n(answers.begin() + first, longest, answer);
      EXPECT_EQ(validity(answers), Validity::ok);
      answers[first + longest] = answers[first];
      EXPECT_EQ(validity(answers), Validity::long_run);
      EXPECT_EQ(find_long_run(answers), (personality::Run{first, longest + 1}));
    }
  }
}

TEST(Validity, GapsCountAsTheMiddleAnswerInARunWhichIsStillScored) {
  Answers answers = varied();
  std::fill_n(answers.begin(), 9, 3);
  answers[4] = unanswered;
  const Result result = score(inventory(), answers, Sex::female, 25);
  EXPECT_EQ(result.validity, Validity::long_run);
  EXPECT_EQ(result.scales.size(), 35);
}

TEST(Validity, AnEleventhGapLeavesNoScores) {
  Answers answers = varied();
  for (std::size_t gap = 0; gap < 10; ++gap) answers[gap * 7] = unanswered;
  EXPECT_EQ(validity(answers), Validity::ok);
  answers.back() = unanswered;
  const Result result = score(inventory(), answers, Sex::female, 25);
  EXPECT_EQ(result.validity, Validity::too_many_missing);
  EXPECT_TRUE(result.scales.empty());
}

TEST(Answers, AreExactly120DigitsUpToFive) {
  EXPECT_EQ(parse_answers(to_digits(varied())), varied());
  EXPECT_EQ(parse_answers(std::string(120, '0')), all(unanswered));
  for (const auto& digits : {std::string(119, '1'), std::string(121, '1'), std::string(120, '6')})
    EXPECT_EQ(parse_answers(digits), std::nullopt);
}

TEST(Sex, IsALetterOrAWordInAnyCase) {
  for (const Sex sex : {Sex::male, Sex::female, Sex::unstated})
    EXPECT_EQ(parse_sex(letter_of(sex)), sex);
  EXPECT_EQ(parse_sex("f"), Sex::female);
  EXPECT_EQ(parse_sex("Male"), Sex::male);
  for (const char* other : {"", "1", "ma", "males"}) EXPECT_EQ(parse_sex(other), std::nullopt);
}

TEST(Items, TheEnglishFormReadsAsJohnsonWroteIt) {
  const Items items = items_in("en");
  EXPECT_EQ(items.texts[0], "Worry about things");
  EXPECT_THAT(items.texts[57], testing::EndsWith("right or wrong"));
  EXPECT_EQ(items.labels.front(), "Very Inaccurate");
  EXPECT_EQ(items.labels.back(), "Very Accurate");
}

TEST(Items, EveryLanguageHasAWholeForm) {
  int languages = 0;
  for (const auto& entry : std::filesystem::directory_iterator(files::resources() / "ipip-items")) {
    if (!entry.is_directory()) continue;
    ++languages;
    const Items items = items_in(entry.path().filename());
    EXPECT_EQ(std::ranges::count(items.texts, ""), 0) << entry.path();
    EXPECT_EQ(std::ranges::count(items.labels, ""), 0) << entry.path();
  }
  EXPECT_EQ(languages, 32);
  EXPECT_EQ(items_in("it").labels.back(), "Molto d'accordo");
}

TEST(Items, DamagedFilesAreRefusedByName) {
  const std::string questions = files::read(files::resources() / "ipip-items/en/questions.json");
  for (const char* damaged : {"[]", "[{"})
    EXPECT_THAT([&] { parse_items(damaged, ""); },
                ThrowsMessage<std::runtime_error>(HasSubstr("questions.json")));
  for (const char* damaged : {"", "plus: [{text: 'One'}]", "plus: [{text: 'On"})
    EXPECT_THAT([&] { parse_items(questions, damaged); },
                ThrowsMessage<std::runtime_error>(HasSubstr("choices.js")));
}

}  // namespace
}  // namespace pataphysic::personality
