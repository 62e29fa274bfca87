#pragma once

#include "rulekit/context.h"

// What next and end-turn share.
namespace referee {

void end_phase(Context& c);
void begin_phase(Context& c, Symbol phase);
void finish_turn(Context& c);
// Takes a step, whatever is owed, and then says what that was.
void move_on(Context& c, void (*step)(Context&));

}  // namespace referee
