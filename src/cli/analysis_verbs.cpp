#include <thread>

#include "analysis/odds.h"
#include "analysis/simulate.h"
#include "cli/verbs.h"
#include "present/odds_page.h"
#include "present/roster_page.h"
#include "present/ruling_page.h"
#include "text/files.h"

namespace referee {
namespace {

Reply roll_dice(Sitting& sitting, const Order& order, const Call& call) {
    const std::string text = join(call.operands, " ");
    const DiceExpression dice = DiceExpression::parse(text);
    const bool need = order.invocation.has("--need");
    Generator own(order.invocation.has("--seed") ? seed_for(order.invocation) : sitting.spare_dice.next());
    SeededSupply tool(!order.invocation.has("--seed") && sitting.script_dice ? *sitting.script_dice : own);
    TypedSupply supply(order.dice, order.cards, tool);
    Reply reply;
    Ruling& ruling = reply.ruling;
    if (need) {
        ruling.lines.push_back(
            {Line::Style::heading, fmt::format("Throw {}, for {} to {}", text, dice.least(), dice.most())});
    } else {
        Dealer dealer(supply, &ruling.dealt);
        const int total = dice.roll(dealer, "roll");
        supply.finish();
        ruling.result.add("total", total);
        ruling.lines.push_back({Line::Style::heading, fmt::format("{} = {}", text, total)});
        list_throws(ruling.dealt.dice, ruling);
    }
    reply.page = ruling_page(ruling, 0);
    return reply;
}

Reply give_odds(Sitting& sitting, const Order& order, const Call& /*call*/) {
    Invocation inner = inner_command(order.invocation, 1);
    std::string& word = inner.words.front();
    word = sitting.spell(inner);
    const std::uint64_t seed = order.invocation.has("--seed") ? seed_for(order.invocation) : 0;
    Reply reply;
    std::string_view keys = "total";
    if (word == "roll") {
        const std::string text = join(catalogue().call_for(inner, nullptr).operands, " ");
        reply.ruling = odds_of(DiceExpression::parse(text), seed);
        reply.ruling.lines.push_back({Line::Style::heading, text});
    } else {
        const Command* row = catalogue().row_for(inner, nullptr);
        if (row != nullptr && row->effect != Effect::ruling && word != "do")
            bad_input("odds are for a ruling or a roll, and {} is neither", row->name);
        Stage stage(sitting, inner, SavedBattle::Access::read);
        reply.ruling = odds_of(stage.tabletop(), stage.call(), seed);
        // The dice and modifiers behind the odds. Several units' would bury them.
        const Ruling working = reply.ruling.result.find("units") == nullptr
                                   ? what_is_needed(stage.tabletop(), stage.call())
                                   : Ruling{};
        std::erase_if(reply.ruling.lines, [&](const Line& line) {
            return !working.lines.empty() || line.style == Line::Style::working;
        });
        reply.ruling.lines.insert(reply.ruling.lines.end(), working.lines.begin(), working.lines.end());
        reply.ruling.modifiers = working.modifiers;
        reply.rules = stage.tabletop().ruleset().name;
        keys = stage.call().command->odds;
    }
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

Reply run_simulation(Sitting& sitting, const Order& order, const Call& call) {
    constexpr int usual_runs = 1000;
    constexpr int most_threads = 256;
    constexpr int bar_width = 40;
    const Invocation& invocation = order.invocation;
    const auto count = [&](std::string_view option, int usual, int most) {
        return parse_count(invocation.value(option).value_or(std::to_string(usual)), option, {1, most});
    };
    const int runs = count("--runs", usual_runs, limits::tally);
    const int threads =
        count("--threads", std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most_threads),
              most_threads);
    const Tabletop start = load_scenario(call.operands[0], invocation);
    const Script script(read_text(call.operands[1]), Symbol(call.operands[1]), catalogue());
    const std::uint64_t seed = seed_for(invocation);

    Console& console = sitting.console;
    bool drawn = false;
    const auto progress = [&](std::int64_t done) {
        if (!console.watched) return;
        const auto filled = static_cast<int>(done * bar_width / runs);
        console.err(fmt::format("\r[{}{}] {} of {} runs", repeated("#", filled),
                                repeated(".", bar_width - filled), done, runs));
        drawn = true;
    };
    const InterruptGuard guard;
    Reply reply{.rules = start.ruleset().name};
    Tree& result = reply.ruling.result =
        simulate(start, script, catalogue(), {runs, seed, threads, &InterruptGuard::flag(), progress});
    if (drawn) console.err(fmt::format("\r{}\r", repeated(" ", console.error_screen.width - 1)));
    result.add_text("seed", std::to_string(seed));
    reply.page = simulation_page(result, battle_title(*start.game(), start.battle()));
    reply.page.add(Paragraph{fmt::format("\nTo repeat this: --seed {}", seed), Tone::dim});
    if (const int done = result["runs"].integer(); done < runs)
        reply.fail(Exit::interrupted, fmt::format("stopped after {} of {} runs", done, runs));
    return reply;
}

}  // namespace

std::vector<Verb> analysis_verbs() {
    return {{{.name = "roll",
              .summary = "plain dice: 2d6+1, d8-d6, 3d6kl2",
              .example = "roll 2d6+1",
              .topic = Topic::analysis,
              .effect = Effect::lookup,
              .parameters = {{.name = "dice", .takes = Takes::text, .many = true}}},
             roll_dice,
             true,
             true},
            {{.name = "odds",
              .summary = "the odds of any ruling or roll; changes nothing",
              .example = "odds fire red1 blue2 6",
              .topic = Topic::analysis,
              .effect = Effect::lookup,
              .parameters = {{.name = "ruling", .takes = Takes::command, .many = true}}},
             give_odds},
            {{.name = "simulate",
              .summary = "play a script many times, for win rates and losses",
              .example = "simulate raid.toml turn.txt",
              .topic = Topic::analysis,
              .effect = Effect::lookup,
              .parameters =
                  {{.name = "scenario", .takes = Takes::file},
                   {.name = "script", .takes = Takes::file},
                   {.name = "--runs", .takes = Takes::count, .about = "how many times; 1000 unless given"},
                   {.name = "--threads",
                    .takes = Takes::count,
                    .about = "how many cores to use; all unless given"}}},
             run_simulation}};
}

}  // namespace referee
