#include "commands/turn.h"

#include "scenario/specials.h"
#include "scenario/victory.h"

namespace referee {

void begin_phase(Context& c, Symbol phase) {
    c.battle().set(c.battle().header(), header_kind.phase, Phase(phase));
    c.game().rules().begin_phase(c);
}

void finish_turn(Context& c) {
    Battle& battle = c.battle();
    c.aloud.heading("Turn {} ends, and turn {} begins", battle.turn(), battle.turn() + 1);
    c.game().rules().end_turn(c);
    battle.set(battle.header(), header_kind.turn,
               static_cast<int>(to_integer(battle.turn() + 1, "the turn", {1, limits::tally})));
    begin_phase(c, c.game().rules().phases().front());
    settle_victory(c, battle.turn() - 1);
}

void move_on(Context& c, void (*step)(Context&)) {
    const auto owed_before = c.aloud || c.result ? all_owed(c.game(), c.battle()) : std::vector<Owed>{};
    step(c);
    c.result.put("turn", c.battle().turn());
    c.result.put("phase", c.battle().phase());
    if (c.result) c.result.put_whole("owed", Tree::of_texts(as_commands(owed_before)));
    if (owed_before.empty()) return;
    const std::vector<Owed> owed_now = all_owed(c.game(), c.battle());
    std::vector<Owed> still;
    std::vector<Owed> lapsed;
    for (const Owed& item : owed_before) (contains(owed_now, item) ? still : lapsed).push_back(item);
    if (!still.empty()) c.aloud.say("Still owed: {}", join(as_commands(joined(still)), "; "));
    if (!lapsed.empty())
        c.aloud.say("Still owed as the turn ended (undo to take them): {}",
                    join(as_commands(joined(lapsed)), "; "));
}

}  // namespace referee
