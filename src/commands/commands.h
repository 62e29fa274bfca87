#pragma once

#include "rulekit/context.h"

namespace referee {

// The commands that every battle has, whatever its ruleset.
const std::vector<Command>& battle_commands();

// What happens as a battle starts. It is no row of the table, since `new` belongs to the front end.
const Command& opening_command();

}  // namespace referee
