#pragma once

#include "battle/record.h"
#include "formula/chart.h"
#include "tables/reader.h"

// What a house file adds to a game's tables, apart from its rulings.
namespace referee {

// The ruleset's unit kind, with the fields of [fields] appended.
const Kind& read_own_fields(const Section& fields, const Kind& built_in);

std::vector<Chart> read_own_charts(const Section& charts);

}  // namespace referee
