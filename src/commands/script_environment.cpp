#include "commands/script_environment.h"

namespace referee {

ScriptEnvironment::ScriptEnvironment(const Script& script, const Catalogue& catalogue,
                                     const Tabletop& tabletop, Variations variations, std::size_t which_case)
    : BattleEnvironment(*tabletop.game(), tabletop.battle()),
      script_(script),
      catalogue_(catalogue),
      variations_(std::move(variations)),
      case_(which_case) {
    start_again();
}

Script::Evaluation ScriptEnvironment::on(const Tabletop& tabletop) {
    if (checked_for_ != tabletop.game()) {
        BattleNames names(*tabletop.game());
        names.sides_known = tabletop.battle().sides();
        variations_.declare(names);
        Problems problems;
        checked_ = script_.check(names, catalogue_.under(tabletop.game()), problems);
        problems.raise(Exit::bad_input);
        checked_for_ = tabletop.game();
    }
    move_to(*checked_for_, tabletop.battle());
    return {checked_, *this};
}

void ScriptEnvironment::start_again() {
    forget_all();
    variations_.assign(case_, *this);
}

}  // namespace referee
