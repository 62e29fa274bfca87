#pragma once

#include "commands/play.h"

namespace referee {

// What a command would have the players throw, and what they need.
Attempt<Ruling> what_is_needed(Tabletop& tabletop, const ParsedCommand& parsed);

}  // namespace referee
