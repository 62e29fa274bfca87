#include "tables/chart_heading.h"

#include <limits>

#include "base/error.h"
#include "text/names.h"
#include "text/numbers.h"
#include "text/unicode.h"

namespace referee {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

// The least and most of the band that `text` spells. `text` must have no spaces.
std::optional<std::pair<double, double>> ends_of(std::string_view text) {
    if (const auto only = read_decimal(text)) return std::pair(*only, *only);
    // Each wording has # where its number goes.
    const auto number_in = [&](std::string_view wordings) -> std::optional<double> {
        for (const std::string& wording : split(wordings, ' ')) {
            const std::size_t gap = wording.find('#');
            if (text.size() < wording.size() || !text.starts_with(wording.substr(0, gap)) ||
                !text.ends_with(wording.substr(gap + 1)))
                continue;
            if (const auto number = read_decimal(text.substr(gap, text.size() + 1 - wording.size())))
                return number;
        }
        return std::nullopt;
    };
    if (const auto least =
            number_in("#+ #plus #ormore #orhigher #orgreater #orover #orabove #andover #andabove #andup >=#"))
        return std::pair(*least, endless);
    if (const auto most =
            number_in("#orless #orfewer #orlower #orunder #orbelow #andunder #andbelow upto# <=#"))
        return std::pair(-endless, *most);
    for (const std::string_view between : {"to", "-"}) {
        const std::size_t at = text.find(between, 1);
        if (at == std::string_view::npos) continue;
        const auto least = read_decimal(text.substr(0, at));
        const auto most = read_decimal(text.substr(at + between.size()));
        if (least && most) return std::pair(*least, *most);
    }
    return std::nullopt;
}

std::string band_text(double least, double most) {
    const std::string low = Value(least).text();
    const std::string high = Value(most).text();
    if (most == endless) return low + "+";
    if (least == -endless) return "<=" + high;
    return least == most ? low : fmt::format("{}{}{}", low, least < 0 ? "to" : "-", high);
}

constexpr std::string_view raised_point = "·";

}  // namespace

ChartHeading::ChartHeading(std::string_view typed) : text(fold(typed)) {
    std::string plain = without_accents(plain_signs(typed));
    std::erase_if(plain, [](char c) { return c == ' ' || c == '"'; });
    const auto ends = ends_of(plain);
    if (!ends) {
        if (text.empty()) bad_input("a heading is empty");
        if (plain.starts_with('<') || plain.starts_with('>'))
            bad_input("write the band '{}' with the number that is in it, as in '3 or less' or '12+'", typed);
        return;
    }
    if (ends->first > ends->second)
        bad_input("the band '{}' runs backwards; put the lower number first", typed);
    is_band = true;
    std::tie(least, most) = *ends;
    text = Symbol(band_text(least, most));
}

ChartHeading ChartHeading::of_key(std::string_view name) {
    std::string text(name);
    for (auto at = text.find(raised_point); at != std::string::npos; at = text.find(raised_point, at))
        text.replace(at, raised_point.size(), ".");
    return ChartHeading(text);
}

std::string ChartHeading::as_key() const {
    return join(split(text.view(), '.'), raised_point);
}

}  // namespace referee
