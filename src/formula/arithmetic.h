#pragma once

#include <cmath>
#include <string>

#include "base/value.h"

namespace referee {

// Formulas compute in doubles, and correct the rounding error of binary fractions after each operation. So
// three thirds are 1, and floor(0.29 * 100) is 29. Exact fractions were rejected: a chance in a result is a
// double already, and a long sum of fractions would overflow.

// Negative, zero or positive as `a` is below, equal to or above `b`, allowing for rounding error.
int compared(double a, double b);
// Snaps `number` to a whole number if it is within rounding error of one.
double settled(double number);
// Rounds a half away from zero, and likewise a number within rounding error of a half.
inline double nearest_whole(double number) {
    return std::round(settled(number * 2) / 2);
}
// Formulas have no lists, so a list becomes its text.
inline Value as_one_value(const Value& value) {
    return value.is_list() ? Value::of(value.text()) : value;
}
// True counts as 1.
inline double amount_of(const Value& value) {
    return value.is_flag() ? (value.flag() ? 1 : 0) : value.number();
}
// A value as it is stored or printed: 0.3, and never 0.30000000000000004.
Value tidied(const Value& value);
// A value as it is read aloud, to four decimal places.
std::string spoken_value(const Value& value);

}  // namespace referee
