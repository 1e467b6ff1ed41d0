#include "pataphysic/lab/balance.hpp"

#include <stdexcept>

#include "pataphysic/files/files.hpp"

namespace pataphysic::lab {

void run_balance(const BalanceOptions& options, std::ostream& out) {
  const auto findings = measure(content::load(files::read_data(options.data)), options.extent);
  int missed = 0;
  out << "| Measure | Result | Target |\n|---|---|---|\n";
  for (const auto& [what, result, target, met] : findings) {
    out << "| " << what << " | " << result << " | " << target << (met ? "" : ": MISSED") << " |\n";
    if (!met) ++missed;
  }
  if (missed > 0) throw std::runtime_error(std::to_string(missed) + " targets are missed");
}

}  // namespace pataphysic::lab
