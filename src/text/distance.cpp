#include "text/distance.h"

#include <array>
#include <cmath>

#include "base/error.h"
#include "base/limits.h"
#include "text/names.h"
#include "text/numbers.h"
#include "text/unicode.h"

namespace referee {
namespace {

struct Measure {
    std::string_view suffix;
    double to_the_inch;
};
constexpr double foot = 1.0 / 12;
constexpr std::array<Measure, 18> measures{{{"", 1},
                                            {"\"", 1},
                                            {"''", 1},
                                            {"in", 1},
                                            {"ins", 1},
                                            {"inch", 1},
                                            {"inches", 1},
                                            {"'", foot},
                                            {"ft", foot},
                                            {"foot", foot},
                                            {"feet", foot},
                                            {"cm", 2.54},
                                            {"cms", 2.54},
                                            {"centimetres", 2.54},
                                            {"centimeters", 2.54},
                                            {"mm", 25.4},
                                            {"millimetres", 25.4},
                                            {"millimeters", 25.4}}};

// "6½" as "6 1/2", and the primes of 1′6″ as quotes.
std::string with_plain_marks(std::string_view text) {
    constexpr std::array<Respelling, 11> marks{{{U'½', " 1/2"},
                                                {U'¼', " 1/4"},
                                                {U'¾', " 3/4"},
                                                {U'⅓', " 1/3"},
                                                {U'⅔', " 2/3"},
                                                {U'⅛', " 1/8"},
                                                {U'⅜', " 3/8"},
                                                {U'⅝', " 5/8"},
                                                {U'⅞', " 7/8"},
                                                {U'′', "'"},
                                                {U'″', "\""}}};
    return with_spellings(text, marks);
}

// Takes `length` characters from `rest`, and drops a hyphen after them: folding made each space a hyphen.
std::string_view take_run(std::string_view& rest, std::size_t length) {
    const std::string_view run = rest.substr(0, length);
    rest.remove_prefix(run.size());
    if (rest.size() > 1 && rest[0] == '-') rest.remove_prefix(1);
    return run;
}

// 6.5, 1/2 or 6-1/2.
std::optional<double> take_amount(std::string_view& rest) {
    const auto take_number = [&] { return take_run(rest, rest.find_first_not_of("0123456789.,/")); };
    const auto fraction = [](std::string_view text) -> std::optional<double> {
        const std::size_t bar = text.find('/');
        const auto above = read_integer(text.substr(0, bar));
        const auto below = read_integer(text.substr(bar + 1));
        // 61/2 is more likely 6 1/2 than 30.5.
        if (!above || !below || *above >= *below) return std::nullopt;
        return static_cast<double>(*above) / static_cast<double>(*below);
    };
    const std::string_view first = take_number();
    if (contains(first, '/')) return fraction(first);
    if (rest.empty() || !is_digit(rest[0])) return read_decimal(first);
    const auto whole = read_integer(first);
    const auto part = fraction(take_number());
    return whole && part ? std::optional(static_cast<double>(*whole) + *part) : std::nullopt;
}

struct Length {
    double inches;
    const Measure* measure;
};

std::optional<Length> take_length(std::string_view& rest) {
    const auto amount = take_amount(rest);
    const Measure* measure =
        find_by(measures, take_run(rest, rest.find_first_of("-0123456789")), &Measure::suffix);
    if (!amount || measure == nullptr) return std::nullopt;
    return Length{*amount / measure->to_the_inch, measure};
}

}  // namespace

std::string Inches::text() const {
    return fmt::format("{}\"", std::round(value * 100) / 100);
}

std::optional<Inches> read_distance(std::string_view text) {
    const std::string plain = fold(plain_signs(with_plain_marks(trim(text))));
    const bool negative = plain.starts_with('-');
    std::string_view rest = std::string_view(plain).substr(negative ? 1 : 0);
    auto length = take_length(rest);
    // Feet may be followed by inches: 1'6".
    if (length && length->measure->to_the_inch < 1 && !rest.empty()) {
        const auto more = take_length(rest);
        if (!more || more->measure->to_the_inch != 1) return std::nullopt;
        length->inches += more->inches;
    }
    if (!length || !rest.empty()) return std::nullopt;
    // Rounded, so that 20.32cm is 8 inches exactly and falls in the band that ends there.
    constexpr double precision = 1e6;
    return Inches{std::round((negative ? -1 : 1) * length->inches * precision) / precision};
}

Inches parse_distance(std::string_view text) {
    text = trim(text);
    const auto distance = read_distance(text);
    if (!distance) bad_input("'{}' is not a distance; write it like 6, 6.5, 6 1/2, 2ft or 15cm", text);
    if (std::signbit(distance->value)) bad_input("a distance cannot be negative: '{}'", text);
    if (distance->value > limits::tally)
        bad_input("the distance {} is beyond the limit of {}", text, limits::tally);
    return *distance;
}

}  // namespace referee
