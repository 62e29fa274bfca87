#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <optional>
#include "base/function_ref.h"

namespace referee {

// The rolls that one row of a chart covers: a `NumberRange` of whole numbers.
struct Band {
    int least = 0;
    int most = 0;

    // Nothing if the text is no such band.
    static std::optional<Band> read(std::string_view text);
    // Like `read`, but fails.
    static Band parse(std::string_view text);
    [[nodiscard]] bool holds(int roll) const { return roll >= least && roll <= most; }
    [[nodiscard]] std::string text() const;
};

struct BandFault {
    std::size_t band;
    std::size_t neighbour;
    std::string message;
};

// Every gap and overlap among a chart's bands, which may be in any order. A gap counts only if the dice
// `can_give` a roll in it.
std::vector<BandFault> faults_in(
    const std::vector<Band>& bands, FunctionRef<bool(Band)> can_give = [](Band) { return true; });

// The band that holds a roll. A roll past either end reads the end row.
std::size_t band_for(const std::vector<Band>& bands, int roll);

}  // namespace referee
