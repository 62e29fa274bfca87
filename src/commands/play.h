#pragma once

#include "commands/bind.h"
#include "rulekit/context.h"

// Carrying out one rule. Each function leaves the battle as it was if the command is refused or fails.
namespace referee {

// The battle's own dice, from where the last command left them. `spare` serves if it has no seed.
Generator stream_of(const Battle& battle, std::uint64_t spare = 0);

// Runs an action's rule. This is all that a simulation does for a line.
std::optional<Refusal> execute(Tabletop& tabletop, const Action& action, const Mode& mode);

// As above, nested in another command.
std::optional<Refusal> execute(Context& outer, const Action& action, Sink& result);

// Every objection to an action, of each gravity, whether or not it is forced. Nothing is thrown or changed.
Objections objections_to(Tabletop& tabletop, const Action& action);

// Binds a command and passes it to `use`. A command with its own --house values is played on a copy of the
// tabletop that has them, and its changes are copied back without those values.
using UseAction = FunctionRef<std::optional<Refusal>(Tabletop&, const Action&)>;
std::optional<Refusal> with_action(Tabletop& tabletop, const ParsedCommand& parsed, UseAction use);

// Plays a command with real dice, and returns its log entry. If `stream` is given, its position is stored in
// the battle.
Attempt<Entry> carry_out(Tabletop& tabletop, const ParsedCommand& parsed, Supply& supply,
                         const Generator* stream);

// Runs a command for its text and results, with a forecaster in place of the dice, and changes nothing.
// `first` is called after binding, before the rule runs.
std::optional<Refusal> rehearse(Tabletop& tabletop, const ParsedCommand& parsed, const Forecast& forecast,
                                FunctionRef<void(Tabletop&, const Action&)> first);

// The rule that runs as a battle starts. It is not in the command table, where `new` is an Answer.
const Command& opening_command();

}  // namespace referee
