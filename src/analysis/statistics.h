#pragma once

#include <cstdint>
#include <utility>

namespace referee {

// Standard deviations either side of a mean that hold 95% of a normal distribution.
inline constexpr double z_95 = 1.959963984540054;

// The 95% Wilson interval of a proportion, which stays honest near 0 and 1.
std::pair<double, double> wilson_interval(double share, double samples);

// The counterpart of z_95 for a mean of few samples: Student's t, with `freedom` degrees of freedom.
double t_95(std::int64_t freedom);

// The value that chi-squared exceeds by chance 1 time in 20, by the approximation of Wilson and Hilferty.
double chi_squared_95(std::int64_t freedom);

}  // namespace referee
