#pragma once

#include "rulekit/context.h"

// The list that `todo` shows.
namespace referee {

// What the game, the scenario's timers and events, and `owe` have made owed, in that order.
std::vector<Owed> all_owed(const Tabletop& tabletop);
// Each item as a command line.
Strings as_commands(const std::vector<Owed>& owed);

struct OwedLine {
    std::string command;
    std::string why;
};
// As `as_commands`, with reasons, and with adjacent items merged where possible: morale blue2..4.
std::vector<OwedLine> joined(const std::vector<Owed>& owed);

// Plays each wanted item once as a nested command, including items that become owed meanwhile. Returns the
// actions that were not refused.
std::vector<Action> play_owed(Context& c, FunctionRef<bool(const Owed&)> wanted);

// The owed items that playing the action would settle.
std::vector<Action> settled_by(const Tabletop& tabletop, const Action& action);

// The action that the words of a debt stand for.
Action action_of_debt(const Tabletop& tabletop, const Value& words);

}  // namespace referee
