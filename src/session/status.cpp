#include "commands/owed.h"
#include "present/glance_page.h"
#include "present/handout_page.h"
#include "present/roster_page.h"
#include "scenario/muster.h"
#include "scenario/roster_sheet.h"
#include "session/job.h"
#include "session/survivors.h"

namespace referee {
namespace {

const Param<Takes::nothing> briefing_flag{
    {.name = "--briefing", .about = "show the briefing and victory conditions instead"}};
const Param<Takes::nothing> waiting_flag{
    {.name = "--waiting", .about = "list the units still to act instead"}};
const Param<Takes::nothing> short_flag{{.name = "--short", .about = "fit the roster on one screen"}};
const Param<Takes::nothing> survivors_flag{
    {.name = "--survivors", .about = "with --csv, the force that is left for the next day"}};

// What a unit may do, as far as the viewer can tell.
std::vector<Prospect> prospects_in(const Tabletop& tabletop, const View& view, UnitId unit) {
    Tabletop copy(view.whole(), tabletop.game());
    return prospects_of(copy, *copy.battle().unit(unit));
}

void report_prospects(const std::vector<Prospect>& prospects, Tree& result) {
    Tree may = Tree::array();
    Tree may_not;
    for (const auto& [command, why_not] : prospects)
        why_not ? may_not.add_text(command->name, *why_not) : may.push(Tree::of_text(command->name));
    // Do not overwrite a house file's field that is called `may`.
    if (result.find("may") == nullptr) result.add("may", std::move(may));
    result.add("may_not", std::move(may_not));
}

Reply show_status(Job& job, const Action& given) {
    if (given[survivors_flag] && !given[csv_flag]) bad_input("--survivors goes with --csv");
    if (int{given[briefing_flag]} + int{given[waiting_flag]} + int{given[short_flag]} + int{given[csv_flag]} >
        1)
        bad_input("choose one of --briefing, --waiting, --short and --csv");
    std::optional<Tabletop> rested;
    if (given[survivors_flag]) rest_survivors(rested.emplace(job.tabletop()));
    const Tabletop& tabletop = rested ? *rested : job.tabletop();
    View view(tabletop, given.has(viewing_side)
                            ? given[viewing_side]
                            : side_of_players(tabletop.battle(), given.argument(operand::unit)));
    const bool one = given.has(operand::unit) && !given.is_list(operand::unit);
    const Unit* unit = nullptr;
    std::vector<Prospect> prospects;
    if (given.has(operand::unit) && !(one && given[briefing_flag]))
        view.keep_only(given.argument(operand::unit));
    Reply reply{.rules = tabletop.ruleset().name};
    // Only the umpire gets these warnings, which quote formulas that may name secrets.
    if (view.viewer().empty()) reply.warnings = victory_warnings(*tabletop.game(), tabletop.battle());
    if (given[csv_flag]) {
        reply.be_file(to_csv(roster_rows(
            view.game(), muster(view.game(), view.battle(),
                                given[survivors_flag] ? Muster::survivors : Muster::as_it_stands))));
        return reply;
    }
    if (one) {
        unit = given.argument(operand::unit).units(view.battle()).front();
        TreeSink sink(reply.ruling.result);
        sink.put("id", unit->id());
        report_record(*unit, sink);
        prospects = prospects_in(tabletop, view, id_of(*unit));
        report_prospects(prospects, reply.ruling.result);
    } else {
        reply.ruling.result = view.result();
    }
    const auto owed = view.viewer().empty() ? std::ssize(all_owed(tabletop)) : 0;
    if (given[briefing_flag]) {
        reply.page = briefing_page(view);
        reply.ruling.result.add("briefing", briefing_json(view));
        if (reply.page.blocks.empty()) reply.page.add(Paragraph{"This battle has no briefing."});
    } else if (given[waiting_flag]) {
        reply.ruling.result.add("waiting", Tree::of_texts(each(view.waiting(), &Symbol::str)));
        reply.page = waiting_page(view);
    } else if (given[short_flag]) {
        reply.page = short_page(view, owed, job.environment().screen);
    } else if (unit != nullptr) {
        reply.page = unit_page(view.game(), *unit, prospects);
    } else {
        reply.page = roster_page(view);
        if (owed > 0)
            reply.page.add(Paragraph{
                fmt::format("\n{} owed: see todo.", counted(owed, "thing is", "things are")), Tone::warn});
    }
    return reply;
}

}  // namespace

std::vector<Command> status_commands() {
    return {{.name = "status",
             .summary = "show the roster, or some units",
             .example = "status",
             .topic = Topic::roster,
             .effect = Effect::query,
             .parameters = {maybe(several(operand::unit)), viewing_side, briefing_flag, waiting_flag,
                            short_flag, csv_flag, survivors_flag},
             .everyday = true,
             .run = show_status}};
}

}  // namespace referee
