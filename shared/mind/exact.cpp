#include "pataphysic/mind/exact.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pataphysic::mind::exact {

double exp2(double x) {
  x = std::clamp(x, -1000.0, 1000.0);  // Clear of denormals and of infinity.
  const double whole = std::floor(x + 0.5);
  const double rest = (x - whole) * std::numbers::ln2;
  double series = 1;
  for (int n = 13; n > 0; --n) series = 1 + series * rest / n;
  return std::ldexp(series, static_cast<int>(whole));
}

double log2(double x) {
  int exponent = 0;
  double mantissa = std::frexp(x, &exponent);
  if (mantissa < std::numbers::sqrt2 / 2) {
    mantissa *= 2;
    --exponent;
  }
  // ln m = 2 artanh z, and z is under 0.18 here.
  const double z = (mantissa - 1) / (mantissa + 1);
  double series = 0;
  for (int n = 21; n > 0; n -= 2) series = 1.0 / n + series * z * z;
  return exponent + 2 * z * series * std::numbers::log2e;
}

double pow(double base, double exponent) { return exp2(exponent * log2(base)); }

}  // namespace pataphysic::mind::exact
