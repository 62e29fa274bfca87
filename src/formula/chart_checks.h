#pragma once

#include "formula/names.h"

// What can be known, before play, of a formula that reads a chart.
namespace referee {

// The sort of something that may be either of these.
Type either_of(const Type& one, const Type& other);
// Fails if `index`, of this sort, could not pick one of these headings. A word in `tested` need not have one.
void check_heading(const Chart& chart, const Headings& headings, std::string_view index, const Type& type,
                   const std::vector<Symbol>& tested);
// What a checked `cell` can read.
Type type_of_cells(const Expression& cell);
// What band() can give. Fails unless the chart has columns, and holds only numbers.
Type type_of_bands(const Chart& chart);

}  // namespace referee
