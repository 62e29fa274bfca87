#include "session/side_history.h"

#include "commands/bind.h"
#include "commands/replay.h"
#include "present/roster_page.h"
#include "scenario/secrecy.h"

namespace referee {
namespace {

// The entry's action, if it is a ruling that names only what is in sight and is no other side's secret.
std::optional<Action> action_seen(const Catalogue& catalogue, const Entry& entry, Tabletop& seen,
                                  SideId viewer) {
    std::optional<Action> action;
    const Command* row = catalogue.named(entry.ruling.command);
    if (entry.words.empty() || entry.opens || !entry.house.empty() ||
        (row != nullptr && row->effect != Effect::ruling))
        return action;
    Problems().attempt({}, [&] {
        const ParsedCommand parsed = parse_entry(catalogue, seen, entry);
        action = bind_command(parsed, [&] { return setting_of(seen); });
    });
    if (!action || !action->command->is_secret) return action;
    const auto is_own = [&](const Argument& given) {
        const std::vector<const Unit*> units = given.units(seen.battle());
        return given.parameter->takes == Takes::side ? given.value.symbol() == viewer
                                                     : std::ranges::all_of(units, [&](const Unit* unit) {
                                                           return (*unit)[any_unit.side] == viewer;
                                                       });
    };
    return std::ranges::all_of(action->arguments, is_own) ? action : std::nullopt;
}

// The changes, but for those to the stand-ins for losses out of sight.
Changes changes_seen(const Tabletop& before, const Tabletop& after) {
    Changes changes = changes_between(before.battle(), after.battle());
    std::erase_if(changes, [](const Change& change) { return is_stand_in(change.id); });
    return changes;
}

Entry retold(const Catalogue& catalogue, const Entry& entry, Tabletop& before, Tabletop& after,
             SideId viewer) {
    Entry told{.turn = entry.turn, .opens = entry.opens};
    told.ruling.changes = changes_seen(before, after);
    if (entry.opens || told.ruling.changes.empty()) return told;
    auto action = action_seen(catalogue, entry, after, viewer);
    if (!action) action = action_seen(catalogue, entry, before, viewer);
    if (action) {
        told.words = entry.words;
        told.ruling.command = entry.ruling.command;
        told.ruling.lines.push_back({Line::Style::heading, action->text()});
        for (const Argument& given : action->arguments) {
            for (const Unit* unit : given.units(after.battle())) told.ruling.units.push_back(id_of(*unit));
        }
        std::ranges::copy_if(
            entry.ruling.dealt.dice, std::back_inserter(told.ruling.dealt.dice),
            [&](const Thrown& thrown) { return after.battle().unit(UnitId(thrown.by.unit)) != nullptr; });
    }
    Strings news = table_changes(before, after);
    if (action && told.ruling.units.empty())
        std::ranges::move(each(entry.ruling.dealt.cards, &Symbol::str), std::back_inserter(news));
    for (const Change& change : told.ruling.changes) {
        if (change.kind == &counter_kind && change.op == Change::Op::set &&
            change.slot == counter_kind.value.slot &&
            !(*after.battle().find(counter_kind, change.id))[counter_kind.quiet])
            news.push_back(fmt::format("{} is now {}", change.id, change.to.text()));
    }
    if (news.empty()) return told;
    if (!action) told.ruling.lines.push_back({Line::Style::heading, std::string("The umpire's ruling")});
    told.ruling.lines.push_back({Line::Style::outcome, capitalised(join(news, "; ")) + "."});
    return told;
}

// The number of the first entry that does more than set the battle up.
int first_of_play(const Timeline& timeline, const Catalogue& catalogue) {
    int first = limits::tally;
    timeline.forwards([&](const Entry& entry) {
        const Command* row = catalogue.named(entry.ruling.command);
        if (!entry.words.empty() && (row == nullptr || !row->sets_up)) first = std::min(first, entry.number);
    });
    return first;
}

}  // namespace

void each_entry_seen(SavedBattle& saved, const Catalogue& catalogue, SideId viewer, VisitSeen visit,
                     int from) {
    Tabletop past = saved.tabletop();
    const auto look = [&] { return Tabletop(seen_by(*past.game(), past.battle(), viewer), past.game()); };
    Tabletop after = look();
    int number = 0;
    const Timeline timeline = saved.timeline(from);
    const int first = from > 1 ? 0 : first_of_play(timeline, catalogue);
    timeline.backwards([&](const Entry& entry) {
        // The sides first see the battle when it is set up, or they would see an ambush being hidden.
        if (entry.number < first && !entry.opens) return;
        if (!entry.opens) past.battle().unplay_all(entry.ruling.changes);
        past.battle().forget_changes();
        past.restored();
        Tabletop before = look();
        Entry told = retold(catalogue, entry, before, after, viewer);
        if (told.opens || !told.ruling.lines.empty()) {
            told.number = --number;
            visit(told, before, after);
        }
        after = std::move(before);
    });
}

}  // namespace referee
