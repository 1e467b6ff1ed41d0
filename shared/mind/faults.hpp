#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "pataphysic/mind/table.hpp"

namespace pataphysic::mind {

/// Throws std::runtime_error with a line for each fault, unless there are none.
inline void throw_if_any(const std::vector<Fault>& faults) {
  std::string lines;
  for (const Fault& fault : faults) lines += (lines.empty() ? "" : "\n") + to_string(fault);
  if (!lines.empty()) throw std::runtime_error(lines);
}

}  // namespace pataphysic::mind
