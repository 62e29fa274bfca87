#include "cli/verbs.h"
#include "present/chart_page.h"
#include "present/history_page.h"
#include "present/roster_page.h"
#include "scenario/view.h"

namespace referee {
namespace {

Reply print_sheet(Sitting& sitting, const Order& order, const Call& /*call*/) {
    const Invocation& invocation = order.invocation;
    const auto game = sitting.game_in_force(invocation);
    Reply reply;
    if (sitting.quick_rules(invocation) == nullptr || invocation.has("--side")) {
        const Tabletop& tabletop = sitting.battle(invocation, SavedBattle::Access::read).tabletop();
        const View view(tabletop, invocation.value("--side"), std::nullopt);
        const Roster roster{*tabletop.game(), view.battle(), view.side(), view.winner()};
        reply.page.title = battle_title(*game, view.battle());
        if (!view.side().empty())
            reply.page.title += fmt::format(": {}", shown_name(view.battle(), view.side()));
        reply.page.add(Heading{reply.page.title, 1});
        reply.page.append(briefing_page(roster, Secrets::shown));
        reply.page.append(tick_box_page(roster));
    }
    if (reply.page.title.empty()) reply.page.title = game->ruleset().title;
    reply.rules = game->ruleset().name;
    reply.page.append(reference_page(*game));
    if (invocation.has("--json") || invocation.has("--get")) {
        reply.ruling.result.add_text(
            "text", invocation.has("--html") ? as_html(reply.page) : as_text(reply.page, {.unicode = true}));
    }
    return reply;
}

Reply print_report(Sitting& sitting, const Order& order, const Call& /*call*/) {
    SavedBattle& saved = sitting.battle(order.invocation, SavedBattle::Access::read);
    Report report = report_on(saved.tabletop(), saved.history().entries(saved.tabletop().battle(), 0));
    Reply reply{.rules = saved.tabletop().ruleset().name, .page = std::move(report.page)};
    reply.ruling.result = std::move(report.result);
    return reply;
}

}  // namespace

std::vector<Verb> paper_verbs() {
    const Parameter html{.name = "--html", .about = "one self-contained page, for a browser or printer"};
    return {{{.name = "sheet",
              .summary = "a roster with tick boxes, and a reference sheet",
              .example = "sheet --html",
              .effect = Effect::lookup,
              .parameters = {{.name = "--side",
                              .takes = Takes::side,
                              .about = "a handout for this side, with nothing secret in it"},
                             html}},
             print_sheet},
            {{.name = "report",
              .summary = "the battle turn by turn, and how the dice ran",
              .example = "report",
              .effect = Effect::query,
              .parameters = {html}},
             print_report}};
}

}  // namespace referee
