#pragma once

#include "dice/band.h"
#include "formula/formula.h"

namespace referee {

// A formula of dice and numbers alone, as `roll`, an event and a timer have.
class DiceFormula {
public:
    // With `counts`, a bare test such as 10d20<=6 is short for its count.
    enum class BareTest : std::uint8_t { tests, counts };
    explicit DiceFormula(std::string_view text, BareTest bare_test = BareTest::tests);

    // Null if the text is a word, or anything else that throws no dice.
    static std::shared_ptr<const DiceFormula> if_dice(std::string_view text);

    [[nodiscard]] const Formula& formula() const { return formula_; }
    // True counts as 1.
    Value roll(Chance& chance, std::string_view purpose, Listing listing = Listing::total) const;
    // Like `roll`, but rounded down to a whole number.
    int roll_whole(Chance& chance, std::string_view purpose, Listing listing = Listing::total) const;
    // Like `roll_whole`, but the working shows the bonus, and what the dice need for a total in `wanted`.
    int roll_for(std::optional<Band> wanted, Chance& chance, std::string_view purpose) const;
    // Bounds on every roll. Each bound can be rolled, unless dice are multiplied, divided or tested.
    [[nodiscard]] int least() const { return range_.least; }
    [[nodiscard]] int most() const { return range_.most; }
    // False if no roll gives a total in the band.
    [[nodiscard]] bool can_give(Band band) const;
    [[nodiscard]] bool has_tens_and_units() const;

private:
    Formula formula_;
    Band range_;
};

}  // namespace referee
