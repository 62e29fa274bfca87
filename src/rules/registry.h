#pragma once

#include "rulekit/ruleset.h"

namespace referee {

// Every game that the program knows.
Rulesets all_rulesets();

}  // namespace referee
