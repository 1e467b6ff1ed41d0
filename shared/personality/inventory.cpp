#include "pataphysic/personality/inventory.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <cstdlib>
#include <set>
#include <stdexcept>

#include <toml++/toml.h>

namespace pataphysic::personality {
namespace {

[[noreturn]] void fail(const toml::source_region& where, std::string_view cause) {
  const std::string file = where.path ? *where.path : "ipip";
  throw std::runtime_error(file + ":" + std::to_string(where.begin.line) + ": " +
                           std::string(cause));
}

/// The table, array or value that `table` must hold under `key`.
template <typename T>
const auto& require(const toml::table& table, std::string_view key) {
  const toml::node* node = table.get(key);
  if (node == nullptr) fail(table.source(), "\"" + std::string(key) + "\" is missing");
  const auto* typed = node->as<T>();
  if (typed == nullptr) fail(node->source(), "\"" + std::string(key) + "\" has the wrong type");
  return *typed;
}

const toml::table& as_table(const toml::node& node) {
  if (!node.is_table()) fail(node.source(), "expected a table");
  return *node.as_table();
}

toml::table parse_document(std::string_view text, std::string_view file) {
  try {
    toml::table document = toml::parse(text, file);
    const auto& version = require<std::int64_t>(document, "version");
    if (*version != 1) fail(version.source(), "only version 1 can be read");
    return document;
  } catch (const toml::parse_error& error) {
    fail(error.source(), error.description());
  }
}

std::vector<int> read_age_bands(const toml::table& norms) {
  const auto& ages = require<toml::array>(norms, "age_bands");
  std::vector<int> bands;
  for (const toml::node& age : ages) bands.push_back(age.value_or(0));
  if (bands.empty() || bands.front() != min_age ||
      std::ranges::adjacent_find(bands, std::greater_equal{}) != bands.end())
    fail(ages.source(), "age_bands must rise from " + std::to_string(min_age));
  return bands;
}

std::vector<double> read_figures(const toml::table& row, std::string_view key, std::size_t count) {
  const auto& list = require<toml::array>(row, key);
  std::vector<double> figures;
  for (const toml::node& figure : list) figures.push_back(figure.value_or(0.0));
  const auto is_positive = [](double figure) { return std::isfinite(figure) && figure > 0; };
  if (figures.size() != count || !std::ranges::all_of(figures, is_positive))
    fail(list.source(), std::string(key) + " needs one positive number for each age band");
  return figures;
}

/// Reads scales, and sees to it that no id and no item is used twice.
class ScaleReader {
 public:
  ScaleReader(const toml::table& norms, std::size_t bands) : norms_(norms), bands_(bands) {}

  Inventory::Factor read_factor(const toml::table& entry) {
    Inventory::Factor factor{read_scale(entry), {}};
    for (const toml::node& node : require<toml::array>(entry, "facets")) {
      Inventory::Scale facet = read_scale(as_table(node));
      for (const toml::node& item : require<toml::array>(as_table(node), "items"))
        facet.keys.push_back(read_key(item));
      factor.keys.insert(factor.keys.end(), facet.keys.begin(), facet.keys.end());
      factor.facets.push_back(std::move(facet));
    }
    return factor;
  }

  void expect_every_item(const toml::node& keys) const {
    for (std::size_t item = 0; item < item_count; ++item)
      if (!keyed_[item]) fail(keys.source(), "no facet has item " + std::to_string(item + 1));
  }

 private:
  Inventory::Scale read_scale(const toml::table& entry) {
    Inventory::Scale scale;
    scale.id = *require<std::string>(entry, "id");
    if (!ids_.insert(scale.id).second) fail(entry.source(), scale.id + " is listed twice");
    const auto& rows = require<toml::table>(norms_, scale.id);
    for (const Sex sex : {Sex::male, Sex::female, Sex::unstated}) {
      const auto& row = require<toml::table>(rows, letter_of(sex));
      const std::vector<double> means = read_figures(row, "mean", bands_);
      const std::vector<double> sds = read_figures(row, "sd", bands_);
      for (std::size_t band = 0; band < bands_; ++band)
        scale.norms.at(static_cast<std::size_t>(sex)).push_back({means[band], sds[band]});
    }
    return scale;
  }

  Inventory::Key read_key(const toml::node& node) {
    const std::int64_t number = node.value_or(0);
    const auto item = static_cast<std::size_t>(std::abs(number) - 1);
    if (item >= item_count) fail(node.source(), "an item is a number from 1 to 120");
    if (keyed_[item]) fail(node.source(), "item " + std::to_string(item + 1) + " is keyed twice");
    keyed_.set(item);
    return {item, number < 0};
  }

  const toml::table& norms_;
  std::size_t bands_;
  std::set<std::string> ids_;
  std::bitset<item_count> keyed_;
};

}  // namespace

Inventory Inventory::parse(std::string_view keys, std::string_view norms) {
  const toml::table key_file = parse_document(keys, "ipip/keys.toml");
  const toml::table norm_file = parse_document(norms, "ipip/norms.toml");

  Inventory inventory;
  inventory.age_bands = read_age_bands(norm_file);
  ScaleReader reader(norm_file, inventory.age_bands.size());
  for (const toml::node& factor : require<toml::array>(key_file, "factor"))
    inventory.factors.push_back(reader.read_factor(as_table(factor)));
  reader.expect_every_item(key_file);
  return inventory;
}

}  // namespace pataphysic::personality
