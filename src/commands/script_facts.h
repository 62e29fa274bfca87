#pragma once

#include "commands/script.h"
#include "scenario/keys.h"

namespace referee {

// What a script's formulas mean on one tabletop, whose tables the script may change as it goes.
class ScriptFacts final : public BattleFacts {
public:
    ScriptFacts(const Script& script, const Tabletop& tabletop)
        : BattleFacts(*tabletop.game(), tabletop.battle()), script_(script) {}
    Script::Reckoning on(const Tabletop& tabletop);

private:
    const Script& script_;
    std::shared_ptr<const Game> checked_for_;
    Script::Formulas formulas_;
};

}  // namespace referee
