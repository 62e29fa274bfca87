#pragma once

#include "battle/battle.h"
#include "dice/offer.h"

namespace referee {

// What the players command has set.
Throwers throwers_of(const Battle& battle);

}  // namespace referee
