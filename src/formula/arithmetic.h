#pragma once

#include <cmath>
#include <string>

#include "base/value.h"

namespace referee {

// Formulas reckon in doubles, and put right after each operation the error that binary fractions bring. So
// three thirds are 1, and floor(0.29 * 100) is 29. True fractions were rejected: a chance in a result is a
// double already, and a long sum of them would overflow.

// Below, at or above zero as `a` is to `b`.
int compared(double a, double b);
// The whole number that it is within rounding of, if there is one.
double settled(double number);
// A half goes away from zero, as does what is within rounding of a half.
inline double nearest_whole(double number) {
    return std::round(settled(number * 2) / 2);
}
// A formula has no lists, so it sees one as its text.
inline Value as_one_value(const Value& value) {
    return value.is_list() ? Value::of(value.text()) : value;
}
// True counts as 1.
inline double amount_of(const Value& value) {
    return value.is_flag() ? (value.flag() ? 1 : 0) : value.number();
}
// As it is stored or printed: 0.3, and never 0.30000000000000004.
Value tidied(const Value& value);
// As it is read aloud, to four decimal places.
std::string spoken_value(const Value& value);

}  // namespace referee
