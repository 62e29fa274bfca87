#pragma once

#include "formula/formula.h"

namespace referee {

// Looks up every name of a formula, in place, and says what sort of thing the whole is.
Type check_formula(Syntax& syntax, Names& names, Formula::Wanted wanted);

}  // namespace referee
