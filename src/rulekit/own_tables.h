#pragma once

#include "battle/record.h"
#include "formula/chart.h"
#include "tables/reader.h"

// What a house file adds to a game's tables, apart from its rulings.
namespace referee {

// A ruleset's units, with the fields of [fields] after their own.
const Kind& read_own_fields(const Section& fields, const Kind& built_in);

std::vector<Chart> read_own_charts(const Section& charts);

}  // namespace referee
