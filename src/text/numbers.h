#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/limits.h"
#include "base/value.h"

// Every number that a person types is read here, in decimal and whatever the locale: 010 is ten. A minus
// may be a dash of any length.
namespace referee {

struct Bounds {
    std::int64_t least;
    std::int64_t most;
};
inline constexpr Bounds any_tally{-limits::tally, limits::tally};

// Digits with an optional sign, of any length.
bool looks_integer(std::string_view text);
std::optional<std::int64_t> read_integer(std::string_view typed);
// With a decimal point or comma. No exponent, hex, nan or inf.
std::optional<double> read_decimal(std::string_view typed);
std::optional<bool> read_flag(std::string_view text);

// The conversions below fail with a message about `what`. Each takes its own type, or text that spells it.
std::int64_t to_integer(const Value& value, std::string_view what, Bounds bounds);
// Like to_integer, but the number may have a fraction.
double to_amount(const Value& value, std::string_view what, Bounds bounds);
int parse_count(std::string_view text, std::string_view what, Bounds bounds);
bool to_flag(const Value& value, std::string_view what);
std::uint64_t parse_seed(std::string_view text);

// A typed word as the value it spells: a flag, a number, or else text.
Value guess_value(std::string_view text);

// Rounds away floating-point noise: keeps twelve digits of `scale`, or of `number` if that is larger.
double tidy(double number, double scale = 0);

// "2..5" as 2, 3, 4 and 5; "5..2" counts down. Nothing for other text. Fails on more than `most` numbers.
std::optional<std::vector<int>> read_run(std::string_view text, int most);

// "blue12" as "blue" and 12.
std::pair<std::string_view, std::optional<int>> split_number(std::string_view text);

}  // namespace referee
