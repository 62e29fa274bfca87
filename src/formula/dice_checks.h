#pragma once

#include "formula/names.h"

namespace referee {

// Fails if these dice could never be thrown.
Type type_of_dice(const Expression& dice);
// Fails if no die can pass the comparison that a count is of.
void check_can_pass(const Syntax& source, const Expression& each_die);

}  // namespace referee
