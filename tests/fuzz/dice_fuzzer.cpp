#include "dice/dealer.h"
#include "formula/dice_formula.h"
#include "fuzzing.h"
#include "text/encoding.h"

void referee::fuzzing::try_input(std::string_view bytes) {
    const std::string text = decode_typed(bytes);
    accepted([&] { Typed::parse(text); });

    const DiceFormula expression(text, DiceFormula::BareTest::counts);
    Generator generator(bytes.size());
    SeededSupply supply(generator);
    Dealer dealer(supply);
    const int total = expression.roll_whole(dealer, "roll");
    require(expression.least() <= total && total <= expression.most(), "a roll is within its bounds");
}
