#include "analysis/statistics.h"

#include <cmath>
#include <numbers>

#include "text/numbers.h"

namespace referee {
namespace {

// The share of Student's distribution that lies within t of its centre (Abramowitz and Stegun, 26.7.3
// and 26.7.4).
double share_within(double t, int freedom) {
    const double angle = std::atan(t / std::sqrt(freedom));
    const bool odd = freedom % 2 == 1;
    double term = odd ? std::cos(angle) : 1;
    double series = 0;
    for (int power = odd ? 1 : 0; power <= freedom - 2; power += 2) {
        series += term;
        term *= std::cos(angle) * std::cos(angle) * (power + 1) / (power + 2);
    }
    return odd ? (angle + (std::sin(angle) * series)) * 2 / std::numbers::pi : std::sin(angle) * series;
}

}  // namespace

std::pair<double, double> wilson_interval(double share, double samples) {
    const double pull = z_95 * z_95 / samples;
    const double centre = (share + (pull / 2)) / (1 + pull);
    const double margin =
        z_95 * std::sqrt((share * (1 - share) / samples) + (pull / samples / 4)) / (1 + pull);
    return {share > 0 ? tidy(centre - margin) : 0, share < 1 ? tidy(centre + margin) : 1};
}

double chi_squared_95(std::int64_t freedom) {
    constexpr double z_one_sided = 1.6448536269514722;
    const double variance = 2 / (9 * static_cast<double>(freedom));
    const double root = 1 - variance + (z_one_sided * std::sqrt(variance));
    return static_cast<double>(freedom) * root * root * root;
}

double t_95(std::int64_t freedom) {
    constexpr std::int64_t few = 100;
    if (freedom > few) {
        // The series in 1/freedom (26.7.5), which from here on is good to seven places.
        const double z = z_95;
        const auto n = static_cast<double>(freedom);
        return z + ((std::pow(z, 3) + z) / (4 * n)) +
               (((5 * std::pow(z, 5)) + (16 * std::pow(z, 3)) + (3 * z)) / (96 * n * n)) +
               (((3 * std::pow(z, 7)) + (19 * std::pow(z, 5)) + (17 * std::pow(z, 3)) - (15 * z)) /
                (384 * n * n * n));
    }
    constexpr int halvings = 50;
    double low = z_95;
    double high = 13;  // above the largest t, which is for one degree of freedom
    for (int step = 0; step < halvings; ++step) {
        const double middle = (low + high) / 2;
        (share_within(middle, static_cast<int>(freedom)) < 0.95 ? low : high) = middle;
    }
    return high;
}

}  // namespace referee
