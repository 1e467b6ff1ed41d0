#include "pataphysic/lab/sheet.hpp"

#include <sstream>
#include <stdexcept>

#include <gmock/gmock.h>

namespace pataphysic::lab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

std::vector<std::pair<std::string, double>> read(std::string_view bytes) {
  std::vector<std::pair<std::string, double>> rows;
  Sheet(bytes, "in.csv", {"name", "time_s"}).for_each_row([&](const Sheet::Row& row) {
    rows.emplace_back(row.text("name"), row.number("time_s"));
  });
  return rows;
}

std::string refusal(std::string_view bytes) {
  try {
    read(bytes);
    return "none";
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

TEST(Sheet, ReadsTheSameHoweverItWasSaved) {
  for (const char* saved : {
           "name,time_s\nZoë,1.5\nAda,-2\n",
           "\uFEFFname,time_s\r\nZoë,1.5\r\nAda,-2",
           "name,time_s\nZo\xEB,1.5\nAda,-2\n",
           "name;time_s\nZoë;1,5\nAda;−2\n",
           "name\ttime_s\nZoë\t+1.50\nAda\t-2.0\n",
           "sep=:\nname:time_s\nZoë:1.5\nAda:-2\n",
           "Study 4, day 2\n\nname,time_s\n\nZoë,1.5\n,\n# after lunch\nAda,-2\n\n",
           " Name , Time (s) \n Zoë , 1.5 \n \"Ada\" , -2 \n",
           "note,time_s,name,\n\"a,\nb\",\"1,5\",Zoë,\n,-2e0,Ada\n",
           "name,time_s\nZoë,1.5\nname,time_s\nAda,-2\n",
       })
    EXPECT_THAT(read(saved), ElementsAre(Pair("Zoë", 1.5), Pair("Ada", -2))) << saved;
}

TEST(Sheet, ReadsWhatExcelCallsUnicodeText) {
  std::string bytes = "\xFF\xFE";
  for (const char c : std::string_view("name\ttime_s\r\nAda\t3\r\n")) bytes += {c, '\0'};
  EXPECT_THAT(read(bytes), ElementsAre(Pair("Ada", 3)));
}

TEST(Sheet, TakesACommaBeforeThreeDigitsOnlyWhenOtherCellsSettleIt) {
  EXPECT_THAT(refusal("name;time_s\na;1,250"), HasSubstr("decimals or thousands"));
  EXPECT_THAT(read("name;time_s\na;1,250\nb;0,5"), ElementsAre(Pair("a", 1.25), Pair("b", 0.5)));
  EXPECT_THAT(refusal("name;time_s\na;1.250\nb;0,5"), HasSubstr("decimals or thousands"));
  EXPECT_THAT(read("name;time_s\na;1.250"), ElementsAre(Pair("a", 1.25)));
}

TEST(Sheet, NamesRowColumnAndCauseOfEveryBadCell) {
  EXPECT_EQ(refusal("Title\nname,time_s\na,soon\nb,1\nc,\nd,nan"),
            "in.csv: row 3, column time_s: \"soon\" is not a number\n"
            "in.csv: row 5, column time_s: an empty cell is not a number\n"
            "in.csv: row 6, column time_s: \"nan\" is not a number");
}

TEST(Sheet, StopsListingFaultsAfterTwenty) {
  std::string bytes = "name,time_s\n";
  for (int row = 0; row < 100; ++row) bytes += "a,b\n";
  EXPECT_THAT(refusal(bytes), testing::EndsWith("row 21, column time_s: \"b\" is not a number\n"
                                                "and more"));
}

TEST(Sheet, RefusesRowsWhoseCellsMayHaveSlipped) {
  EXPECT_EQ(refusal("name,time_s\na,1,5"),
            "in.csv: row 2: the header has 2 cells, but this row has 3");
  EXPECT_THAT(refusal("name,time_s\na"), HasSubstr("this row has 1"));
  EXPECT_EQ(refusal("name,time_s\n\"a,1\nb,2"), "in.csv: row 2: a quote is never closed");
}

TEST(Sheet, SaysWhatIsWrongWithTheHeader) {
  EXPECT_EQ(refusal(""), "in.csv: has no header row; one must name name, time_s");
  EXPECT_EQ(refusal("Title\nname;when\na;1"), "in.csv: row 2: the header lacks time_s");
  EXPECT_EQ(refusal("name,time_s,NAME"), "in.csv: row 1: the header has name twice");
  EXPECT_THAT(refusal("PK\x03\x04"), HasSubstr("save the sheet as CSV"));
}

TEST(CsvWriter, WritesTextThatReadsBackUnchanged) {
  const std::vector<std::string> cells{"a,b", "say \"hi\"\nand go", " padded ", "", "\"", "a;b"};
  std::ostringstream out;
  CsvWriter csv(out);
  for (const std::string& cell : cells) csv.text(cell);
  csv.end_row();
  const std::string written = out.str();
  CsvReader reader(written, ',');
  EXPECT_EQ(reader.next().value().cells, cells);
  EXPECT_FALSE(reader.next());
}

TEST(CsvWriter, KeepsTextFromBecomingAFormulaAndNumbersAsNumbers) {
  std::ostringstream out;
  CsvWriter csv(out);
  csv.text("=1+1").text("@x").text("-1+2").text(" +a").text("a=b").text("-5");
  csv.number(-5).number(-0.0f).number(0.0001f).end_row();
  EXPECT_EQ(out.str(), "'=1+1,'@x,'-1+2,' +a,a=b,-5,-5,0,0.0001\n");
}

}  // namespace
}  // namespace pataphysic::lab
