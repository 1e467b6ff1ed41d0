#pragma once

#include <filesystem>
#include <ostream>

namespace pataphysic::lab {

struct ScoreOptions {
  std::filesystem::path file;  ///< CSV with id, sex, age and i1 to i120.
  std::filesystem::path data;
};

/// Writes each person's raw scores and percentiles as CSV, or throws and writes nothing.
void score(const ScoreOptions& options, std::ostream& out);

}  // namespace pataphysic::lab
