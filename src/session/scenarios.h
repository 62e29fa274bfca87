#pragma once

#include "base/shipped.h"
#include "session/job.h"

namespace referee {

inline const Param<Takes::file> roster_option{
    {.name = "--roster", .about = "add the units in this CSV file", .many = true}};

std::vector<ShippedFile> shipped_scenarios();
std::string scenario_name(const ShippedFile& file);
// The names of the shipped scenarios, then those of the rulesets.
Strings scenario_names(Rulesets rulesets);

// Builds and fully checks a parsed scenario. Returns nullopt if it has problems.
std::optional<Tabletop> check_scenario(Job& job, const Tree& file, const Origin& origin,
                                       const HouseFile& rules, Problems& problems,
                                       const Reinforcements& more = {});

// A scenario's text, before it is parsed.
struct ScenarioText {
    std::string text;
    Origin origin;
};
ScenarioText find_scenario(Job& job, const std::string& name);
Tabletop load_scenario(Job& job, const ScenarioText& scenario, const Strings& rosters,
                       const Tabletop* earlier = nullptr);

// A scenario by its shipped name, its file, or its ruleset's name for an empty one, with the units of these
// CSV files too, and of the battle that it follows.
Tabletop load_scenario(Job& job, const std::string& name, const Strings& rosters,
                       const Tabletop* earlier = nullptr);

}  // namespace referee
