#pragma once

#include "battle/ruleset.h"

namespace referee {

// Every game that the program knows.
Rulesets all_rulesets();

}  // namespace referee
