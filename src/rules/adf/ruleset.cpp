#include "rules/adf/ruleset.h"

#include "rules/adf/rules.h"

namespace referee::adf {

// One for each ruling's file.
CommandRows fire_commands, hit_commands, charge_commands, charge_impact_commands, morale_commands,
    rally_commands, reform_commands, move_commands;

Ruleset ruleset() {
    return {.name = "adf",
            .title = "Across A Deadly Field",
            .kinds = {&regiment},
            .commands = gather({fire_commands, hit_commands, charge_commands, charge_impact_commands,
                                morale_commands, rally_commands, reform_commands, move_commands}),
            .read = read_rules<DeadlyField>};
}

}  // namespace referee::adf
