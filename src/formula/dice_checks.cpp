#include "formula/dice_checks.h"

#include "base/limits.h"
#include "formula/arithmetic.h"
#include "text/numbers.h"

namespace referee {

Type type_of_dice(const Expression& dice) {
    const Expression& count = dice.parts[0];
    if (count.op != Expression::Op::constant) return a_count;
    if (count.value == Value(0)) bad_input("that throws no dice; give at least one");
    const auto thrown = to_integer(count.value, "the number of dice", {1, limits::dice});
    const DiceKind& kind = dice.dice;
    if (kind.keep > thrown || kind.drop >= thrown)
        bad_input("of {}, that many cannot be {}", counted(thrown, "die", "dice"),
                  kind.keep > 0 ? "kept" : "dropped");
    const bool has_a_zero = thrown == 1 && kind.keeps_all() && !kind.again.explodes && kind.die.has_a_zero();
    return {.count = true, .face_marked_zero = has_a_zero ? kind.die.sides : 0};
}

void check_can_pass(const Syntax& source, const Expression& each_die) {
    const Expression& thrown = each_die.parts[0];
    const Expression& need = each_die.parts[1];
    const Die die = thrown.dice.die;
    if (die.sides == 0 || thrown.dice.tens_and_units || need.op != Expression::Op::constant) return;
    for (int face = die.lowest(); face <= thrown.dice.again.highest(die); ++face) {
        if (satisfies(each_die.relation, compared(face, amount_of(need.value)))) return;
    }
    const std::string_view dice = source.text_of(thrown);
    bad_input("this counts the dice that pass, and no {} can; to test their total, write ({}){}",
              dice_text(1, die), dice, source.text_of(each_die).substr(dice.size()));
}

}  // namespace referee
