#include "analysis/odds.h"
#include "commands/replay.h"
#include "present/odds_page.h"
#include "present/ruling_page.h"
#include "session/past.h"
#include "text/words.h"

namespace referee {
namespace {

void warn_of_no_odds(Reply& reply, std::string_view why) {
    reply.warnings.push_back(fmt::format("its odds cannot be worked out with today's tables: {}", why));
}

void add_rule_and_odds(Reply& reply, const Catalogue& catalogue, Tabletop& then, const Entry& entry) {
    if (entry.words.empty() || entry.opens) return;
    then.restored();
    const ParsedCommand parsed = parse_entry(catalogue, then, entry);
    const Node& tables = then.game()->tables();
    const Node* chart = parsed.command->users_own ? nullptr : tables.find(parsed.command->first_word());
    if (chart == nullptr) chart = tables.find(parsed.command->chart);
    if (chart != nullptr && !chart->about.empty()) {
        reply.page.add(Heading{fmt::format("The rule ('rules {}' has the chart)", chart->key)});
        reply.page.add(Paragraph{told(tables, *chart), Tone::plain, 2});
        reply.extra.add_text("rule", told(tables, *chart));
    }
    if (!entry.ruling.house.empty())
        reply.page.add(Paragraph{"House values used: " + join(entry.ruling.house, ", "), Tone::dim, 2});
    if (parsed.command->odds.empty()) return;
    const auto odds = odds_of(then, parsed, static_cast<std::uint64_t>(entry.number));
    if (!odds) return warn_of_no_odds(reply, odds.refusal()->rule);
    reply.page.add(Heading{"The odds beforehand"});
    reply.page.append(odds_page(odds->result, parsed.command->odds, false));
    reply.extra.add("odds", odds->result);
}

Reply explain_entry(Job& job, const Action& given) {
    SavedBattle& saved = job.battle(Job::Access::read);
    const int number = given.has(entry_number) ? given[entry_number] : latest_entry(saved);
    Tabletop then = saved.tabletop();
    Entry entry;
    const auto near = saved.history().timeline_near(then, number);
    const bool is_whole = near && near->gaps().empty();
    if (near && !is_whole) then.battle().become(saved.tabletop().battle());
    (is_whole ? *near : saved.timeline(number)).backwards([&](Entry& later) {
        then.battle().unplay_all(later.ruling.changes);
        then.battle().forget_changes();
        entry = std::move(later);
    });
    if (entry.number != number) no_such_entry(saved, number);
    Reply reply{.ruling = entry.ruling, .entry = entry.number, .rules = saved.tabletop().ruleset().name};
    if (!entry.words.empty())
        reply.page.add(
            Paragraph{fmt::format("Turn {}: {}", entry.turn, quote_words(entry.words)), Tone::dim});
    reply.page.append(ruling_page(entry.ruling, entry.number));
    try {
        add_rule_and_odds(reply, job.catalogue(), then, entry);
    } catch (const Error& error) {
        warn_of_no_odds(reply, error.what());
    }
    return reply;
}

}  // namespace

std::vector<Command> why_commands() {
    return {{.name = "why",
             .summary = "one entry's working, rule and odds; bare, the last",
             .example = "why 2",
             .topic = Topic::history,
             .effect = Effect::query,
             .scope = Scope::script,
             .parameters = {maybe(entry_number)},
             .everyday = true,
             .run = explain_entry}};
}

}  // namespace referee
