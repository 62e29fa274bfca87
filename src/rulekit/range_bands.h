#pragma once

#include "rulekit/context.h"

namespace referee {

// How far one weapon reaches in each range band, and what the band does to its roll.
class Reach {
public:
    struct Band {
        Symbol name;
        Cell<Inches> limit;
        Cell<int> modifier;
    };

    // The bands of a ruleset, nearest first, each with its modifier. They become words for a range.
    static std::vector<Band> read_bands(const Section& section, Vocabulary& vocabulary);

    Reach() = default;
    // A weapon's row has a cell for each band that it reaches.
    Reach(const Section& weapon, const std::vector<Band>& bands);

    // The band that a range falls in, upper limit included. A range beyond every band gets the last.
    [[nodiscard]] const Band& band_at(Range range) const;
    // Forbids a shot that is out of range.
    void object_to(Context& c, const Party& firer, Range range) const;
    // The range, with its band filled in. Unlike `band_at`, this reads no table value into the ruling's log.
    [[nodiscard]] Range banded(Range range) const {
        const Band* found = find(range);
        return {range.inches, (found != nullptr ? *found : bands_.back()).name};
    }
    [[nodiscard]] bool covers(Inches distance) const { return distance <= bands_.back().limit.peek(); }

private:
    [[nodiscard]] const Band* find(Range range) const;

    Symbol weapon_;
    std::vector<Band> bands_;
};

// Forbids a shot beyond a weapon's longest range, or at a band that it lacks.
void forbid_range(Context& c, const Party& firer, Symbol weapon, Range range, Inches longest);

// `at 6" (close)`, or `at close range`.
std::string range_text(Range range, Symbol band);

}  // namespace referee
