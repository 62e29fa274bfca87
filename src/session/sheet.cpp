#include "analysis/ready_numbers.h"
#include "present/handout_page.h"
#include "present/reference_page.h"
#include "present/roster_page.h"
#include "session/job.h"

namespace referee {
namespace {

const Param<Takes::nothing> players_flag{
    {.name = "--players", .about = "a page for each player, with his units' own numbers"}};

// Units that have no player go on a page for their side.
void add_players(Reply& reply, const Tabletop& tabletop, const Action& given) {
    const Battle& battle = tabletop.battle();
    const std::vector<const Unit*> named = given.argument(operand::unit).units(battle);
    ReadyNumbers ready(tabletop.game());
    reply.page.title = battle_title(*tabletop.game(), battle);
    Tree& pages = reply.ruling.result.add("players", Tree::array());
    for (const SideId side : battle.sides()) {
        if (given.has(viewing_side) && side != given[viewing_side]) continue;
        const View view(tabletop, side);
        std::vector<std::pair<std::string, Tree>> players;
        for (const auto& [unit, depth] : in_command_order(view, side)) {
            if (given.has(operand::unit) && !contains(named, battle.unit(id_of(*unit)))) continue;
            Tree& player = group_for(players, fold((*unit)[any_unit.player].view()));
            if (player.items.empty()) {
                player.add("player", (*unit)[any_unit.player]);
                player.add("side", side);
                player.add("units", Tree{});
            }
            player.items.back().add(unit->id().view(), ready.of(*unit));
        }
        for (auto& [id, player] : players) {
            reply.page.append(player_page(view, player["player"].symbol(), player["units"]));
            pages.push(std::move(player));
        }
    }
    if (pages.items.empty()) reply.page.add(Paragraph{"There are no units yet."});
}

// Units that are all on one side make a handout for that side, and others one for everyone.
SideId reader_of(const Battle& battle, const Action& given) {
    return given.has(viewing_side) ? given[viewing_side]
                                   : side_of_all(given.argument(operand::unit).units(battle));
}

Page roster_and_reference(Job& job, const Action& given) {
    const auto game = job.game();
    Page page;
    if (job.quick_rules() == nullptr || given.has(viewing_side) || given.has(operand::unit)) {
        View view(job.tabletop(), reader_of(job.tabletop().battle(), given));
        page.title = battle_title(*game, view.battle());
        if (!view.viewer().empty() && view.viewer() != onlooker)
            page.title += fmt::format(": {}", shown_name(view.battle(), view.viewer()));
        page.add(Heading{page.title, 1});
        page.append(briefing_page(view));
        if (given.has(operand::unit)) view.keep_only(given.argument(operand::unit));
        page.append(tick_box_page(view));
    }
    if (page.title.empty()) page.title = game->title();
    page.append(reference_page(*game));
    return page;
}

Reply print_sheet(Job& job, const Action& given) {
    Reply reply;
    if (given[players_flag]) {
        add_players(reply,
                    job.line.has(option::house) ? job.tabletop().with_house_values(job.game()->overlaid({}))
                                                : job.tabletop(),
                    given);
    } else {
        reply.page = roster_and_reference(job, given);
    }
    reply.rules = job.game()->ruleset().name;
    if (given[html_flag]) {
        reply.be_file(as_html(reply.page));
    } else if (job.line.has(option::json) || job.line.has(option::get)) {
        reply.ruling.result.add_text("text", as_text(reply.page, {.unicode = true}));
    }
    return reply;
}

}  // namespace

std::vector<Command> sheet_commands() {
    return {{.name = "sheet",
             .summary = "a roster and a reference sheet; bare, the umpire's",
             .example = "sheet --html",
             .effect = Effect::lookup,
             .parameters = {maybe(several(operand::unit)), viewing_side, players_flag, html_flag},
             .run = print_sheet}};
}

}  // namespace referee
