#include "commands/commands.h"

namespace referee {

// One for each file of commands.
CommandRows roster_commands, turn_commands, scenario_commands, note_commands, house_commands;

const std::vector<Command>& battle_commands() {
    static const std::vector<Command> commands =
        gather({roster_commands, turn_commands, scenario_commands, note_commands, house_commands});
    return commands;
}

}  // namespace referee
