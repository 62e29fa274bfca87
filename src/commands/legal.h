#pragma once

#include "commands/play.h"

// What a unit may do now. Each answer comes from `objections_to`, so it holds for a house file's rulings too.
namespace referee {

// Every action of one command that a unit could take with no objection, if the units that it names were that
// far apart. It stops when `take` returns false.
void each_legal_action(Tabletop& tabletop, const Unit& unit, const Command& command, Inches distance,
                       FunctionRef<bool(const Action&)> take);

// The rulings that a unit takes for itself, and does not merely suffer.
std::vector<const Command*> commands_for_units(const Game& game);

struct Prospect {
    const Command* command;
    std::optional<std::string> why_not;  // nothing if it may, at some distance and against some unit
};
// One for each of those rulings.
std::vector<Prospect> prospects_of(Tabletop& tabletop, const Unit& unit);

}  // namespace referee
