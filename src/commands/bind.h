#pragma once

#include "commands/binder.h"

// Binding: turns a ParsedCommand into an Action.
namespace referee {

// The command's parameters that are not options.
std::vector<const Parameter*> operands_of(const Command& command);
// Which parameter each operand fills. With `complete`, a missing or spare operand is an error.
std::vector<const Parameter*> deal_operands(const Command& command, const Strings& operands, bool complete);
[[noreturn]] void lacks_operand(const Command& command, const Parameter& operand);

// Looks up a command's operands and options. `setting` is called only if one of them needs it, so a command
// such as roll opens no battle.
Action bind_command(const ParsedCommand& parsed, FunctionRef<Setting()> setting);
// As `bind_command`, but a shorthand such as `do` is replaced by the action that it stands for. A quick
// ruling's units are added to the tabletop.
Attempt<Action> bind_in_full(const ParsedCommand& parsed, Tabletop& tabletop);

inline Setting setting_of(Tabletop& tabletop) {
    return {*tabletop.game(), &tabletop.battle(), &tabletop.battle()};
}

}  // namespace referee
