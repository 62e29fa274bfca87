#pragma once

#include "rulekit/ruling.h"

namespace referee {

// The entry, with no command, that turns one battle into the other: a hand edit, or history that was lost.
Entry difference(const Battle& before, const Battle& after, std::string heading);

}  // namespace referee
