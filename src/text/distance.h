#pragma once

#include <fmt/format.h>

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace referee {

struct Inches {
    double value = 0;
    friend auto operator<=>(Inches, Inches) = default;
    [[nodiscard]] std::string text() const;  // 6.5"
};

// 6, 6.5, 6,5, 6½ or 6 1/2; then any of in, ", ft, ', cm and mm; or feet and inches, 1'6".
std::optional<Inches> read_distance(std::string_view text);
// Like read_distance, but fails on text that is not a distance, or is negative or beyond the limit.
Inches parse_distance(std::string_view text);

}  // namespace referee

template <>
struct fmt::formatter<referee::Inches> : fmt::formatter<fmt::string_view> {
    auto format(referee::Inches inches, fmt::format_context& context) const {
        return fmt::formatter<fmt::string_view>::format(inches.text(), context);
    }
};
