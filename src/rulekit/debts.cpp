#include "rulekit/debts.h"

namespace referee {
namespace {

bool is_for(const Record& debt, const Command& command, UnitId unit) {
    return debt[debt_kind.unit] == unit && debt[debt_kind.name].view() == command.name;
}

}  // namespace

bool has_debt(const Battle& battle, const Command& command, UnitId unit) {
    return std::ranges::any_of(battle.all(debt_kind),
                               [&](const Record& debt) { return is_for(debt, command, unit); });
}

void pay_debts(Battle& battle, const Command& command, UnitId unit) {
    if (battle.all(debt_kind).empty()) return;
    battle.remove_if(debt_kind, [&](const Record& debt) { return is_for(debt, command, unit); });
}

void pay_debts(Battle& battle, const Action& action, bool by_its_units) {
    if (battle.all(debt_kind).empty()) return;
    const Parameter* units = action.command->taking(Takes::units);
    if (by_its_units && units != nullptr) {
        for (const Mention& mention : action.argument(*units).mentions)
            mention.units.each_unit(
                battle, [&](const Unit& unit) { pay_debts(battle, *action.command, id_of(unit)); });
    }
    battle.remove_if(debt_kind, [&](const Record& debt) {
        if (!is_for(debt, *action.command, {})) return false;
        const Strings words = each(debt[debt_kind.words].items(), &Value::text);
        const Strings played = action.words();
        return std::ranges::mismatch(words, played).in1 == words.end();
    });
}

bool can_be_paid(const Game& game, const Battle& battle, const Record& debt) {
    if (debt[debt_kind.words].items().empty()) return false;
    if (debt[debt_kind.unit].empty()) return true;
    const Unit* unit = battle.unit(debt[debt_kind.unit]);
    return unit != nullptr && !(*unit)[any_unit.removed] &&
           game.rules().condition(*unit).presence != Presence::out;
}

void write_off_debts(const Game& game, Battle& battle) {
    battle.remove_if(debt_kind, [&](const Record& debt) { return !can_be_paid(game, battle, debt); });
}

}  // namespace referee
