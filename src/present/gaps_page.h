#pragma once

#include "present/page.h"
#include "rulekit/game.h"

namespace referee {

// The house values and house rules still in force.
Page gaps_page(const Game& game);
// The house values still in force, as a house file to fill in.
std::string house_template(const Game& game);

}  // namespace referee
