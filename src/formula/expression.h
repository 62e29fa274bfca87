#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/value.h"
#include "dice/chance.h"

namespace referee {

class Chart;

enum class Relation : std::uint8_t { equal, unequal, less, at_most, more, at_least };
// `order` is negative, zero or positive as the left side is below, equal to or above the right.
bool satisfies(Relation relation, int order);
std::string_view sign_of(Relation relation);

// A dotted name, such as sides.union.lost.
struct Key {
    Key() = default;
    explicit Key(std::string_view typed);

    std::string text;
    std::vector<Symbol> path;  // folded
    bool as_shown = false;     // it means the field as `status` shows it, and not a number derived from that
};

// Dice of one kind, such as the d6kh3 of 4d6kh3.
struct DiceKind {
    Die die{};  // with no sides if a formula gives them
    bool tens_and_units = false;
    int keep = 0;  // 0 for all
    int drop = 0;
    Chance::End kept_end = Chance::End::highest;
    Rethrow again{};

    [[nodiscard]] bool keeps_all() const { return !tens_and_units && keep == 0 && drop == 0; }
    [[nodiscard]] bool is_plain() const { return keeps_all() && again.is_none(); }
    [[nodiscard]] int kept_of(int count) const {
        return keep > 0 ? std::min(keep, count) : std::max(count - drop, 0);
    }
};

// One part of a formula.
struct Expression {
    enum class Op : std::uint8_t {
        constant,   // `value`
        name,       // `key`, until checking makes it a constant or one of the next four
        key,        // `key`
        variable,   // number `variable`
        field,      // field `slot` of the unit in `variable`; with no slot, its id or a circumstance
        units,      // the side, run or group that `key` names
        last,       // `key`, in the result of the last command
        modifiers,  // all of the modifiers, or those of the operand in `parts`
        dice,       // its parts are the number of dice and, if they are worked out, their sides
        pool,       // the faces of the step in `variable`
        brackets,
        sum,      // a part that is `inverted` is taken away
        product,  // a part that is `inverted` is a divisor
        compare,
        all_of,
        any_of,
        negation,
        choice,  // if(TEST, A, B)
        floor,
        ceil,
        round,
        abs,
        min,
        max,
        count,    // of the dice that pass its part, a comparison
        highest,  // of the faces of its part
        lowest,
        shift,  // its parts are a chart's index, and how many headings further on to read
        cell,   // of the chart that `key` names; its parts are the row and the column
        band,   // its parts are a `cell` with only a row, and a number
        each,   // `gather` of parts[0], with `variable` (named by `key`) set to each unit of parts[1]
    };

    Op op = Op::constant;
    std::size_t start = 0;  // in the formula's text
    std::size_t end = 0;
    std::vector<Expression> parts{};
    Value value{};
    Key key{};
    DiceKind dice{};
    Relation relation = Relation::equal;
    Op gather = Op::sum;
    bool inverted = false;
    bool percentage = false;

    // Filled in by checking.
    std::size_t variable = 0;
    std::optional<std::size_t> slot{};
    const Chart* chart = nullptr;
    int face_marked_zero = 0;  // of a chart's index: the roll that reads the heading 0, if there is one
    bool has_dice = false;
    bool throws_cells = false;  // of a look-up: a cell such as d3 is thrown, and is not a word
    bool exact = false;         // a comparison of words in which case matters

    // The dice, if this is one throw of plain dice, perhaps plus terms with no dice; otherwise null. The
    // players can then be told the modifiers, and what they need.
    [[nodiscard]] const Expression* single_throw() const;
    // The dice or pool that this is, or that this adds terms with no dice to; otherwise null.
    [[nodiscard]] const Expression* looked_into() const;
    // Calls `visit` on this and on everything in it.
    void walk(FunctionRef<void(const Expression&)> visit) const;
};

// A formula as it was written, not yet checked.
struct Syntax {
    std::string text;  // with typographic signs made plain
    Expression root;
    std::string lead{};  // what came before it on its line, such as "roll = "

    [[nodiscard]] std::string_view text_of(const Expression& part) const {
        return std::string_view(text).substr(part.start, part.end - part.start);
    }
    // Throws a FormulaError at offset `at`, quoting the formula.
    [[noreturn]] void fail_at(std::size_t at, std::string_view message) const;
};

Syntax parse_formula(std::string_view text, std::string_view lead = {});

// "NAME = FORMULA"
struct Definition {
    Symbol name;
    Syntax formula;
};
Definition parse_definition(std::string_view line, std::string_view lead = {});
// Fails unless `name` is valid as a name in a formula.
void check_formula_name(std::string_view name);

}  // namespace referee
