#include "text/number_range.h"

#include <fmt/format.h>

#include "text/numbers.h"
#include "text/unicode.h"

namespace referee {
namespace {

constexpr double top_of_d10 = 10;
constexpr double top_of_d100 = 100;

// Without inch marks, or spaces other than those between digits.
std::string squeezed(std::string_view typed) {
    const std::string text = without_accents(plain_signs(typed));
    std::string kept;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool parts_digits = !kept.empty() && is_digit(kept.back()) && is_digit(text[i + 1]);
        if (text[i] != '"' && (text[i] != ' ' || parts_digits)) kept += text[i];
    }
    return kept;
}

// One end of a band: 7, 0.5, 3:2, 1/3 or "1 1/2".
std::optional<double> read_end(std::string_view text) {
    const std::size_t bar = text.find_first_of(":/");
    if (bar == std::string_view::npos) return read_decimal(text);
    const std::size_t space = text.substr(0, bar).find(' ');
    const bool mixed = space != std::string_view::npos;
    const auto whole = mixed ? read_decimal(text.substr(0, space)) : 0;
    const auto top = read_decimal(text.substr(0, bar).substr(mixed ? space + 1 : 0));
    const auto bottom = read_decimal(text.substr(bar + 1));
    if (!whole || !top || !bottom || *whole < 0 || *bottom <= 0) return std::nullopt;
    return *whole + (*top / *bottom);
}

// Each of the wordings has # where its number goes.
std::optional<double> number_in(std::string_view text, std::string_view wordings) {
    for (const std::string& wording : split(wordings, ' ')) {
        const std::size_t gap = wording.find('#');
        if (text.size() < wording.size() || !text.starts_with(wording.substr(0, gap)) ||
            !text.ends_with(wording.substr(gap + 1)))
            continue;
        if (const auto number = read_end(text.substr(gap, text.size() + 1 - wording.size()))) return number;
    }
    return std::nullopt;
}

}  // namespace

std::optional<NumberRange> NumberRange::read(std::string_view typed) {
    if (const auto only = read_decimal(typed)) return NumberRange{*only, *only};
    const std::string text = squeezed(typed);
    const bool ratio = text.find_first_of(":/") != std::string::npos;
    if (const auto only = read_end(text)) return NumberRange{*only, *only, ratio};
    for (const std::string_view between : {"to", "-"}) {
        const std::size_t at = text.find(between, 1);
        if (at == std::string::npos) continue;
        const std::string upper = text.substr(at + between.size());
        const auto least = read_end(text.substr(0, at));
        auto most = read_end(upper);
        // As the dice are marked: 8-0, 91-00.
        if (least > 0 && upper == "0" && least < top_of_d10) most = top_of_d10;
        if (least > 0 && upper == "00" && least < top_of_d100) most = top_of_d100;
        if (least && most) return NumberRange{*least, *most, ratio};
    }
    if (const auto least = number_in(
            text, "#+ #plus #ormore #orhigher #orgreater #orover #orabove #andover #andabove #andup >=#"))
        return NumberRange{*least, endless, ratio};
    if (const auto most =
            number_in(text, "#orless #orfewer #orlower #orunder #orbelow #andunder #andbelow upto# <=#"))
        return NumberRange{-endless, *most, ratio};
    return std::nullopt;
}

std::string NumberRange::text() const {
    if (most == endless) return Value(least).text() + "+";
    if (least == -endless) return "<=" + Value(most).text();
    if (least == most) return Value(least).text();
    return fmt::format("{}{}{}", Value(least).text(), least < 0 ? "to" : "-", Value(most).text());
}

std::string NumberRange::in_full() const {
    if (least == -endless) return Value(most).text() + " or less";
    if (least == most || most == endless) return text();
    return fmt::format("{} to {}", Value(least).text(), Value(most).text());
}

Strings with_top_face(Strings bands) {
    if (bands.size() < 3 || read_integer(bands.back()) != 0) return bands;
    const auto first = NumberRange::read(bands.front());
    const auto before = NumberRange::read(bands[bands.size() - 2]);
    if (first && before && first->least == 1 &&
        (before->most + 1 == top_of_d10 || before->most + 1 == top_of_d100))
        bands.back() = Value(before->most + 1).text();
    return bands;
}

}  // namespace referee
