#pragma once

#include <string_view>

#include "base/symbol.h"

namespace referee {

// A chart's heading: a word, or a band of numbers such as 2-6, 0.5, 13+ or "3 or less".
struct ChartHeading {
    // Fails on a band that runs backwards.
    explicit ChartHeading(std::string_view typed);
    static ChartHeading of_key(std::string_view name);
    // As the name of a row, in which a full stop would begin another part of the key.
    [[nodiscard]] std::string as_key() const;

    Symbol text;  // a word, folded; a band as it reads back
    bool is_band = false;
    double least = 0;
    double most = 0;
};

}  // namespace referee
