#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "base/strings.h"

namespace referee {

// The numbers of a band, wherever one is written: 7, 0.5, 2-6, "2 to 6", 13+, "3 or less", 1/3 or 3:2.
struct NumberRange {
    static constexpr double endless = std::numeric_limits<double>::infinity();

    double least = 0;
    double most = 0;
    bool is_ratio = false;  // or a fraction

    // Nothing for other text. The ends are as they were written, even if they run backwards.
    static std::optional<NumberRange> read(std::string_view typed);
    // In the standard spelling: 2-6, 13+, <=3.
    [[nodiscard]] std::string text() const;
    // In a spelling that a spreadsheet leaves alone: "2 to 6", 13+, "3 or less".
    [[nodiscard]] std::string in_full() const;
};

// Bands in the order written. If they run from 1 to 9, or to 99, and end with 0, that is the die's top face.
Strings with_top_face(Strings bands);

}  // namespace referee
