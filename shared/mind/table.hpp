#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pataphysic::mind {

/// Something wrong in a data file.
struct Fault {
  std::string file;
  int line = 0;  ///< From 1; 0 where the fault is the file's as a whole.
  std::string cause;
};

/// "<file>:<line>: <cause>", as editors expect it.
std::string to_string(const Fault& fault);

struct Range {
  double least;
  double most;
};

/// A table of a TOML data file, read strictly. A value that is missing, of the wrong type or out
/// of range is noted as a fault and read as a harmless default, so that one pass finds them all.
class Table {
 public:
  /// The file's top table, which must say `version = 1`. `faults` must outlive it.
  static Table parse(std::string_view toml, std::string file, std::vector<Fault>& faults);

  bool has(std::string_view key) const;

  /// In the order in which they are written.
  std::vector<std::string> keys() const;

  // A value is required unless it has a fallback.
  double number(std::string_view key, Range range, std::optional<double> fallback = {}) const;
  float real(std::string_view key, Range range, std::optional<double> fallback = {}) const;
  int integer(std::string_view key, Range range, std::optional<int> fallback = {}) const;
  std::string text(std::string_view key, std::optional<std::string_view> fallback = {}) const;

  /// Text in lower snake case.
  std::string id(std::string_view key) const;

  /// False if left out.
  bool flag(std::string_view key) const;

  // These are empty if left out. One text counts as a list of one.
  std::vector<std::string> texts(std::string_view key) const;
  Table table(std::string_view key) const;
  std::vector<Table> tables(std::string_view key) const;

  /// A fault at the line of `key`, or at the table's own if it has no such key.
  Fault fault_at(std::string_view key, std::string cause) const;
  void complain(std::string_view key, std::string cause) const;

  /// Notes every key below this table that nothing has read: most are misspellings.
  void complain_of_unread() const;

 private:
  struct Document;
  struct Node;

  Table(std::shared_ptr<Document> document, Node node);
  Node find(std::string_view key, bool required) const;

  std::shared_ptr<Document> document_;
  std::shared_ptr<const Node> node_;
};

}  // namespace pataphysic::mind
