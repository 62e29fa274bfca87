#include "formula/arithmetic.h"

#include <algorithm>
#include <cmath>

#include "text/numbers.h"

namespace referee {

int compared(double a, double b) {
    const double rounding = std::max(1e-9, std::abs(a) * 1e-15);
    if (std::abs(a - b) <= rounding) return 0;
    return a < b ? -1 : 1;
}

double settled(double number) {
    const double whole = std::round(number);
    return compared(number, whole) == 0 ? whole : number;
}

Value tidied(const Value& value) {
    return value.is_number() && !value.is_integer() ? Value(tidy(value.number())) : value;
}

std::string spoken_value(const Value& value) {
    constexpr double places = 1e4;
    if (value.is_flag()) return value.flag() ? "yes" : "no";
    return value.is_number() && !value.is_integer()
               ? Value(std::round(value.number() * places) / places).text()
               : value.text();
}

}  // namespace referee
