#pragma once

#include "session/job.h"

namespace referee {

// For --help, --version, or a line with no command.
Reply help_for(Job& job);

// The words that may describe a unit operand, for help and completion.
Strings operand_words(const Game& game, const Command& command, const Parameter& operand);

}  // namespace referee
