#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pataphysic/personality/answers.hpp"
#include "pataphysic/personality/inventory.hpp"

namespace pataphysic::personality {

enum class Level { low, average, high };

std::string_view name_of(Level level);

/// Where one person stands on one facet or factor.
struct Scale {
  std::string id;
  bool is_factor = false;
  int raw = 0;
  double t = 0;        ///< Mean 50 and deviation 10 among people of that sex and age.
  int percentile = 0;  ///< From 1 to 99.
  Level level = Level::average;
};

struct Result {
  Validity validity = Validity::ok;
  /// In the order of `scale_ids`. Empty when too many answers are missing.
  std::vector<Scale> scales;

  /// Throws std::out_of_range if there is no such scale.
  const Scale& at(std::string_view id) const;
};

/// The facets, factor by factor, and then the factors.
std::vector<std::string> scale_ids(const Inventory& inventory);

/// Throws std::invalid_argument for an age outside the limits or an answer above 5.
Result score(const Inventory& inventory, const Answers& answers, Sex sex, int age);

/// Johnson's cubic fit to the normal curve, truncated as his scorer does: T = 50 gives 49.
int percentile_of(double t);

Level level_of(double t);

}  // namespace pataphysic::personality
