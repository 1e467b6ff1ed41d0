#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace pataphysic::text {

using Blanks = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// `pattern` with each {name} replaced, in one pass: what is put in is never read as a pattern.
/// A name that `blanks` lacks stays as it is written.
std::string fill(std::string_view pattern, Blanks blanks);

/// What the programs say, by dotted key.
class Words {
 public:
  using Table = std::map<std::string, std::string, std::less<>>;

  /// Adds the strings of a TOML document; nested tables make dotted keys, and `version` is not a
  /// phrase. A key given again replaces the earlier one. Throws std::runtime_error with
  /// "<file>:<line>: <cause>", and has then added nothing.
  void add(std::string_view toml, std::string_view file);

  bool has(std::string_view key) const;

  /// The phrase with its blanks filled. An unknown key gives the key, so that a gap shows.
  std::string operator()(std::string_view key, Blanks blanks = {}) const;

  const Table& all() const { return phrases_; }

 private:
  Table phrases_;
};

}  // namespace pataphysic::text
