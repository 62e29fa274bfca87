#pragma once

#include "rulekit/context.h"

// What next and end-turn share.
namespace referee {

void end_phase(Context& c);
void begin_phase(Context& c, Symbol phase);
void finish_turn(Context& c);
// Runs `step`, which ends a phase or turn, even if things are owed. Then lists what was left owed.
void move_on(Context& c, void (*step)(Context&));

}  // namespace referee
