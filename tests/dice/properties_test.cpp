#include <rapidcheck.h>

#include "dice/enumerator.h"
#include "formula/dice_formula.h"
#include "support/catch.h"

namespace referee::test {

TEST_CASE("for any dice, the enumerated chances sum to 1 and give the mean that arithmetic does") {
    CHECK(rc::check([] {
        const int count = *rc::gen::inRange(1, 12);
        const int sides = *rc::gen::inRange(2, 21);
        const int bonus = *rc::gen::inRange(-9, 10);
        const auto dice = DiceFormula(fmt::format("{}d{}{:+}", count, sides, bonus));
        Enumerator enumerator({1'000, 1'000'000});
        double whole = 0;
        double mean = 0;
        for (bool more = true; more; more = enumerator.advance()) {
            const int total = dice.roll_whole(enumerator, "roll");
            whole += enumerator.weight();
            mean += enumerator.weight() * total;
        }
        return whole == Approx(1) && mean == Approx((count * (sides + 1) / 2.0) + bonus).margin(1e-9);
    }));
}

}  // namespace referee::test
