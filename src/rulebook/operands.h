#pragma once

#include "rulekit/command.h"

namespace referee {

// The operands that a ruling's `operands` lists, such as "firers: group".
std::vector<Parameter> read_operands(const Section& section);
// An example command line with these operands.
std::string example_with(std::string_view name, const std::vector<Parameter>& operands);

}  // namespace referee
