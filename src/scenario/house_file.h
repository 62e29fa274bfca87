#pragma once

#include "rulekit/ruleset.h"
#include "text/files.h"

namespace referee {

// The ruleset that a file's `rules` key names; null, with a problem, if it names none.
const Ruleset* ruleset_of(const Tree& file, Symbol name, Rulesets rulesets, Problems& problems);

// A ruleset, and a user's values for it. They are checked when a game is loaded with them.
struct HouseFile {
    const Ruleset* ruleset = nullptr;
    Overrides overrides{};
    Place rules_line{};
};
HouseFile read_house_file(const Disk& disk, const std::string& path, Rulesets rulesets);

// Whether what was given for `rules` is a house file's path, and not a ruleset's name.
bool is_house_path(std::string_view rules);
// Reads a scenario's `rules`: a ruleset's name or a house file's path. On a problem, `ruleset` is null.
HouseFile rules_of_scenario(const Tree& file, const Origin& origin, Rulesets rulesets, Problems& problems);
// Whether a file has more than tables in it.
bool is_scenario(const Tree& file);

}  // namespace referee
