#include "present/history_page.h"
#include "session/job.h"

namespace referee {
namespace {

const Param<Takes::unit_names> logged_units{{.name = "unit", .optional = true, .many = true}};
const Param<Takes::unit_names> logged_unit{{.name = "--unit", .about = "the same as naming the unit"}};
const Param<Takes::count> logged_turn{
    {.name = "--turn", .about = "only this turn", .bounds = {1, limits::tally}}};

bool involves(const Entry& entry, const std::vector<UnitId>& units, const Kind& unit_kind) {
    return std::ranges::any_of(units, [&](UnitId id) {
        return contains(entry.ruling.units, id) ||
               std::ranges::any_of(entry.ruling.changes, [&](const Change& change) {
                   return change.kind->is(unit_kind) && change.id == id &&
                          (change.op != Change::Op::set || !change.spec().bookkeeping());
               });
    });
}

Reply show_log(Job& job, const Request& given) {
    SavedBattle& saved = job.battle(Job::Access::read);
    const Battle& battle = saved.tabletop().battle();
    std::vector<Entry> entries = saved.history().entries(battle, 0);
    Reply reply{.rules = saved.tabletop().ruleset().name};
    if (entries.empty() || !entries.front().opens)
        reply.page.add(Paragraph{"Earlier history is gone.", Tone::warn});
    Strings names = given[logged_units];
    std::ranges::copy(given[logged_unit], std::back_inserter(names));
    std::vector<UnitId> units;
    for (const std::string& name : names) {
        // A unit that has been removed is still in the log, under its exact id.
        const bool past = std::ranges::any_of(
            entries, [&](const Entry& entry) { return involves(entry, {UnitId(name)}, battle.unit_kind()); });
        if (past) {
            units.emplace_back(name);
        } else {
            select_units(battle, name).each_unit(battle, [&](const Unit& unit) {
                units.push_back(id_of(unit));
            });
        }
    }

    std::erase_if(entries, [&](const Entry& entry) {
        return (given.has(logged_turn) && entry.turn != given[logged_turn]) ||
               (!names.empty() && !involves(entry, units, battle.unit_kind()));
    });
    reply.page.append(log_page(entries, job.catalogue()));
    if (reply.page.blocks.empty()) reply.page.add(Paragraph{"No entry matches."});
    Tree& list = reply.ruling.result.add("entries", Tree::array());
    for (const Entry& entry : entries) list.push(entry_json(entry));
    return reply;
}

}  // namespace

std::vector<Command> log_commands() {
    return {{.name = "log",
             .summary = "the numbered history, or one unit's",
             .example = "log blue2",
             .topic = Topic::history,
             .effect = Effect::query,
             .scope = Scope::script,
             .parameters = {logged_units, logged_unit, logged_turn},
             .run = show_log}};
}

}  // namespace referee
