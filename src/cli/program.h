#pragma once

#include "cli/console.h"
#include "engine/options.h"
#include "text/error.h"

namespace referee {

// The whole program, for one command line. The shell passes its own options on as `outer`.
Exit run_program(const Strings& words, Console& console, const Invocation& outer = {});

}  // namespace referee
