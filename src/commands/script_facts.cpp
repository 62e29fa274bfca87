#include "commands/script_facts.h"

namespace referee {

Script::Reckoning ScriptFacts::on(const Tabletop& tabletop) {
    if (checked_for_ != tabletop.game()) {
        BattleNames names(*tabletop.game());
        formulas_ = script_.check(names);
        checked_for_ = tabletop.game();
    }
    move_to(*checked_for_, tabletop.battle());
    *steps = 0;
    return {formulas_, *this};
}

}  // namespace referee
