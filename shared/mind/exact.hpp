#pragma once

/// The C library's powers differ in their last bit from one processor to the next. These use only
/// operations whose bits IEEE 754 fixes, and are good to about 15 digits.
namespace pataphysic::mind::exact {

double exp2(double x);

/// For `x` above zero.
double log2(double x);

/// For `base` above zero.
double pow(double base, double exponent);

}  // namespace pataphysic::mind::exact
