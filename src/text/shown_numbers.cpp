#include "text/shown_numbers.h"

#include <optional>

#include "base/error.h"
#include "base/strings.h"
#include "text/numbers.h"

namespace referee {
namespace {

// Groups of digits, the marks between them, and any power of ten.
struct ShownNumber {
    std::string_view text;
    Strings groups{""};
    std::string marks{};
    std::optional<std::int64_t> exponent{};

    // Whether the first `count` marks could be between thousands.
    [[nodiscard]] bool has_thousands(std::size_t count) const {
        if (count == 0) return true;
        if (groups[0].size() > 3 || groups[0][0] == '0' || exponent) return false;
        for (std::size_t i = 0; i < count; ++i) {
            if (marks[i] != marks[0] || groups[i + 1].size() != 3) return false;
        }
        return true;
    }
    [[nodiscard]] bool could_be_whole() const { return has_thousands(marks.size()); }
    [[nodiscard]] bool could_have_fraction() const {
        return (marks.ends_with('.') || marks.ends_with(',')) && has_thousands(marks.size() - 1) &&
               (marks.size() == 1 || marks.back() != marks.front());
    }
    [[nodiscard]] DecimalMark last_mark() const {
        return marks.ends_with('.') ? DecimalMark::point : DecimalMark::comma;
    }
};

// The number at the start of `text`, which begins with a digit.
ShownNumber number_starting(std::string_view text) {
    constexpr std::string_view marks = ".,' ";
    constexpr std::size_t exponent_size = 4;  // as in E+02
    ShownNumber number;
    std::size_t end = 0;
    for (; end < text.size(); ++end) {
        if (is_digit(text[end])) {
            number.groups.back() += text[end];
        } else if (contains(marks, text[end]) && end + 1 < text.size() && is_digit(text[end + 1])) {
            number.marks += text[end];
            number.groups.emplace_back();
        } else {
            break;
        }
    }
    const std::string_view rest = text.substr(end);
    if (rest.size() <= exponent_size && rest.size() > 2 && (rest[0] == 'E' || rest[0] == 'e') &&
        !is_digit(rest[1]))
        number.exponent = read_integer(rest.substr(1));
    number.text = number.exponent ? text : text.substr(0, end);
    return number;
}

std::string plain_number(const ShownNumber& number, DecimalMark mark) {
    bool has_fraction = number.could_have_fraction();
    if (!has_fraction && !number.could_be_whole()) return std::string(number.text);
    std::string digits = join(number.groups, "");
    if (has_fraction && number.could_be_whole()) {
        if (mark == DecimalMark::unknown)
            bad_input("{0} could be a whole number or a fraction; write it as {1}, or as {0}0", number.text,
                      digits);
        has_fraction = mark == number.last_mark();
    }
    const std::int64_t places =
        (has_fraction ? std::ssize(number.groups.back()) : 0) - number.exponent.value_or(0);
    if (places <= 0) return digits.append(static_cast<std::size_t>(-places), '0');
    const auto fraction = static_cast<std::size_t>(places);
    if (digits.size() <= fraction) digits.insert(0, fraction + 1 - digits.size(), '0');
    digits.insert(digits.size() - fraction, ".");
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) digits.pop_back();
    return digits;
}

}  // namespace

DecimalMark decimal_mark_in(std::string_view cell) {
    if (cell.starts_with('-') || cell.starts_with('+')) cell.remove_prefix(1);
    if (cell.empty() || !is_digit(cell.front())) return DecimalMark::unknown;
    const ShownNumber number = number_starting(cell);
    const bool is_all = number.text == cell || cell.substr(number.text.size()) == "%";
    return is_all && number.could_have_fraction() && !number.could_be_whole() ? number.last_mark()
                                                                              : DecimalMark::unknown;
}

std::string with_plain_numbers(std::string_view text, DecimalMark mark) {
    std::string plain;
    while (!text.empty()) {
        const std::string_view taken = is_digit(text[0]) ? number_starting(text).text : text.substr(0, 1);
        plain += is_digit(text[0]) ? plain_number(number_starting(taken), mark) : std::string(taken);
        text.remove_prefix(taken.size());
    }
    return plain;
}

}  // namespace referee
