#pragma once

#include "commands/play.h"

// What a unit may do now. Each answer comes from `objections_to`, so it holds for a house file's rulings too.
namespace referee {

// Calls `take` for each action of `command` that the unit could take with no objection, at `distance` from
// its target. Stops when `take` returns false.
void each_legal_action(Tabletop& tabletop, const Unit& unit, const Command& command, Inches distance,
                       FunctionRef<bool(const Action&)> take);

// The rulings in which a unit is the actor, and not the target.
std::vector<const Command*> commands_for_units(const Game& game);

struct Prospect {
    const Command* command;
    std::optional<std::string> why_not;  // nullopt if it is legal at some distance, against some unit
};
Prospect prospect_of(Tabletop& tabletop, const Unit& unit, const Command& command);
// One Prospect for each of `commands_for_units`.
std::vector<Prospect> prospects_of(Tabletop& tabletop, const Unit& unit);

}  // namespace referee
