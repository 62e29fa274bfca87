#include "text/numbers.h"

#include <charconv>
#include <cmath>

#include "base/error.h"
#include "base/limits.h"
#include "text/names.h"
#include "text/unicode.h"

namespace referee {
namespace {

bool all_digits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::string_view unsigned_part(std::string_view text) {
    return text.starts_with('+') || text.starts_with('-') ? text.substr(1) : text;
}

template <class Integer>
std::optional<Integer> convert(std::string_view text) {
    Integer number = 0;
    const char* begin = text.data();
    const auto [end, error] = std::from_chars(begin, begin + text.size(), number);
    if (error != std::errc{} || end != begin + text.size()) return std::nullopt;
    return number;
}

std::int64_t checked(std::optional<std::int64_t> number, std::string_view text, std::string_view what,
                     Bounds bounds) {
    if (number && *number >= bounds.least && *number <= bounds.most) return *number;
    if (!looks_integer(text)) bad_input("{} must be a whole number, not '{}'", what, text);
    if (number ? *number < bounds.least : plain_dashes(text).starts_with('-')) {
        bad_input("{} must be at least {}, not {}", what, bounds.least, text);
    }
    bad_input("{} is {}, beyond the limit of {}", what, text, bounds.most);
}

}  // namespace

bool looks_integer(std::string_view text) {
    return all_digits(unsigned_part(plain_dashes(trim(text))));
}

std::optional<std::int64_t> read_integer(std::string_view typed) {
    const std::string plain = plain_dashes(trim(typed));
    const std::string_view text = plain;
    if (!looks_integer(text)) return std::nullopt;
    return convert<std::int64_t>(text.starts_with('+') ? text.substr(1) : text);
}

std::optional<double> read_decimal(std::string_view typed) {
    const std::string text = plain_dashes(trim(typed));
    const std::string_view body = unsigned_part(text);
    double digits = 0;
    double scale = 1;
    int points = 0;
    for (const char c : body) {
        if (c == '.' || c == ',') {
            ++points;
        } else if (is_digit(c)) {
            digits = digits * 10 + (c - '0');
            scale *= points > 0 ? 10 : 1;
        } else {
            return std::nullopt;
        }
    }
    if (points > 1 || body.empty() || !is_digit(body.back()) || !std::isfinite(digits / scale))
        return std::nullopt;
    return (text.starts_with('-') ? -digits : digits) / scale;
}

std::optional<bool> read_flag(std::string_view text) {
    const std::string word = fold(text);
    if (word == "true" || word == "yes") return true;
    if (word == "false" || word == "no") return false;
    return std::nullopt;
}

std::int64_t to_integer(const Value& value, std::string_view what, Bounds bounds) {
    if (value.is_integer() && value.integer() >= bounds.least && value.integer() <= bounds.most) {
        return value.integer();
    }
    if (value.is_list()) bad_input("{} must be one whole number, not a list", what);
    const std::string text = value.text();
    return checked(read_integer(text), text, what, bounds);
}

double to_amount(const Value& value, std::string_view what, Bounds bounds) {
    const auto number = value.is_number() ? value.number() : read_decimal(value.symbol().view());
    if (!number) bad_input("{} must be a number, not '{}'", what, value.text());
    if (*number < static_cast<double>(bounds.least))
        bad_input("{} must be at least {}, not {}", what, bounds.least, value.text());
    if (*number > static_cast<double>(bounds.most))
        bad_input("{} is {}, beyond the limit of {}", what, value.text(), bounds.most);
    return *number;
}

int parse_count(std::string_view text, std::string_view what, Bounds bounds) {
    return static_cast<int>(checked(read_integer(text), text, what, bounds));
}

bool to_flag(const Value& value, std::string_view what) {
    if (value.is_flag()) return value.flag();
    const auto flag = read_flag(value.symbol().view());
    if (!flag) bad_input("{} must be true or false, not '{}'", what, value.text());
    return *flag;
}

std::uint64_t parse_seed(std::string_view text) {
    const auto seed = convert<std::uint64_t>(trim(text));
    if (!seed) bad_input("a seed is a whole number from 0 to {}, not '{}'", UINT64_MAX, text);
    return *seed;
}

Value guess_value(std::string_view text) {
    if (const auto flag = read_flag(text)) return *flag;
    if (const auto number = read_decimal(text)) return *number;
    return Value::of(trim(text));
}

double tidy(double number, double scale) {
    constexpr int digits = 12;
    if (std::abs(number) >= scale)
        return std::strtod(fmt::format("{:.{}g}", number, digits).c_str(), nullptr);
    const int places = std::max(0, digits - static_cast<int>(std::ceil(std::log10(scale))));
    return std::strtod(fmt::format("{:.{}f}", number, places).c_str(), nullptr);
}

std::pair<std::string_view, std::optional<int>> split_number(std::string_view text) {
    const std::size_t stem = text.find_last_not_of("0123456789") + 1;
    const auto number = convert<int>(text.substr(stem));
    if (!number || *number > limits::tally) return {text, std::nullopt};
    return {text.substr(0, stem), number};
}

std::optional<std::vector<int>> read_run(std::string_view text, int most) {
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos || !looks_integer(text.substr(0, dots)) ||
        !looks_integer(text.substr(dots + 2)))
        return std::nullopt;
    const int first = parse_count(text.substr(0, dots), "the start of a run", any_tally);
    const int last = parse_count(text.substr(dots + 2), "the end of a run", any_tally);
    if (std::abs(last - first) >= most)
        throw LimitError(fmt::format("{} is beyond the limit of {} values", text, most));
    std::vector<int> numbers{first};
    while (numbers.back() != last) numbers.push_back(numbers.back() + (last > first ? 1 : -1));
    return numbers;
}

}  // namespace referee
