#include "commands/owed.h"

#include <ranges>

#include "commands/nested.h"
#include "rulekit/debts.h"
#include "rulekit/once.h"
#include "scenario/criteria.h"
#include "text/words.h"

namespace referee {
namespace {

const Param<Takes::command> debt_words{{.name = "command", .many = true}};

// A debt stays on the list even if its words no longer mean anything, as when its target has been removed.
void refuse_stale_debt(Context& c) {
    Strings words = c.given[debt_words];
    words.pop_back();
    try {
        action_of_debt(c.tabletop(), Value::list(words));
    } catch (const Error& error) {
        c.refuse("it can no longer be played, so skip it: {}", error.what());
    }
}

Action stale_debt(const Value& words) {
    static const Command row{.effect = Effect::edit, .parameters = {debt_words}, .run = refuse_stale_debt};
    Argument argument{.parameter = row.parameters.data(), .words = each(words.items(), &Value::text)};
    argument.words.emplace_back("--");
    return {&row, {std::move(argument)}};
}

void add_timers_and_events(const Game& game, const Battle& battle, std::vector<Owed>& owed) {
    for (const Record& timer : battle.all(timer_kind)) {
        const int due = timer[timer_kind.due];
        if (due > 0 && due <= battle.turn() && !timer[timer_kind.done]) {
            owed.push_back({Catalogue::shared_action("event").of(timer),
                            fmt::format("its timer is due on turn {}", due), &timer,
                            [](Battle& its, const Record& of) { its.set(of, timer_kind.done, true); }});
        }
    }
    for (const Record& event : battle.all(event_kind)) {
        if (!event[event_kind.each_turn] || event[event_kind.taken_on] == battle.turn() ||
            !Criteria::read(game, event[event_kind.when], Criteria::Of::event).hold(game, battle))
            continue;
        owed.push_back(
            {Catalogue::shared_action("event").of(event),
             event[event_kind.about].empty() ? "it comes each turn" : event[event_kind.about].str(), &event,
             [](Battle& its, const Record& of) { its.set(of, event_kind.taken_on, its.turn()); },
             battle.turn()});
    }
}

void add_debts(const Tabletop& tabletop, std::vector<Owed>& owed) {
    const Battle& battle = tabletop.battle();
    const std::size_t others = owed.size();
    for (const Record& debt : battle.all(debt_kind)) {
        if (!can_be_paid(*tabletop.game(), battle, debt)) continue;
        Action action;
        try {
            action = action_of_debt(tabletop, debt[debt_kind.words]);
        } catch (const Error&) {
            action = stale_debt(debt[debt_kind.words]);
        }
        if (!contains(std::span(owed).first(others) | std::views::transform(&Owed::action), action))
            owed.push_back({std::move(action), debt[debt_kind.why].str(), &debt,
                            [](Battle& its, const Record& of) { its.remove(of); }});
    }
}

// Whether the action names one unit, with no items, in an operand that can take several.
bool may_join(const Action& action) {
    return !action.actor().empty() && action.arguments.size() == 1 && action.arguments[0].parameter->many &&
           !action.arguments[0].is_list() && action.arguments[0].mentions[0].items.spelled.empty();
}

// Whether the action is the item's command, and has no argument that differs. It may name more units.
bool settles(const Action& action, const Action& item, const Battle& battle) {
    if (action.command->name != item.command->name) return false;
    if (item.arguments.empty()) return action.arguments.empty();
    return std::ranges::all_of(item.arguments, [&](const Argument& wanted) {
        const Argument* given = find_by(action.arguments, wanted.parameter->name,
                                        [](const Argument& each) { return each.parameter->name; });
        if (given == nullptr) return true;
        if (wanted.parameter->takes != Takes::units)
            return given->value == wanted.value && given->words == wanted.words;
        const std::vector<const Unit*> named = given->units(battle);
        return std::ranges::all_of(wanted.units(battle),
                                   [&](const Unit* unit) { return contains(named, unit); });
    });
}

}  // namespace

Action action_of_debt(const Tabletop& tabletop, const Value& words) {
    const ParsedCommand& parsed = once_for<ParsedCommand>(*tabletop.game(), words, [&] {
        const Catalogue catalogue = Catalogue::for_rulings(tabletop.game());
        const CommandLine line = catalogue.read(each(words.items(), &Value::text));
        if (line.words.empty()) bad_input("name the command that is owed");
        ParsedCommand found = catalogue.parse(line);
        const Command& command = *found.command;
        if (!command.is<Rule>() || !command.changes_battle() || command.taking(Takes::command) != nullptr)
            bad_input("{} cannot be owed; owe a ruling, such as a morale check", command.name);
        found.owner.reset();
        return found;
    });
    return bind_command(parsed, [&] { return Setting{*tabletop.game(), &tabletop.battle()}; });
}

std::vector<Owed> all_owed(const Tabletop& tabletop) {
    const Game& game = *tabletop.game();
    const Battle& battle = tabletop.battle();
    std::vector<Owed> owed = game.rules().owed(game, battle);
    add_timers_and_events(game, battle, owed);
    add_debts(tabletop, owed);
    // A unit that is away owes no rulings until it is back. Edits stay, since one may bring it on.
    std::erase_if(owed, [&](const Owed& item) {
        const Unit* unit = battle.unit(item.action.actor());
        return unit != nullptr && !is_on_table(*unit) && item.action.command->effect == Effect::ruling &&
               !item.action.command->actors()->anywhere;
    });
    return owed;
}

std::vector<Action> settled_by(const Tabletop& tabletop, const Action& action) {
    std::vector<Action> items;
    for (Owed& item : all_owed(tabletop)) {
        if (settles(action, item.action, tabletop.battle())) items.push_back(std::move(item.action));
    }
    return items;
}

Strings as_commands(const std::vector<Owed>& owed) {
    return each(owed, [](const Owed& item) { return item.action.text(); });
}

std::vector<OwedLine> joined(const std::vector<Owed>& owed) {
    std::vector<OwedLine> lines;
    for (auto first = owed.begin(); first != owed.end();) {
        const auto end = std::find_if(first + 1, owed.end(), [&](const Owed& item) {
            return !may_join(first->action) || !may_join(item.action) ||
                   item.action.command != first->action.command || item.why != first->why;
        });
        Strings words = first->action.words();
        for (const Owed& item : std::span(first + 1, end)) words.push_back(item.action.actor().str());
        lines.push_back({quote_words(end == first + 1 ? words : as_runs(words)), first->why});
        first = end;
    }
    return lines;
}

std::vector<Action> play_owed(Context& c, FunctionRef<bool(const Owed&)> wanted) {
    // Try each action once, so that a check that makes itself owed again cannot loop.
    std::vector<Action> tried;
    std::vector<Action> played;
    while (!c.stopped()) {
        std::vector<Owed> owed = all_owed(c.tabletop());
        Owed* next = find_by(owed, true,
                             [&](const Owed& item) { return wanted(item) && !contains(tried, item.action); });
        if (next == nullptr) break;
        const Action& action = tried.emplace_back(std::move(next->action));
        const Parameter* missing = action.missing();
        const auto refusal = missing != nullptr ? Refusal{fmt::format("it needs its {}", missing->name)}
                                                : play_within(c, action, Narrator::Echo::in_full, nowhere());
        if (refusal && c.aloud) c.aloud.remark("Skipped {}: {}.", action.text(), refusal->rule);
        if (!refusal && c.result) played.push_back(action);
    }
    if (tried.empty()) c.aloud.heading("Nothing is owed");
    return played;
}

}  // namespace referee
