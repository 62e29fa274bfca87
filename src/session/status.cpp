#include "present/roster_page.h"
#include "scenario/specials.h"
#include "session/job.h"

namespace referee {
namespace {

const Param<Takes::side> status_side{
    {.name = "--side", .about = "show only what this side may see", .viewer = true}};
const Param<Takes::nothing> briefing_flag{
    {.name = "--briefing", .about = "show the briefing and victory conditions instead"}};

Reply show_status(Job& job, const Request& given) {
    const Tabletop& tabletop = job.tabletop();
    View view(tabletop, given[status_side]);
    if (given.has(operand::unit)) view.keep_only(given.argument(operand::unit));
    Reply reply{.rules = tabletop.ruleset().name};
    reply.ruling.result = view.result();
    reply.warnings = victory_warnings(tabletop.battle());
    if (given[briefing_flag]) {
        reply.page = briefing_page(view);
        if (reply.page.blocks.empty()) reply.page.add(Paragraph{"This battle has no briefing."});
    } else if (view.unit() != nullptr) {
        reply.page = unit_page(view.game(), *view.unit());
    } else {
        reply.page = roster_page(view);
        const auto owed = view.viewer().empty() ? std::ssize(all_owed(view.game(), tabletop.battle())) : 0;
        if (owed > 0)
            reply.page.add(Paragraph{
                fmt::format("\n{} owed: see todo.", counted(owed, "thing is", "things are")), Tone::warn});
    }
    return reply;
}

}  // namespace

std::vector<Command> status_commands() {
    return {{.name = "status",
             .summary = "show the roster, or one unit",
             .example = "status",
             .topic = Topic::roster,
             .effect = Effect::query,
             .parameters = {maybe(operand::unit), status_side, briefing_flag},
             .run = show_status}};
}

}  // namespace referee
