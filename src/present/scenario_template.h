#pragma once

#include "rulekit/game.h"

namespace referee {

// A small scenario that is valid as it stands, with every other key commented out and explained.
std::string scenario_template(const Game& game, const std::string& house_file);

}  // namespace referee
