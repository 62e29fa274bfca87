#include "commands/commands.h"
#include "scenario/specials.h"
#include "scenario/status.h"
#include "text/words.h"

namespace referee {
namespace {

Strings as_commands(const std::vector<Owed>& owed) {
    return each(owed, [](const Owed& item) { return quote_words(item.words); });
}

void begin_phase(Context& c, Symbol phase) {
    c.battle().set(c.battle().header(), header_kind.phase, Phase(phase));
    c.game().rules().begin_phase(c);
}

void finish_turn(Context& c) {
    Battle& battle = c.battle();
    c.heading("Turn {} ends, and turn {} begins", battle.turn(), battle.turn() + 1);
    c.game().rules().end_turn(c);
    battle.set(battle.header(), header_kind.turn,
               static_cast<int>(to_integer(battle.turn() + 1, "the turn", {1, limits::tally})));
    begin_phase(c, c.game().rules().phases().front());
    if (!c.narrating()) return;
    const SideId winner = VictoryConditions(battle).winner(c.game(), battle);
    if (winner != no_winner) c.say("Side {} has met a victory condition.", winner);
}

// Moves on, whatever is owed, and then says what that was.
void move_on(Context& c, void (*step)(Context&)) {
    const auto owed_before =
        c.narrating() || c.reporting() ? all_owed(c.game(), c.battle()) : std::vector<Owed>{};
    step(c);
    c.put("turn", c.battle().turn());
    c.put("phase", c.battle().phase());
    if (c.reporting()) c.put("owed", Value::list(as_commands(owed_before)));
    if (owed_before.empty()) return;
    const std::vector<Owed> owed_now = all_owed(c.game(), c.battle());
    std::vector<Owed> still;
    std::vector<Owed> lapsed;
    for (const Owed& item : owed_before) (contains(owed_now, item) ? still : lapsed).push_back(item);
    if (!still.empty()) c.say("Still owed: {}", join(as_commands(joined(still)), "; "));
    if (!lapsed.empty())
        c.say("Still owed as the turn ended (undo to take them): {}",
              join(as_commands(joined(lapsed)), "; "));
}

void next_phase(Context& c) {
    const Rules& rules = c.game().rules();
    const std::vector<Symbol>& phases = rules.phases();
    const auto now = std::ranges::find(phases, Symbol(c.battle().phase()));
    const auto next = std::find_if(now == phases.end() ? now : now + 1, phases.end(),
                                   [&](Symbol phase) { return !rules.idle(c.battle(), Phase(phase)); });
    if (next == phases.end()) return finish_turn(c);
    c.heading("Turn {}, {} phase", c.battle().turn(), *next);
    begin_phase(c, *next);
}

void todo(Context& c) {
    const std::vector<Owed> owed = all_owed(c.game(), c.battle());
    const Strings commands = as_commands(owed);
    c.put("items", Value::list(commands));
    if (owed.empty()) return c.heading("Nothing is owed");
    c.heading("{} owed; 'do N' takes one", counted(std::ssize(owed), "thing is", "things are"));
    for (std::size_t i = 0; i < owed.size(); ++i) c.show(std::to_string(i + 1), commands[i], owed[i].why);
}

}  // namespace

std::vector<Command> turn_commands() {
    return {{.name = "todo",
             .summary = "list what is owed",
             .example = "todo",
             .topic = Topic::turn,
             .effect = Effect::query,
             .run = todo},
            // The catalogue replaces this with the item that it stands for.
            {.name = "do",
             .summary = "take one thing that is owed; bare, the first",
             .example = "do 1",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .parameters = {{.name = "n", .takes = Takes::count, .optional = true}},
             .run = todo},
            {.name = "next",
             .summary = "step to the next phase with something to do",
             .example = "next",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .chart = "turn",
             .run = [](Context& c) { move_on(c, next_phase); }},
            {.name = "end-turn",
             .summary = "finish the turn, from any phase",
             .example = "end-turn",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .chart = "turn",
             .run = [](Context& c) { move_on(c, finish_turn); }}};
}

}  // namespace referee
