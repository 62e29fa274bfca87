#pragma once

#include "formula/formula.h"

namespace referee {

// A test as --expect, victory and events have it: a formula, or else just KEY=VALUE, whose key and value may
// hold what no formula can, as in title=Segu, 1890.
Formula read_test(std::string_view text, Names& names);

// Fails unless `text` has the syntax of a test. Its names are not looked up.
void check_test_shape(std::string_view text);

}  // namespace referee
