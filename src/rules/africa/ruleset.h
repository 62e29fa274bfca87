#pragma once

#include "battle/ruleset.h"

namespace referee::africa {

const Ruleset& ruleset();

}  // namespace referee::africa
