#pragma once

#include "dice/throw.h"
#include "present/page.h"
#include "text/tree.h"

namespace referee {

// How lucky a side's dice were, compared with fair dice.
class Luck {
public:
    void add(const Thrown& thrown);
    void report(Tree& side) const;
    // Adds no row if the side threw no dice.
    void add_row(Grid& grid, Symbol side) const;
    static Grid blank_grid() {
        return {{"Side", "Dice", "Pips", "Expected", "Better than", ""}, {}, 2, "lrrrr"};
    }

private:
    // The share of fair games whose dice would be worse, by the normal approximation.
    [[nodiscard]] double better_than() const;
    [[nodiscard]] std::string_view verdict() const;

    int dice_ = 0;
    double pips_ = 0;  // counted from the bad end of each die
    double expected_ = 0;
    double variance_ = 0;
};

}  // namespace referee
