#pragma once

#include "base/shipped.h"
#include "session/job.h"

namespace referee {

std::vector<ShippedFile> shipped_scenarios();
std::string scenario_name(const ShippedFile& file);
// Those of the shipped scenarios, then those of the rulesets.
Strings scenario_names(Rulesets rulesets);

// A scenario by its shipped name, its file, or its ruleset's name for an empty one.
Tabletop load_scenario(Job& job, const std::string& name);

}  // namespace referee
