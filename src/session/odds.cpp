#include "analysis/odds.h"
#include "analysis/need.h"
#include "analysis/possible.h"
#include "commands/pattern.h"
#include "commands/variations.h"
#include "present/comparison.h"
#include "present/odds_page.h"
#include "present/ruling_page.h"
#include "scenario/keys.h"
#include "session/job.h"
#include "text/csv.h"
#include "text/words.h"

namespace referee {
namespace {

const Param<Takes::command> weighed_ruling{{.name = "ruling", .many = true}};

Reply odds_reply(Ruling ruling, std::string_view keys) {
    Reply reply{.ruling = std::move(ruling)};
    reply.warnings = warnings_of(reply.ruling);
    // The ruling's own advice is for when it is played.
    std::erase_if(reply.ruling.lines, [](const Line& line) { return line.style == Line::Style::outcome; });
    reply.page = ruling_page(reply.ruling, 0);
    reply.page.add(Break{});
    reply.page.append(odds_page(reply.ruling.result, keys, true));
    reply.ruling.command.clear();
    reply.extra.add("exact", reply.ruling.result["exact"]);
    return reply;
}

// The end state costs far more to weigh than a ruling's own keys, so it is weighed only where it will be
// seen.
std::optional<Care> care_for_the_end(const Job& job, const Command& row, bool stands_alone) {
    Strings asked = job.line.options.values(option::get);
    std::ranges::copy(job.line.options.values(option::expect), std::back_inserter(asked));
    const auto names_it = [](const std::string& text) {
        return fold(text).find(after_key) != std::string::npos;
    };
    if (std::ranges::any_of(asked, names_it) || (stands_alone && row.leads_on)) return Care::full;
    return stands_alone && job.line.has(option::json) ? std::optional(Care::rough) : std::nullopt;
}

// Also sets `keys` to the command's `odds` keys.
Reply odds_of_line(Job& outer, const Strings& words, std::string& keys, bool stands_alone) {
    Job job = outer.carried(words);
    const Command* row = job.identify();
    const std::uint64_t seed = job.line.seed.value_or(0);
    if (row != nullptr && row->taking(Takes::dice) != nullptr) {
        const std::string text = join(job.catalogue().parse(job.line).operands, " ");
        Ruling odds = odds_of(DiceFormula(text, DiceFormula::BareTest::counts), seed);
        odds.lines.push_back({Line::Style::heading, text});
        keys = row->odds;
        return odds_reply(std::move(odds), keys);
    }
    if (row != nullptr && row->effect != Effect::ruling && !row->is<Shorthand>())
        bad_input("odds are for a ruling or a roll, and {} is neither", row->name);
    const ParsedCommand parsed = job.prepare(Job::Access::read);
    auto odds = odds_of(job.tabletop(), parsed, seed);
    if (!odds) return {odds.halt()};
    // Show the dice and modifiers behind the odds, unless several units' working would bury the odds.
    const auto working =
        odds->result.find("units") == nullptr ? what_is_needed(job.tabletop(), parsed) : Ruling{};
    if (!working) return {working.halt()};
    std::erase_if(odds->lines, [&](const Line& line) {
        return !working->lines.empty() || line.style == Line::Style::working;
    });
    odds->lines.insert(odds->lines.end(), working->lines.begin(), working->lines.end());
    odds->modifiers = working->modifiers;
    Command ruling = *parsed.command;
    if (parsed.command->is<Shorthand>()) {
        with_action(job.tabletop(), parsed, [&](Tabletop&, const Action& meant) {
            ruling = *meant.command;
            return Refusal{};
        });
    }
    keys = ruling.odds;
    if (const auto care = care_for_the_end(outer, ruling, stands_alone);
        care && odds->result.find(after_key) == nullptr)
        odds->result.add(after_key, odds_of_the_end(job.tabletop(), parsed, seed, *care));
    note_possible_words(odds->result, job.tabletop(), ruling.gives);
    Reply reply = odds_reply(std::move(*odds), keys);
    reply.rules = job.tabletop().ruleset().name;
    return reply;
}

std::size_t chances_in(const Tree& odds) {
    std::size_t count = odds["p"].items.size();
    for (const Tree& inner : odds.items) count += inner.key != "p" ? chances_in(inner) : 0;
    return count;
}

Reply compare_odds(Job& job, const Strings& words, const Variations& variations, std::string& keys) {
    const auto as_typed = [](const std::string& word) {
        return word.find_first_of("{}") != std::string::npos ? word : quote_words({word});
    };
    std::vector<Syntax> written;
    const Pattern pattern = Pattern::of_values(join(each(words, as_typed), " "), {}, written);
    const Tabletop& tabletop = job.battle_or_blank();
    BattleNames names(*tabletop.game());
    BattleEnvironment env(*tabletop.game(), tabletop.battle());
    variations.declare(names);
    const auto formulas = each<Formula>(
        written, [&](const Syntax& one) { return Formula(one, names, Formula::Wanted::value); });
    variations.check_used(formulas);
    Reply reply;
    Tree cases = Tree::array();
    bool exact = true;
    std::optional<Halt> refused;
    const bool wants_every_chance = job.line.has(option::json) || job.line.has(option::get) ||
                                    !job.line.expectations.empty() || job.transaction.script;
    std::size_t chances = 0;
    for (std::size_t which = 0; which < variations.cases(); ++which) {
        variations.assign(which, env);
        Reply one = odds_of_line(job, pattern.filled(formulas, env), keys, false);
        Tree& result = cases.push(std::move(one.ruling.result));
        if (!wants_every_chance) keep_only_compared(result);
        if (chances += chances_in(result); chances > limits::chances)
            throw LimitError(fmt::format(
                "the cases are beyond the limit of {} chances in all; vary fewer, or ask for only the table",
                limits::chances));
        result.add("values", variations.values(which));
        if (one.halt) result.add_text("forbidden", std::get<Refusal>(*one.halt).rule);
        if (which == 0 || !one.halt) refused = one.halt;
        exact = exact && (one.halt || result["exact"].flag());
        if (!one.rules.empty()) reply.rules = one.rules;
        std::ranges::copy_if(one.warnings, std::back_inserter(reply.warnings),
                             [&](const std::string& warning) { return !contains(reply.warnings, warning); });
    }
    if (refused) return {refused};
    reply.ruling.result.add("cases", std::move(cases));
    reply.ruling.result.add("exact", exact);
    reply.extra.add("exact", exact);
    return reply;
}

Reply give_odds(Job& job, const Action& given) {
    const Variations variations(given.argument(vary_option).words);
    std::string keys;
    Reply reply = variations.empty() ? odds_of_line(job, given[weighed_ruling], keys, !given[csv_flag])
                                     : compare_odds(job, given[weighed_ruling], variations, keys);
    if (!reply.halt && variations.empty() && given[csv_flag])
        reply.be_file(to_csv(distribution_rows(reply.ruling.result)));
    if (reply.halt || variations.empty()) return reply;
    const Comparison table = Comparison::of_odds(reply.ruling.result["cases"], keys);
    reply.page = table.page(job.environment().screen.width);
    if (given[csv_flag]) reply.be_file(to_csv(table.rows()));
    reply.page.add(Paragraph{
        reply.ruling.result["exact"].flag()
            ? "A number is an average."
            : "A number is an average. Some cases are sampled, as they have too many outcomes to count.",
        Tone::dim, 2});
    return reply;
}

}  // namespace

std::vector<Command> odds_commands() {
    return {{.name = "odds",
             .summary = "the odds of any ruling or roll; changes nothing",
             .example = "odds fire red1 blue2 6",
             .topic = Topic::analysis,
             .effect = Effect::lookup,
             .parameters = {weighed_ruling, vary_option, csv_flag},
             .run = give_odds}};
}

}  // namespace referee
