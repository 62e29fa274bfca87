#pragma once

#include "formula/names.h"

// What can be known, before play, of a formula that reads a chart.
namespace referee {

// The type of an expression that may have either of two types.
Type either_of(const Type& one, const Type& other);
// Fails if `index`, of type `type`, could not pick one of `headings`. A word in `tested` needs no heading.
void check_heading(const Chart& chart, const Headings& headings, std::string_view index, const Type& type,
                   const std::vector<Symbol>& tested);
// The type of the values that a checked `cell` expression can read.
Type type_of_cells(Expression& cell, bool dice_allowed);
// The type of band()'s result. Fails unless the chart has columns, and holds only numbers.
Type type_of_bands(const Chart& chart);

}  // namespace referee
