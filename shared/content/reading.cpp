#include "pataphysic/content/reading.hpp"

#include <algorithm>

#include "pataphysic/text/unicode.hpp"

namespace pataphysic::content {
namespace {

MoodSet named_moods(const Table& table, std::string_view key) {
  MoodSet set;
  for (const std::string& name : table.texts(key)) {
    if (const auto band = MoodSet::named(name)) {
      set = set | *band;
    } else {
      table.complain(key, "there is no mood '" + name + "'");
    }
  }
  return set;
}

}  // namespace

void Reading::file(const std::string& path, const std::function<void(const Table&)>& read) {
  const auto found = content.files.find(path);
  if (found == content.files.end()) {
    faults.push_back({path, 0, "this file is missing"});
    return;
  }
  const Table top = Table::parse(text::decode_file(found->second), path, faults);
  read(top);
  top.complain_of_unread();
}

std::vector<std::string> Reading::files_in(std::string_view folder) const {
  std::vector<std::string> paths;
  for (const auto& [path, bytes] : content.files) {
    if (path.starts_with(folder) && path.ends_with(".toml")) paths.push_back(path);
  }
  return paths;
}

void Reading::expect(const Table& table, std::string_view key, std::string cause,
                     std::function<bool()> holds) {
  expectations_.emplace_back(table.fault_at(key, std::move(cause)), std::move(holds));
}

void Reading::check_expectations() {
  for (const auto& [fault, holds] : expectations_) {
    if (!holds()) faults.push_back(fault);
  }
}

std::optional<mind::Emotion> Reading::emotion(const Table& table, std::string_view key) const {
  if (!table.has(key)) return std::nullopt;
  const std::string id = table.text(key);
  const auto found = content.network.find_emotion(id);
  if (!found) table.complain(key, "there is no emotion '" + id + "'");
  return found;
}

mind::Emotion Reading::needed_emotion(const Table& table, std::string_view key) const {
  if (!table.has(key)) table.complain(key, "'" + std::string(key) + "' is missing");
  return emotion(table, key).value_or(mind::Emotion{});
}

std::vector<mind::Emotion> Reading::emotions(const Table& table, std::string_view key) const {
  std::vector<mind::Emotion> all;
  for (const std::string& id : table.texts(key)) {
    const auto found = content.network.find_emotion(id);
    if (!found) table.complain(key, "there is no emotion '" + id + "'");
    all.push_back(found.value_or(mind::Emotion{}));
  }
  return all;
}

std::vector<Stimulus> Reading::stimuli(const Table& table, std::string_view key) const {
  const Table entries = table.table(key);
  std::vector<Stimulus> all;
  for (const std::string& id : entries.keys()) {
    const float amount = entries.real(id, amounts);
    if (const auto found = content.network.find_emotion(id)) {
      all.push_back({*found, amount});
    } else {
      entries.complain(id, "there is no emotion '" + id + "'");
    }
  }
  return all;
}

mind::Traits Reading::traits(const Table& parent, std::string_view key) const {
  const mind::Network& network = content.network;
  const Table table = parent.table(key);
  mind::Traits traits = mind::middling_traits(network);
  for (const std::string& id : table.keys()) {
    const float value = table.real(id, {0, mind::trait_most});
    const auto factor = std::ranges::find(network.factors, id, &mind::Factor::id);
    if (factor != network.factors.end()) {
      for (const auto& facet : factor->facets) traits[index(facet.trait)] = value;
    } else if (const auto trait = network.find_trait(id)) {
      traits[index(*trait)] = value;
    } else {
      table.complain(id, "there is no trait or factor '" + id + "'");
    }
  }
  return traits;
}

MoodSet Reading::moods(const Table& table, const std::string& key) {
  const MoodSet allowed = table.has(key) ? named_moods(table, key) : MoodSet::all();
  const MoodSet set = allowed & ~named_moods(table, "not_" + key);
  if (set.empty()) {
    table.complain(table.has(key) ? key : "not_" + key, "no mood can pass this gate");
  }
  return set;
}

}  // namespace pataphysic::content
