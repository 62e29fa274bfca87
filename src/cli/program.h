#pragma once

#include "base/error.h"
#include "cli/console.h"
#include "commands/options.h"

namespace referee {

// The whole program, for one command line. The shell passes its own options on as `outer`.
Exit run_program(const Strings& words, Console& console, const Invocation& outer = {});

}  // namespace referee
