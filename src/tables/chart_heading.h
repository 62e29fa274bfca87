#pragma once

#include <cstdint>
#include <string_view>

#include "base/symbol.h"
#include "text/number_range.h"

namespace referee {

// A chart's heading: a word, or a band of numbers.
struct ChartHeading {
    // Fails on a band that runs backwards.
    explicit ChartHeading(std::string_view typed);
    static ChartHeading of_key(std::string_view name);
    // The heading as a row's key. A full stop would split the key, so it becomes a raised point.
    [[nodiscard]] std::string as_key() const;

    Symbol text;  // a folded word, a ratio as it was typed, or any other band in its standard spelling
    std::optional<NumberRange> band;
};

// Which heading a number reads when it falls between two.
enum class Between : std::uint8_t { unsaid, lower, higher };
inline constexpr std::string_view between_key = "between";

}  // namespace referee
