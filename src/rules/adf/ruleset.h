#pragma once

#include "rulekit/ruleset.h"

namespace referee::adf {

const Ruleset& ruleset();

}  // namespace referee::adf
