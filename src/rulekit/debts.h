#pragma once

#include "rulekit/action.h"

// Commands that `owe` has made owed. What a game itself makes owed follows from its units, and is no debt.
namespace referee {

// Whether a unit owes this command by a debt.
bool has_debt(const Battle& battle, const Command& command, UnitId unit);
// The unit has taken the command.
void pay_debts(Battle& battle, const Command& command, UnitId unit);
// The same for each unit that a request names first, and for a debt that names no unit.
void pay_debts(Battle& battle, const Action& action, bool by_its_units);
// Those that can still be paid: a casualty owes nothing.
void add_debts(const Game& game, const Battle& battle, std::vector<Owed>& owed);
// Forgets the rest.
void write_off_debts(const Game& game, Battle& battle);

}  // namespace referee
