#pragma once

#include "battle/ruleset.h"

namespace referee::tsatf {

const Ruleset& ruleset();

}  // namespace referee::tsatf
