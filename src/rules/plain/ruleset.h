#pragma once

#include "rulekit/ruleset.h"

namespace referee::plain {

const Ruleset& ruleset();

}  // namespace referee::plain
