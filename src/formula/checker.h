#pragma once

#include "formula/formula.h"

namespace referee {

// Resolves every name of a formula, in place, and returns the formula's type.
Type check_formula(Syntax& syntax, Names& names, Formula::Wanted wanted);

}  // namespace referee
