#include "pataphysic/text/words.hpp"

#include <algorithm>
#include <stdexcept>

#include <toml++/toml.h>

namespace pataphysic::text {
namespace {

[[noreturn]] void fail(std::string_view file, const toml::source_region& where,
                       std::string_view cause) {
  throw std::runtime_error(std::string(file) + ":" + std::to_string(where.begin.line) + ": " +
                           std::string(cause));
}

toml::table parse(std::string_view toml, std::string_view file) {
  try {
    return toml::parse(toml, file);
  } catch (const toml::parse_error& error) {
    fail(file, error.source(), error.description());
  }
}

void collect(const toml::table& table, const std::string& prefix, std::string_view file,
             Words::Table& phrases) {
  for (const auto& [name, node] : table) {
    const std::string key = prefix + std::string(name.str());
    if (key == "version") {
      if (node.value_or(0) != 1) fail(file, node.source(), "only version 1 can be read");
    } else if (const auto* nested = node.as_table()) {
      collect(*nested, key + ".", file, phrases);
    } else if (const auto* phrase = node.as_string()) {
      phrases.insert_or_assign(key, phrase->get());
    } else {
      fail(file, node.source(), key + " must be text in quotes");
    }
  }
}

}  // namespace

std::string fill(std::string_view pattern, Blanks blanks) {
  std::string filled;
  for (auto close = pattern.find('}'); close != std::string_view::npos; close = pattern.find('}')) {
    const std::string_view piece = pattern.substr(0, close + 1);
    pattern.remove_prefix(piece.size());
    const auto open = piece.rfind('{');
    const auto* blank = open == std::string_view::npos
                            ? blanks.end()
                            : std::ranges::find(blanks, piece.substr(open + 1, close - open - 1),
                                                &Blanks::value_type::first);
    if (blank == blanks.end()) {
      filled += piece;
    } else {
      filled.append(piece.substr(0, open)).append(blank->second);
    }
  }
  return filled.append(pattern);
}

void Words::add(std::string_view toml, std::string_view file) {
  Table added;
  collect(parse(toml, file), "", file, added);
  added.merge(phrases_);
  phrases_ = std::move(added);
}

bool Words::has(std::string_view key) const { return phrases_.contains(key); }

std::string Words::operator()(std::string_view key, Blanks blanks) const {
  const auto found = phrases_.find(key);
  return found == phrases_.end() ? std::string(key) : fill(found->second, blanks);
}

}  // namespace pataphysic::text
