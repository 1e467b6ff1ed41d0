#pragma once

#include <cstddef>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

/// The researcher's tool.
namespace pataphysic::lab {

struct Record {
  std::size_t row = 0;  ///< From 1, as a spreadsheet counts.
  std::vector<std::string> cells;
  bool quote_left_open = false;  ///< The last cell ran to the end of the text.
};

/// Splits text into records as RFC 4180 says, but drops spaces that stand outside quotes.
class CsvReader {
 public:
  /// `text` has "\n" line ends and must outlive the reader.
  CsvReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  std::optional<Record> next();

 private:
  std::string take_cell(bool& quote_left_open);

  std::string_view rest_;
  char separator_;
  std::size_t row_ = 0;
};

/// Writes comma-separated rows, a cell at a time.
class CsvWriter {
 public:
  explicit CsvWriter(std::ostream& out) : out_(&out) {}

  /// What a spreadsheet would take for a formula gets an apostrophe in front.
  CsvWriter& text(std::string_view text);

  CsvWriter& number(int value);

  /// In the fewest digits that read back as the same value, with no exponent.
  CsvWriter& number(float value);

  void end_row();

 private:
  std::ostream& start_cell();

  std::ostream* out_;
  bool in_row_ = false;
};

/// A finite number with a decimal point, an optional sign and nothing around it.
std::optional<double> parse_number(std::string_view text);

}  // namespace pataphysic::lab
