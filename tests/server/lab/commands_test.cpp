#include <cmath>
#include <fstream>
#include <map>
#include <sstream>
#include <stdexcept>

#include <gmock/gmock.h>

#include "pataphysic/files/files.hpp"
#include "pataphysic/lab/csv.hpp"
#include "pataphysic/lab/score.hpp"
#include "pataphysic/lab/simulate.hpp"
#include "support/temp_dir.hpp"

namespace pataphysic::lab {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;
using Rows = std::vector<std::map<std::string, std::string>>;

auto is_refused_with(const char* cause) {
  return ThrowsMessage<std::runtime_error>(HasSubstr(cause));
}

class Command : public testing::Test {
 protected:
  std::filesystem::path input(const std::string& csv) const {
    std::ofstream(dir / "in.csv") << csv;
    return dir / "in.csv";
  }

  /// What was written since the last call, by column.
  Rows output() {
    const std::string written = out.str();
    out.str("");
    CsvReader reader(written, ',');
    const Record header = reader.next().value();
    Rows rows;
    while (const auto record = reader.next()) {
      EXPECT_EQ(record->cells.size(), header.cells.size());
      auto& row = rows.emplace_back();
      for (std::size_t at = 0; at < header.cells.size(); ++at)
        row[header.cells[at]] = record->cells.at(at);
    }
    return rows;
  }

  support::TempDir dir;
  std::ostringstream out;
};

class Score : public Command {
 protected:
  static std::string person(std::string who, const std::string& odd, const std::string& even) {
    for (int pair = 0; pair < 60; ++pair) who.append(",").append(odd).append(",").append(even);
    return who + "\n";
  }

  Rows run(const std::string& people) {
    std::string header = "id,sex,age";
    for (int item = 1; item <= 120; ++item) header += ",i" + std::to_string(item);
    score({input(header + "\n" + people), files::default_data()}, out);
    return output();
  }
};

TEST_F(Score, GivesRawScoresAndPercentilesOfAllThirtyFiveScales) {
  const Rows rows = run(person("ada,M,30", "2", "5"));
  ASSERT_EQ(rows.size(), 1);
  EXPECT_EQ(rows[0].size(), 2 + 2 * 35);
  EXPECT_EQ(rows[0].at("id"), "ada");
  EXPECT_EQ(rows[0].at("validity"), "ok");
  // Anger's four items are even, and one is reversed.
  EXPECT_EQ(rows[0].at("raw_anger"), "16");
  EXPECT_EQ(rows[0].at("pct_anger"), "82");
}

TEST_F(Score, FlagsALongRunAndLeavesTooManyGapsUnscored) {
  const Rows rows =
      run(person("a,F,20", "4", "4") + person("b,N,20", "", "1") + person("c,N,20", "0", "NA"));
  ASSERT_EQ(rows.size(), 3);
  EXPECT_EQ(rows[0].at("validity"), "long_run");
  EXPECT_EQ(rows[0].at("raw_anxiety"), "16");
  EXPECT_EQ(rows[1].at("validity"), "too_many_missing");
  EXPECT_EQ(rows[1].at("pct_openness"), "");
  EXPECT_EQ(rows[2].at("validity"), "too_many_missing");
}

TEST_F(Score, TakesCellsAsSpreadsheetsWriteThem) {
  const Rows clean = run(person("007,F,44", "1", "4"));
  EXPECT_EQ(run(person("007,Female,44.0", "1.0", " 4")), clean);
  EXPECT_EQ(clean.at(0).at("id"), "007");
}

TEST_F(Score, WritesNothingIfAnyRowIsBad) {
  const std::string good = person("a,F,20", "1", "2");
  EXPECT_THAT([&] { run(good + person("b,F,20", "1", "6")); }, is_refused_with("row 3, column i2"));
  EXPECT_THAT([&] { run(person("b,F,20", "2.5", "1")); }, is_refused_with("not a whole number"));
  EXPECT_THAT([&] { run(person("b,F,9", "1", "2")); }, is_refused_with("from 10 to 120"));
  EXPECT_THAT([&] { run(person("b,2,20", "1", "2")); }, is_refused_with("is not M, F or N"));
  EXPECT_EQ(out.str(), "");
}

class Simulate : public Command {
 protected:
  Rows run(const std::string& stimuli, const std::string& traits = "", int seconds = 60) {
    simulate({input("time_s,emotion,amount\n" + stimuli), files::default_data(), traits, seconds},
             out);
    return output();
  }

  static double at(const Rows& rows, int second, const std::string& column) {
    return std::stod(rows.at(second).at(column));
  }
};

TEST_F(Simulate, ShowsEachSecondAfterThatInstantsStimuli) {
  const Rows rows = run("2,amusement,10\n");
  ASSERT_EQ(rows.size(), 61);
  EXPECT_EQ(at(rows, 60, "time_s"), 60);
  EXPECT_EQ(at(rows, 1, "amusement"), 0);
  EXPECT_EQ(at(rows, 2, "amusement"), 10);
  EXPECT_EQ(at(rows, 2, "outer"), 20);
  EXPECT_LT(at(rows, 3, "amusement"), 10);
}

TEST_F(Simulate, ScalesAStimulusByThePapersWeights) {
  const Rows rows =
      run("0,Amusement,10\n", "cheerfulness=100 imagination=100 emotionality=100 depression=0", 0);
  ASSERT_EQ(rows.size(), 1);
  EXPECT_NEAR(at(rows, 0, "amusement"), 16.13, 0.01);
  EXPECT_NEAR(at(rows, 0, "outer"), 32.27, 0.01);
}

TEST_F(Simulate, LetsAFactorStandForItsFacets) {
  const Rows rows = run("0,amusement,10\n", "openness=100 emotionality=50", 0);
  EXPECT_NEAR(at(rows, 0, "amusement"), 12, 0.001);
}

TEST_F(Simulate, DecaysAStimulusFromItsOwnFractionOfASecond) {
  const double after_a_second = at(run("0,guilt,40\n"), 1, "guilt");
  const Rows rows = run("0.5,guilt,40\n");
  EXPECT_EQ(at(rows, 0, "guilt"), 0);
  EXPECT_NEAR(at(rows, 1, "guilt"), std::sqrt(40 * after_a_second), 0.001);
}

TEST_F(Simulate, OrdersStimuliByTimeAndThenAsWritten) {
  const Rows ordered = run("1,guilt,-5\n1,guilt,30\n2.01,guilt,-100\n2.02,guilt,7\n");
  EXPECT_EQ(run("2.02,guilt,7\n1,guilt,-5\n2.01,guilt,-100\n1,guilt,30\n"), ordered);
  EXPECT_EQ(at(ordered, 1, "guilt"), 30);
}

TEST_F(Simulate, RefusesWhatItCannotRun) {
  EXPECT_THAT([&] { run("0,glee,1\n"); }, is_refused_with("\"glee\" is not one of amusement"));
  EXPECT_THAT([&] { run("-1,guilt,1\n"); }, is_refused_with("row 2, column time_s"));
  EXPECT_THAT([&] { run("0,guilt,1e300\n"); }, is_refused_with("limit"));
  EXPECT_THAT([&] { run("", "charm=3"); }, is_refused_with("no facet or factor \"charm\""));
  for (const char* traits : {"anxiety=101", "anxiety", "anxiety=", "anxiety=high"})
    EXPECT_THAT([&] { run("", traits); }, is_refused_with("from 0 to 100"));
  EXPECT_EQ(out.str(), "");
}

}  // namespace
}  // namespace pataphysic::lab
