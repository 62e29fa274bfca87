#pragma once

#include "formula/names.h"

// What can be known, before play, of a formula that reads a chart.
namespace referee {

// The sort of something that may be either of these.
Sort either_of(const Sort& one, const Sort& other);
// Fails if `index`, of this sort, could not pick one of these headings. A word in `tested` need not have one.
void check_heading(const Chart& chart, const Headings& headings, std::string_view index, const Sort& sort,
                   const std::vector<Symbol>& tested);
// What a checked `cell` can read.
Sort sort_of_cells(const Expression& cell);
// What band() can give. Fails unless the chart has columns, and holds only numbers.
Sort sort_of_bands(const Chart& chart);

}  // namespace referee
