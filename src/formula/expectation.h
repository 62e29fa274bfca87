#pragma once

#include "text/tree.h"

namespace referee {

// Fails, with exit code 1, unless every test is true of `result`.
void check_expectations(const Strings& tests, const Tree& result);

}  // namespace referee
