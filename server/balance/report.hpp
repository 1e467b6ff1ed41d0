#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "pataphysic/content/content.hpp"

/// Whether personality replaces class in play, and not only in the tables: seeded experiments on
/// the real rules, with no game master's help beyond laying the curse.
namespace pataphysic::balance {

struct Extent {
  std::uint64_t seed = 1;
  int fights = 300;  ///< For each kind of party.
  int lifts = 70;
  int minutes_together = 120;
  int personalities = 1000;
};

struct Finding {
  std::string measure;
  std::string result;
  std::string target;
  bool met = false;
};

std::vector<Finding> measure(const std::shared_ptr<const content::Content>& content,
                             const Extent& extent);

}  // namespace pataphysic::balance
