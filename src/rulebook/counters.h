#pragma once

#include "rulekit/game.h"

namespace referee {

// Reads a house file's [[counter]]s, which every battle under that file has.
void read_counters(const Section& counters, Rulebook& book);

}  // namespace referee
