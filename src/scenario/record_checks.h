#pragma once

#include "scenario/scenario.h"

namespace referee {

// Checks a record that is not a unit, such as an event or a victory condition, against the rest of the
// battle, and puts its names in their proper spelling.
void check_record(const Game& game, Battle& battle, const Record& record, const Tree& written, Symbol file,
                  Scrutiny scrutiny, Problems& problems);

}  // namespace referee
