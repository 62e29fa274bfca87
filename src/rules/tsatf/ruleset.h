#pragma once

#include "rulekit/ruleset.h"

namespace referee::tsatf {

const Ruleset& ruleset();

}  // namespace referee::tsatf
