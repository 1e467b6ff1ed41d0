#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "pataphysic/personality/answers.hpp"

namespace pataphysic::personality {

struct Norm {
  double mean = 0;
  double sd = 1;
};

/// How items add up to scales, and what people score on them.
struct Inventory {
  struct Key {
    std::size_t item = 0;  ///< Counts from 0.
    bool reversed = false;
  };

  struct Scale {
    std::string id;
    std::vector<Key> keys;
    std::array<std::vector<Norm>, 3> norms;  ///< By `Sex`, then by age band.
  };

  struct Factor : Scale {
    std::vector<Scale> facets;
  };

  /// From the text of keys.toml and norms.toml. Throws std::runtime_error with
  /// "<file>:<line>: <cause>".
  static Inventory parse(std::string_view keys, std::string_view norms);

  std::vector<Factor> factors;
  std::vector<int> age_bands;  ///< The youngest age of each, rising from `min_age`.
};

}  // namespace pataphysic::personality
