#pragma once

#include "commands/script.h"
#include "rulebook/scene.h"

namespace referee {

// Checks a script's formulas, and finds anything in its lines that could never be played there, whatever
// those come to.
Script::Checked check_script(const Script& script, Scope scope, const Catalogue& catalogue,
                             RulingNames& names, Problems& problems);

// The same for the `do` of each event in a scenario, as written.
void check_event_lines(const Tabletop& tabletop, const Tree& events, Symbol file, Problems& problems);

// The outline of each line that a battle's events and house rules may play.
std::vector<Action> scripted_actions(const Tabletop& tabletop);

}  // namespace referee
