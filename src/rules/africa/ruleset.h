#pragma once

#include "rulekit/ruleset.h"

namespace referee::africa {

const Ruleset& ruleset();

}  // namespace referee::africa
