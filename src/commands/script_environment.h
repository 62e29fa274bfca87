#pragma once

#include "commands/script.h"
#include "commands/variations.h"
#include "scenario/keys.h"

namespace referee {

// The environment for a script's formulas. It follows the tabletop, whose tables the script may change.
class ScriptEnvironment final : public BattleEnvironment {
public:
    ScriptEnvironment(const Script& script, const Catalogue& catalogue, const Tabletop& tabletop,
                      Variations variations = {}, std::size_t which_case = 0);

    Script::Evaluation on(const Tabletop& tabletop);
    // For another run of the script.
    void start_again();

private:
    const Script& script_;
    const Catalogue& catalogue_;
    Variations variations_;
    std::size_t case_;
    std::shared_ptr<const Game> checked_for_;
    Script::Checked checked_;
};

}  // namespace referee
