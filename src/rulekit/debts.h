#pragma once

#include "rulekit/game.h"

// A debt is a record made by the `owe` command. What the rules themselves make owed is not stored as one.
namespace referee {

// Whether the unit has a debt for this command.
bool has_debt(const Battle& battle, const Command& command, UnitId unit);
// Removes the unit's debts for this command.
void pay_debts(Battle& battle, const Command& command, UnitId unit);
// Removes the matching debts that name no unit and, with `by_its_units`, those of the first unit operand.
void pay_debts(Battle& battle, const Action& action, bool by_its_units);
// False if the debt has no words, or its unit is missing, removed or out of the battle.
bool can_be_paid(const Game& game, const Battle& battle, const Record& debt);
// Forgets the debts that cannot be paid.
void write_off_debts(const Game& game, Battle& battle);

}  // namespace referee
