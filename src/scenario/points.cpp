#include "scenario/points.h"

#include "formula/arithmetic.h"
#include "rulekit/once.h"
#include "scenario/keys.h"
#include "scenario/secrecy.h"

namespace referee {
namespace {

Formula read_points(const Game& game, const Battle* battle, std::string_view text) {
    BattleNames names(game, battle);
    names.knows_winner = false;
    names.knows_points = false;
    return {parse_formula(text), names, Formula::Wanted::number};
}

const Formula& points_formula(const Game& game, Symbol text) {
    return once_for<Formula>(game, text, [&] { return read_points(game, nullptr, text.view()); });
}

Value worked_out(const Game& game, const Battle& battle, const Record& side) {
    const Symbol text = side[side_kind.points];
    if (text.empty()) return 0;
    // A unit that has gone scores nothing.
    BattleEnvironment env(game, battle, BattleEnvironment::Missing::is_zero);
    return tidied(amount_of(points_formula(game, text).value(env)));
}

}  // namespace

Value points_of(const Game& game, const Battle& battle, SideId side) {
    const Record* record = battle.find(side_kind, side);
    try {
        return record != nullptr ? worked_out(game, battle, *record) : Value(0);
    } catch (const FormulaError&) {
        return 0;  // an error such as division by zero must not stop the battle being shown or played
    }
}

bool sees_points(const Game& game, const Battle& seen, SideId side, SideId viewer) {
    const Record* record = seen.find(side_kind, side);
    if (viewer.empty() || record == nullptr || (*record)[side_kind.points].empty()) return true;
    bool sees = true;
    Problems().attempt({}, [&] {
        sees = is_in_sight(points_formula(game, (*record)[side_kind.points]).root(), seen, viewer);
    });
    return sees;
}

void check_points(const Game& game, const Battle* battle, std::string_view formula) {
    read_points(game, battle, formula);
}

Strings points_warnings(const Game& game, const Battle& battle) {
    Strings warnings;
    for (const Record& side : battle.all(side_kind)) {
        try {
            worked_out(game, battle, side);
        } catch (const FormulaError& error) {
            warnings.push_back(fmt::format("the points of {} count as 0; {}", side.id(), error.what()));
        }
    }
    return warnings;
}

}  // namespace referee
