#pragma once

#include <filesystem>
#include <ostream>
#include <string>

namespace pataphysic::lab {

struct SimulateOptions {
  static constexpr int seconds_limit = 1'000'000;

  std::filesystem::path file;  ///< CSV with time_s, emotion and amount, in any order of time.
  std::filesystem::path data;
  std::string traits;  ///< "facet=N ...", the rest at 50. A factor sets all its facets.
  int seconds = 60;
};

/// Writes one mind's moods and emotions at each whole second as CSV, or throws and writes nothing.
void simulate(const SimulateOptions& options, std::ostream& out);

}  // namespace pataphysic::lab
