#pragma once

#include <filesystem>
#include <ostream>

#include "pataphysic/balance/report.hpp"

namespace pataphysic::lab {

struct BalanceOptions {
  std::filesystem::path data;
  balance::Extent extent;
};

/// Writes the findings as a Markdown table, and then throws if any misses its target.
void run_balance(const BalanceOptions& options, std::ostream& out);

}  // namespace pataphysic::lab
