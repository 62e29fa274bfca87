#pragma once

#include "commands/catalogue.h"
#include "rulekit/action.h"

namespace referee {

// "a,+1+b,hard" as {"a", "+1"} and {"b", "hard"}: a plus that starts an item is a sign.
std::vector<Strings> split_group(std::string_view operand);

// Its parameters that are not options.
std::vector<const Parameter*> operands_of(const Command& command);

// The ids of the records that a parameter can name.
Strings record_ids(const Parameter& parameter, const Battle& battle);

// Which parameter each operand fills. With `complete`, a missing or spare operand is an error.
std::vector<const Parameter*> deal_operands(const Command& command, const Strings& operands, bool complete);

// Looks up a command's operands and options. `tabletop` is asked for only if one of them needs it, so a
// command such as roll opens no battle. A quick ruling's units are added to it.
Action bind_command(const ParsedCommand& parsed, FunctionRef<Tabletop&()> tabletop);
Action bind_command(const ParsedCommand& parsed, Tabletop& tabletop);

// Parses a line among a battle's commands, with a shorthand such as `do` replaced by what it stands for.
Attempt<ParsedCommand> parse_in_full(const Catalogue& catalogue, const CommandLine& line, Tabletop& tabletop);

}  // namespace referee
