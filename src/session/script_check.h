#pragma once

#include "commands/variations.h"
#include "session/job.h"

namespace referee {

// What a script is checked against: the --vary names, and any scenario named before it.
struct ScriptSetting {
    Variations variations;
    std::optional<Tabletop> scenario{};
};

// Finds the game and the battle that a script is for, and checks it against them.
void check_script_file(Job& job, Symbol name, std::string_view text, const ScriptSetting& setting,
                       Problems& problems);

}  // namespace referee
