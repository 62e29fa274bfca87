#pragma once

#include <string_view>

#include "base/symbol.h"

namespace referee {

// A chart's heading: a word, or a band of numbers such as 2-6, 0.5, 13+ or "3 or less".
struct ChartHeading {
    // Fails on a band that runs backwards.
    explicit ChartHeading(std::string_view typed);
    static ChartHeading of_key(std::string_view name);
    // The heading as a row's key. A full stop would split the key, so it becomes a raised point.
    [[nodiscard]] std::string as_key() const;

    Symbol text;  // a folded word, or a band in its standard spelling
    bool is_band = false;
    double least = 0;
    double most = 0;
};

}  // namespace referee
