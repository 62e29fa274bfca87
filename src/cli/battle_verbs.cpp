#include "cli/verbs.h"
#include "present/roster_page.h"
#include "scenario/specials.h"
#include "scenario/view.h"

namespace referee {
namespace {

Reply show_status(Sitting& sitting, const Order& order, const Call& call) {
    const Tabletop& tabletop = sitting.battle(order.invocation, SavedBattle::Access::read).tabletop();
    const View view(tabletop, order.invocation.value("--side"),
                    call.operands.empty() ? std::nullopt : std::optional(call.operands.front()));
    Reply reply{.rules = tabletop.ruleset().name};
    reply.ruling.result = view.result();
    const Roster roster{*tabletop.game(), view.battle(), view.side(), view.winner()};
    if (order.invocation.has("--briefing")) {
        reply.page = briefing_page(roster, Secrets::shown);
        if (reply.page.blocks.empty()) reply.page.add(Paragraph{"This battle has no briefing."});
    } else if (view.unit() != nullptr) {
        reply.page = unit_page(*tabletop.game(), *view.unit());
    } else {
        reply.page = roster_page(roster);
        const auto owed = view.side().empty() ? std::ssize(all_owed(*tabletop.game(), tabletop.battle())) : 0;
        if (owed > 0)
            reply.page.add(Paragraph{
                fmt::format("\n{} owed: see todo.", counted(owed, "thing is", "things are")), Tone::warn});
    }
    return reply;
}

Reply recover_battle(Sitting& sitting, const Order& order, const Call& /*call*/) {
    const std::string path = battle_path(order.invocation);
    sitting.adopt(nullptr);
    auto saved = SavedBattle::recover(path, catalogue().rulesets());
    const Battle& battle = saved->tabletop().battle();
    Reply reply{.rules = saved->tabletop().ruleset().name};
    reply.page.add(Paragraph{saved->recovered()
                                 ? fmt::format("Rebuilt {} from its journal, up to entry {} in turn {}.",
                                               path, saved->history().last_entry(), battle.turn())
                                 : fmt::format("{} is sound, so there is nothing to recover.", path)});
    if (!saved->kept_as().empty())
        reply.page.add(Paragraph{fmt::format("The damaged file is kept as {}.", saved->kept_as())});
    reply.ruling.result.add("recovered", saved->recovered());
    reply.ruling.result.add("entry", saved->history().last_entry());
    reply.ruling.result.add_text("kept_as", saved->kept_as());
    sitting.adopt(std::move(saved));
    return reply;
}

}  // namespace

std::vector<Verb> battle_verbs() {
    return {{{.name = "status",
              .summary = "show the roster, or one unit",
              .example = "status",
              .topic = Topic::roster,
              .effect = Effect::query,
              .parameters =
                  {{.name = "unit", .takes = Takes::units, .optional = true},
                   {.name = "--side", .takes = Takes::side, .about = "show only what this side may see"},
                   {.name = "--briefing", .about = "show the briefing and victory conditions instead"}}},
             show_status},
            {{.name = "recover",
              .summary = "rebuild a damaged battle file from its journal",
              .example = "recover",
              .topic = Topic::history,
              .effect = Effect::edit},
             recover_battle,
             false}};
}

}  // namespace referee
