#pragma once

#include "battle/ruleset.h"

namespace referee::adf {

const Ruleset& ruleset();

}  // namespace referee::adf
