#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "pataphysic/lab/csv.hpp"

namespace pataphysic::lab {

/// A table with named columns, from a CSV file as people and spreadsheets save them: in any usual
/// encoding, with any usual separator, under title rows, with other columns among those wanted.
/// Failures throw std::runtime_error with the file, the row, the column and the cause.
class Sheet {
 public:
  class Row {
   public:
    /// The cell as it was written. `column` is one of those that the sheet was asked for.
    const std::string& text(std::string_view column) const;

    /// The cell in lower case, with no spaces around it: what to compare with a name.
    std::string word(std::string_view column) const;

    /// Takes a decimal comma too, unless it could as well mark thousands.
    double number(std::string_view column) const;

    /// A whole number from `least` to `most`; "3.0" is one.
    int integer(std::string_view column, int least, int most) const;

    /// Refuses the cell: `cause` continues a sentence that starts with its text.
    [[noreturn]] void fail(std::string_view column, std::string_view cause) const;

   private:
    friend class Sheet;
    Row(const Sheet& sheet, const Record& record) : sheet_(&sheet), record_(&record) {}

    const Sheet* sheet_;
    const Record* record_;
  };

  static constexpr std::size_t size_limit = std::size_t{64} << 20U;

  static Sheet open(const std::filesystem::path& file, const std::vector<std::string>& columns);

  /// The header is the first row that names every one of `columns`, whatever their case, spaces
  /// and punctuation. `file` is for messages.
  Sheet(std::string_view bytes, std::string file, const std::vector<std::string>& columns);

  /// Visits each row that holds data. The rows that `visit` refuses are reported together.
  void for_each_row(const std::function<void(const Row&)>& visit) const;

 private:
  void find_header(const std::vector<std::string>& columns);
  void for_each_record(const std::function<void(const Record&)>& visit) const;
  void check_shape(const Record& record) const;
  std::string place(const Record& record) const;

  std::string file_;
  std::string text_;
  char separator_ = ',';
  Record header_;
  std::map<std::string, std::size_t, std::less<>> columns_;
  std::size_t cells_needed_ = 0;
  bool has_decimal_commas_ = false;
};

}  // namespace pataphysic::lab
