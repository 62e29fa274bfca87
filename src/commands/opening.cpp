#include "commands/play.h"
#include "scenario/specials.h"

namespace referee {
namespace {

void open_battle(Context& c) {
    const Battle& battle = c.battle();
    const Symbol title = battle.header()[header_kind.title];
    c.aloud.heading("{}{}{}, with {}", title, title.empty() ? "" : ": ", c.game().title(),
                    counted(std::ssize(battle.roster()), "unit"));
    start_timers(c, at_start);
    c.result.put("turn", battle.turn());
    c.result.put("phase", battle.phase());
    c.result.put("seed", battle.header()[header_kind.seed]);
}

}  // namespace

const Command& opening_command() {
    static const Command opening{.name = "new", .effect = Effect::edit, .run = open_battle};
    return opening;
}

}  // namespace referee
