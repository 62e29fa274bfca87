#include "commands/guide.h"

#include "commands/legal.h"
#include "scenario/criteria.h"

namespace referee {
namespace {

// A phase that the tables do not describe offers the ruling of its own name, or else every ruling.
std::vector<const Command*> commands_of(const Game& game, const Node* described, Phase phase) {
    const Node* listed = described != nullptr ? described->find("commands") : nullptr;
    std::vector<const Command*> commands;
    for (const Value& name : listed != nullptr ? listed->value.items() : std::vector{Value(phase)}) {
        if (const Command* command = game.action(name.text()).command) commands.push_back(command);
    }
    for (const Command& own : game.commands()) {
        const auto is_its_kind = [&](const Command* command) { return command->name == own.counts_as; };
        if (!contains(commands, &own) &&
            (own.counts_as == phase.view() || std::ranges::any_of(commands, is_its_kind)))
            commands.push_back(&own);
    }
    const bool is_users = described == nullptr || described->added;
    if (listed == nullptr && !is_users) return {};
    return commands.empty() && is_users ? commands_for_units(game) : commands;
}

std::vector<Reminder> reminders_in(const Game& game, const Battle& battle) {
    std::vector<Reminder> reminders;
    const auto is_now = [&](Phase phase) { return same_name(phase.view(), battle.phase().view()); };
    for (const Record& counter : battle.all(counter_kind)) {
        if (!is_now(counter[counter_kind.phase])) continue;
        const bool is_idle = counter[counter_kind.value] == 0;
        if (is_idle &&
            !Criteria::read(game, counter[counter_kind.when], Criteria::Of::event).hold(game, battle))
            continue;
        const Symbol about = counter[counter_kind.about];
        reminders.push_back({counter.id(), fmt::format("track {} +N", counter.id()),
                             fmt::format("{} is {}{}", counter.id(), counter[counter_kind.value],
                                         about.empty() ? "" : fmt::format(" ({})", about)),
                             is_idle ? Reminder::Of::idle_counter : Reminder::Of::counter});
    }
    for (const Record& event : battle.all(event_kind)) {
        const bool is_done = (event[event_kind.once_a_turn] || event[event_kind.each_turn]) &&
                             event[event_kind.taken_on] == battle.turn();
        if (is_now(event[event_kind.phase]) && !is_done &&
            Criteria::read(game, event[event_kind.when], Criteria::Of::event).hold(game, battle))
            reminders.push_back(
                {event.id(), fmt::format("event {}", event.id()), event[event_kind.about].str()});
    }
    return reminders;
}

// Whether an item must wait for a phase that is still to come.
bool is_for_later(const Owed& item, const Game& game, Phase now) {
    const std::vector<Symbol>& phases = game.rules().phase_names();
    const std::vector<Phase>& own = item.action.command->phases;
    const auto here = std::ranges::find(phases, Symbol(now));
    return here != phases.end() && !contains(own, now) &&
           std::any_of(here, phases.end(), [&](Symbol later) { return contains(own, Phase(later)); });
}

}  // namespace

std::vector<const Command*> commands_in(const Game& game, Phase phase) {
    return commands_of(game, game.tables().find(key_below(guide_key, phase.view())), phase);
}

void Guide::report(Tree& result) const {
    result.add("steps", Tree::of_texts(steps));
    Tree& events = result.add("events", Tree::array());
    for (const Reminder& reminder : reminders) {
        if (reminder.of != Reminder::Of::idle_counter) events.push(reminder.id);
    }
}

std::vector<UnitId> units_to_act(Tabletop& tabletop, std::vector<const Command*> commands) {
    const Game& game = *tabletop.game();
    const std::vector<const Command*> for_units = commands_for_units(game);
    std::erase_if(commands, [&](const Command* command) { return !contains(for_units, command); });
    std::vector<UnitId> ids;
    for (const Unit& unit : tabletop.battle().units()) {
        const auto may_take = [&](const Command* command) {
            return !prospect_of(tabletop, unit, *command).why_not;
        };
        if (!commands.empty() && game.rules().is_waiting(tabletop.battle(), unit) &&
            std::ranges::any_of(commands, may_take))
            ids.push_back(id_of(unit));
    }
    return ids;
}

Guide guide_to(Tabletop& tabletop) {
    const Game& game = *tabletop.game();
    const Battle& battle = tabletop.battle();
    const Node* described = game.tables().find(key_below(guide_key, battle.phase().view()));
    Guide guide;
    if (described != nullptr) guide.sentence = described->value.text();
    guide.commands = commands_of(game, described, battle.phase());
    guide.business = game.rules().business(game, battle);
    guide.owed = all_owed(tabletop);
    guide.to_act = units_to_act(tabletop, guide.commands);
    guide.reminders = reminders_in(game, battle);
    // A referee who has yet to follow the sequence of play takes what is owed at once.
    const bool follows_phases =
        battle.turn() > 1 || battle.phase() != game.rules().phase_names().front() || guide.business.has_begun;
    for (const Owed& item : guide.owed) {
        if (item.action.missing() == nullptr && !(follows_phases && is_for_later(item, game, battle.phase())))
            guide.steps.push_back(item.action.text());
    }
    if (guide.business.is_due) guide.steps.emplace_back(guide.business.command->name);
    if (guide.to_act.empty()) guide.steps.emplace_back("next");
    if (const SideId side = guide.business.acting; !side.empty())
        std::erase_if(guide.to_act, [&](UnitId id) { return (*battle.unit(id))[any_unit.side] != side; });
    return guide;
}

}  // namespace referee
