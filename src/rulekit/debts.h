#pragma once

#include "rulekit/game.h"

// Commands that `owe` has made owed. What a game itself makes owed follows from its units, and is no debt.
namespace referee {

// Whether a unit owes this command by a debt.
bool has_debt(const Battle& battle, const Command& command, UnitId unit);
// The unit has taken the command.
void pay_debts(Battle& battle, const Command& command, UnitId unit);
// The same for each unit that a request names first, and for a debt that names no unit.
void pay_debts(Battle& battle, const Action& action, bool by_its_units);
// A casualty owes nothing.
bool can_be_paid(const Game& game, const Battle& battle, const Record& debt);
// Forgets the debts that cannot be paid.
void write_off_debts(const Game& game, Battle& battle);

}  // namespace referee
