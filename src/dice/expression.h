#pragma once

#include <string_view>
#include <vector>

#include "dice/chance.h"

namespace referee {

// Plain dice: 2d6+1, d8-d6, 3d6kl2 (keep the lowest two), 4d6kh3.
class DiceExpression {
public:
    static DiceExpression parse(std::string_view text);

    int roll(Chance& chance, std::string_view purpose, Listing listing = Listing::total) const;
    [[nodiscard]] int least() const { return extreme(-1); }
    [[nodiscard]] int most() const { return extreme(1); }

private:
    struct Dice {
        int sign;
        int count;
        int sides;
        int keep;
        Chance::End end;
    };

    [[nodiscard]] int extreme(int direction) const;

    std::vector<Dice> dice_;
    int constant_ = 0;
};

}  // namespace referee
