#pragma once

#include <string_view>
#include <vector>

#include "base/strings.h"
#include "dice/band.h"
#include "dice/chance.h"

namespace referee {

// Plain dice: 2d6+1, d8-d6, 3d6kl2 (keep the lowest two), 4d6kh3, d66 (tens and units).
class DiceExpression {
public:
    static DiceExpression parse(std::string_view text);

    int roll(Chance& chance, std::string_view purpose, Listing listing = Listing::total) const;
    // The same for a throw whose working shows its bonus, and what the dice need if they are to be in a band.
    int roll_for(std::optional<Band> wanted, Chance& chance, std::string_view purpose) const;
    [[nodiscard]] int least() const { return extreme(-1); }
    [[nodiscard]] int most() const { return extreme(1); }
    // Whether some roll gives a total in the band.
    [[nodiscard]] bool can_give(Band band) const;
    [[nodiscard]] bool has_tens_and_units() const { return find_by(dice_, true, &Dice::is_d66) != nullptr; }

private:
    struct Dice {
        int sign;
        int count;
        int sides;
        int keep;
        Chance::End end;

        [[nodiscard]] bool is_d66() const { return sides == 66; }
        [[nodiscard]] int lowest_face() const { return is_d66() ? 11 : 1; }
    };

    static int roll_d66(Chance& chance, const Dice& dice, Throw thrown);
    [[nodiscard]] int extreme(int direction) const;

    std::vector<Dice> dice_;
    int constant_ = 0;
};

}  // namespace referee
