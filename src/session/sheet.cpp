#include "present/chart_page.h"
#include "present/roster_page.h"
#include "session/job.h"

namespace referee {
namespace {

const Param<Takes::side> handout_side{
    {.name = "--side", .about = "a handout for this side, with nothing secret in it", .viewer = true}};

// Units that are all on one side make a handout for that side.
SideId reader_of(const Battle& battle, const Request& given) {
    const std::vector<const Unit*> units = given.argument(operand::unit).units(battle);
    if (given.has(handout_side) || units.empty()) return given[handout_side];
    const SideId side = (*units.front())[any_unit.side];
    return std::ranges::all_of(units, [&](const Unit* unit) { return (*unit)[any_unit.side] == side; })
               ? side
               : SideId{};
}

Reply print_sheet(Job& job, const Request& given) {
    const auto game = job.game();
    Reply reply;
    Page& page = reply.page;
    if (job.quick_rules() == nullptr || given.has(handout_side) || given.has(operand::unit)) {
        View view(job.tabletop(), reader_of(job.tabletop().battle(), given));
        page.title = battle_title(*game, view.battle());
        if (!view.viewer().empty())
            page.title += fmt::format(": {}", shown_name(view.battle(), view.viewer()));
        page.add(Heading{page.title, 1});
        page.append(briefing_page(view));
        if (given.has(operand::unit)) view.keep_only(given.argument(operand::unit));
        page.append(tick_box_page(view));
    }
    if (page.title.empty()) page.title = game->title();
    reply.rules = game->ruleset().name;
    page.append(reference_page(*game));
    if (given[html_flag]) {
        reply.be_file(as_html(page));
    } else if (job.line.has(option::json) || job.line.has(option::get)) {
        reply.ruling.result.add_text("text", as_text(page, {.unicode = true}));
    }
    return reply;
}

}  // namespace

std::vector<Command> sheet_commands() {
    return {{.name = "sheet",
             .summary = "a roster with tick boxes, and a reference sheet",
             .example = "sheet --html",
             .effect = Effect::lookup,
             .parameters = {maybe(several(operand::unit)), handout_side, html_flag},
             .run = print_sheet}};
}

}  // namespace referee
