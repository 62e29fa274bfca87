#include "present/history_page.h"
#include "scenario/view.h"
#include "session/job.h"
#include "session/side_history.h"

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

// A unit that has been removed is still in the log, under its exact id.
std::vector<UnitId> units_named(const Strings& names, const Battle& battle,
                                FunctionRef<void(FunctionRef<void(const Entry&)>)> each_entry) {
    std::vector<UnitId> units;
    for (const std::string& name : names) {
        bool known = battle.unit(UnitId(name)) != nullptr;
        if (!known)
            each_entry([&](const Entry& entry) {
                known = known || involves(entry, {UnitId(name)}, battle.unit_kind());
            });
        if (known) {
            units.emplace_back(name);
        } else {
            select_units(battle, name).each_unit(battle, [&](const Unit& unit) {
                units.push_back(id_of(unit));
            });
        }
    }
    return units;
}

SideId reader_of(const Battle& battle, const Strings& names) {
    Argument named;
    for (const std::string& name : names)
        Problems().attempt({}, [&] { named.mentions.push_back({select_units(battle, name)}); });
    return side_of_players(battle, named);
}

Reply show_log(Job& job, const Action& given) {
    SavedBattle& saved = job.battle(Job::Access::read);
    const Timeline timeline = saved.timeline(0);
    Strings names = given[logged_units];
    std::ranges::copy(given[logged_unit], std::back_inserter(names));
    const SideId viewer =
        given.has(viewing_side) ? given[viewing_side] : reader_of(saved.tabletop().battle(), names);
    const View view(saved.tabletop(), viewer);
    const Battle& battle = view.battle();
    std::deque<Entry> seen;
    if (!viewer.empty())
        each_entry_seen(
            saved, job.catalogue(), viewer,
            [&](const Entry& entry, const Tabletop&, const Tabletop&) { seen.push_front(entry); });
    const auto each_entry = [&](FunctionRef<void(const Entry&)> visit) {
        viewer.empty() ? timeline.forwards(visit) : void(std::ranges::for_each(seen, visit));
    };
    const std::vector<UnitId> units = units_named(names, battle, each_entry);

    // A long log is large, so it is made only in the forms that will be used.
    const CommandLine& line = job.line;
    const bool looked_into = job.transaction.script || line.has(option::get) || line.has(option::expect);
    LogWriter writer(job.catalogue());
    Tree list = Tree::array();
    JsonArray written;
    bool whole = false;
    each_entry([&](const Entry& entry) {
        whole = whole || entry.opens;
        if ((entry.opens && !viewer.empty()) ||
            (given.has(logged_turn) && entry.turn != given[logged_turn]) ||
            (!names.empty() && !involves(entry, units, battle.unit_kind())))
            return;
        if (!line.has(option::json) && !line.has(option::get)) writer.add(entry);
        if (looked_into) list.push(entry_json(entry));
        if (!looked_into && line.has(option::json)) written.push(entry_json(entry));
    });
    Reply reply{.rules = saved.tabletop().ruleset().name, .page = writer.finish(whole)};
    reply.ruling.result.add("entries", written.empty() ? std::move(list) : written.take());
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
             .parameters = {logged_units, logged_unit, logged_turn, viewing_side},
             .run = show_log}};
}

}  // namespace referee
