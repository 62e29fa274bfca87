#include "commands/turn.h"

namespace referee {
namespace {

void next_phase(Context& c) {
    const Rules& rules = c.game().rules();
    const std::vector<Symbol>& phases = rules.phases();
    const auto now = std::ranges::find(phases, Symbol(c.battle().phase()));
    const auto next = std::find_if(now == phases.end() ? now : now + 1, phases.end(), [&](Symbol phase) {
        return !rules.idle(c.game(), c.battle(), Phase(phase));
    });
    if (next == phases.end()) return finish_turn(c);
    end_phase(c);
    c.aloud.heading("Turn {}, {} phase", c.battle().turn(), *next);
    if (const Business left = c.aloud ? rules.business(c.game(), c.battle()) : Business{};
        left.is_due && !left.command->phases.empty())
        c.aloud.say("That passed over '{}'; undo to play it.", left.command->name);
    begin_phase(c, *next);
}

}  // namespace

std::vector<Command> next_commands() {
    return {{.name = "next",
             .summary = "step to the next phase with something to do",
             .example = "next",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .chart = "turn",
             .in_report = false,
             .guides = true,
             .everyday = true,
             .run = [](Context& c) { move_on(c, next_phase); }}};
}

}  // namespace referee
