#include "pataphysic/lab/csv.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <iomanip>
#include <memory>

namespace pataphysic::lab {
namespace {

/// Takes `count` characters off the front of `text`, or as many as there are.
std::string_view take(std::string_view& text, std::size_t count) {
  const std::string_view front = text.substr(0, count);
  text.remove_prefix(front.size());
  return front;
}

bool looks_like_a_formula(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  return start != std::string_view::npos && text.find_first_of("=+-@") == start &&
         !parse_number(text);
}

}  // namespace

std::optional<Record> CsvReader::next() {
  if (rest_.empty()) return std::nullopt;
  Record record{++row_, {}, false};
  for (bool more = true; more; more = take(rest_, 1).starts_with(separator_))
    record.cells.push_back(take_cell(record.quote_left_open));
  return record;
}

std::string CsvReader::take_cell(bool& quote_left_open) {
  const std::string_view spaces = separator_ == '\t' ? " " : " \t";
  take(rest_, rest_.find_first_not_of(spaces));

  std::string cell;
  while (rest_.starts_with('"')) {
    take(rest_, 1);
    cell += take(rest_, rest_.find('"'));
    quote_left_open = take(rest_, 1).empty();
    if (rest_.starts_with('"')) cell += '"';
  }
  const std::string_view bare = take(rest_, rest_.find_first_of(std::string{separator_, '\n'}));
  return cell.append(bare.substr(0, bare.find_last_not_of(spaces) + 1));
}

CsvWriter& CsvWriter::text(std::string_view text) {
  const std::string cell = (looks_like_a_formula(text) ? "'" : "") + std::string(text);
  // Semicolons and tabs too, for the spreadsheets that split on them.
  const bool needs_quotes = cell.find_first_of(",;\t\"\r\n") != std::string::npos ||
                            cell.starts_with(' ') || cell.ends_with(' ');
  if (needs_quotes) {
    start_cell() << std::quoted(cell, '"', '"');
  } else {
    start_cell() << cell;
  }
  return *this;
}

CsvWriter& CsvWriter::number(int value) {
  start_cell() << value;
  return *this;
}

CsvWriter& CsvWriter::number(float value) {
  std::array<char, 64> digits{};  // The longest float takes 48.
  const auto written = std::to_chars(digits.data(), digits.data() + digits.size(),
                                     value == 0 ? 0.0f : value, std::chars_format::fixed);
  start_cell() << std::string_view(digits.data(), written.ptr);
  return *this;
}

void CsvWriter::end_row() {
  *out_ << '\n';
  in_row_ = false;
}

std::ostream& CsvWriter::start_cell() {
  if (in_row_) *out_ << ',';
  in_row_ = true;
  return *out_;
}

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  const char* const end = std::to_address(text.end());
  double value = 0;
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  if (error != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

}  // namespace pataphysic::lab
