#include "analysis/odds.h"
#include "analysis/need.h"
#include "present/odds_page.h"
#include "present/ruling_page.h"
#include "session/job.h"

namespace referee {
namespace {

const Param<Takes::command> weighed_ruling{{.name = "ruling", .many = true}};

Reply odds_reply(Ruling ruling, const Command& command) {
    Reply reply{.ruling = std::move(ruling)};
    reply.warnings = warnings_of(reply.ruling);
    // The ruling's own advice is for when it is played.
    std::erase_if(reply.ruling.lines, [](const Line& line) { return line.style == Line::Style::outcome; });
    reply.page = ruling_page(reply.ruling, 0);
    reply.page.add(Break{});
    reply.page.append(odds_page(reply.ruling.result, command.odds, true));
    reply.ruling.command.clear();
    reply.extra.add("exact", reply.ruling.result["exact"]);
    return reply;
}

Reply give_odds(Job& outer, const Request& given) {
    Job job = outer.carried(given[weighed_ruling]);
    const Command* row = job.identify();
    const std::uint64_t seed = job.line.seed.value_or(0);
    if (row != nullptr && row->taking(Takes::dice) != nullptr) {
        const std::string text = join(job.catalogue().parse(job.line).operands, " ");
        Ruling odds = odds_of(DiceFormula(text, DiceFormula::BareTest::counts), seed);
        odds.lines.push_back({Line::Style::heading, text});
        return odds_reply(std::move(odds), *row);
    }
    if (row != nullptr && row->effect != Effect::ruling && !row->is<Shorthand>())
        bad_input("odds are for a ruling or a roll, and {} is neither", row->name);
    const auto parsed = job.prepare(Job::Access::read);
    if (!parsed) return {parsed.halt()};
    auto odds = odds_of(job.tabletop(), *parsed, seed);
    if (!odds) return {odds.halt()};
    // The dice and modifiers behind the odds. Several units' would bury them.
    const auto working =
        odds->result.find("units") == nullptr ? what_is_needed(job.tabletop(), *parsed) : Ruling{};
    if (!working) return {working.halt()};
    std::erase_if(odds->lines, [&](const Line& line) {
        return !working->lines.empty() || line.style == Line::Style::working;
    });
    odds->lines.insert(odds->lines.end(), working->lines.begin(), working->lines.end());
    odds->modifiers = working->modifiers;
    Reply reply = odds_reply(std::move(*odds), *parsed->command);
    reply.rules = job.tabletop().ruleset().name;
    return reply;
}

}  // namespace

std::vector<Command> odds_commands() {
    return {{.name = "odds",
             .summary = "the odds of any ruling or roll; changes nothing",
             .example = "odds fire red1 blue2 6",
             .topic = Topic::analysis,
             .effect = Effect::lookup,
             .parameters = {weighed_ruling},
             .run = give_odds}};
}

}  // namespace referee
