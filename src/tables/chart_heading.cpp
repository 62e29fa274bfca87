#include "tables/chart_heading.h"

#include "base/error.h"
#include "text/names.h"
#include "text/shown_numbers.h"
#include "text/unicode.h"

namespace referee {
namespace {

constexpr std::string_view raised_point = "·";

}  // namespace

ChartHeading::ChartHeading(std::string_view typed)
    : text(fold(typed)), band(NumberRange::read(with_plain_numbers(typed, DecimalMark::point))) {
    if (text.empty()) bad_input("a heading is empty");
    if (!band) {
        if (const std::string plain = plain_signs(trim(typed));
            plain.starts_with('<') || plain.starts_with('>'))
            bad_input("write the band '{}' with the number that is in it, as in '3 or less' or '12+'", typed);
        return;
    }
    if (band->least > band->most)
        bad_input(
            "the band '{}' runs backwards; put the lower number first, or for a ratio write it like 2:1",
            typed);
    text = Symbol(band->is_ratio ? join(split_any(without_accents(plain_signs(typed)), " "), " ")
                                 : band->text());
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
