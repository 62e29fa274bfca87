#pragma once

#include "commands/script.h"
#include "rulebook/scene.h"

namespace referee {

// Checks a script's formulas, and reports each line that could never be played in `scope`, whatever values
// the formulas have.
Script::Checked check_script(const Script& script, Scope scope, const Catalogue& catalogue,
                             RulingNames& names, Problems& problems);

// Runs `check_script` on the `do` of each event in a scenario file.
void check_scenario_lines(const Tabletop& tabletop, const Tree& scenario, Symbol file, Problems& problems);

// The outline of each line that a battle's events and house rules may play.
std::vector<Action> scripted_actions(const Tabletop& tabletop);

}  // namespace referee
