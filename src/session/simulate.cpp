#include "analysis/simulate.h"
#include "commands/script_environment.h"
#include "platform/system.h"
#include "present/comparison.h"
#include "present/odds_page.h"
#include "present/roster_page.h"
#include "session/scenarios.h"
#include "text/csv.h"
#include "text/files.h"

namespace referee {
namespace {

constexpr int usual_runs = 1000;
constexpr int most_threads = 256;

const Param<Takes::scenario> simulated_scenario{{.name = "scenario"}};
const Param<Takes::file> simulated_script{{.name = "script"}};
const Param<Takes::count> run_count{
    {.name = "--runs", .about = "how many times; 1000 unless given", .bounds = {1, limits::tally}}};
const Param<Takes::count> thread_count{
    {.name = "--threads", .about = "how many cores to use; all unless given", .bounds = {1, most_threads}}};

int runs_wanted(const Action& given) {
    return given.has(run_count) ? given[run_count] : usual_runs;
}

Tree simulate_case(Job& job, const Action& given, const Tabletop& start, const Script& script,
                   const Variations& variations, std::size_t which, std::uint64_t seed, Watcher& watcher) {
    const std::int64_t runs = runs_wanted(given);
    const int threads =
        given.has(thread_count) ? given[thread_count] : std::min(processor_count(), most_threads);
    const auto carry_on = [&](std::int64_t done) {
        return watcher.carry_on((static_cast<std::int64_t>(which) * runs) + done,
                                static_cast<std::int64_t>(variations.cases()) * runs);
    };
    const auto answer = [&](const CommandLine& line, Tabletop& tabletop,
                            std::uint64_t spare) -> Attempt<Tree> {
        Transaction transaction{
            .session = job.transaction.session, .spare_dice = Generator(spare), .simulated = &tabletop};
        Reply reply = Job(transaction, line).carry_out();
        if (reply.halt) return *reply.halt;
        return std::move(reply.ruling.result);
    };
    ScriptEnvironment env(script, job.catalogue(), start, variations);
    variations.check_used(env.on(start).checked.formulas, given[simulated_scenario]);
    Tree result =
        simulate(start, script, job.catalogue(), {runs, seed, threads, carry_on, variations, which, answer});
    result.add_text("seed", std::to_string(seed));
    return result;
}

Reply run_simulation(Job& job, const Action& given) {
    const int runs = runs_wanted(given);
    const Variations variations(given.argument(vary_option).words);
    const auto scenario_of = [&](std::size_t which) {
        return variations.filled(which, given[simulated_scenario]);
    };
    const Strings rosters = given.argument(roster_option).words;
    Tabletop start = load_scenario(job, scenario_of(0), rosters);
    const std::string path = given[simulated_script];
    const Script script =
        Script::of_file(read_text(job.environment().disk, path), shown_name(path), job.catalogue(), job.line);
    const std::uint64_t seed = job.seed();
    const std::unique_ptr<Watcher> watcher = job.environment().watch();
    Reply reply{.rules = start.ruleset().name};
    Tree cases = Tree::array();
    for (std::size_t which = 0; which < variations.cases() && reply.exit == Exit::done; ++which) {
        if (which > 0 && scenario_of(which) != scenario_of(which - 1))
            start = load_scenario(job, scenario_of(which), rosters);
        Tree& result =
            cases.push(simulate_case(job, given, start, script, variations, which, seed, *watcher));
        if (!variations.empty()) result.add("values", variations.values(which));
        const int done = result["runs"].integer();
        const bool more = which + 1 < variations.cases();
        if (done == runs && (!more || watcher->carry_on(static_cast<std::int64_t>(which + 1),
                                                        static_cast<std::int64_t>(variations.cases()))))
            continue;
        reply.exit = Exit::interrupted;
        reply.complaint = fmt::format("stopped after {} of {} runs{}", done, runs,
                                      variations.empty() ? "" : fmt::format(" of case {}", which + 1));
    }
    const std::string title = battle_title(*start.game(), start.battle());
    const Comparison table = Comparison::of_simulations(cases);
    const std::vector<Strings> rows = table.rows();
    if (variations.empty()) {
        reply.ruling.result.items = std::move(cases.items.front().items);
        reply.page = simulation_page(reply.ruling.result, title);
    } else {
        reply.page.add(Heading{
            fmt::format("{}: who wins, and figures lost, in {} of each case", title, counted(runs, "run"))});
        reply.page.append(table.page(job.environment().screen.width));
        const auto skipping = std::ranges::count_if(
            cases.items, [](const Tree& one) { return !one["skipped_lines"].items.empty(); });
        if (skipping > 0)
            reply.page.add(Paragraph{
                fmt::format("\nIn {}, lines drew an objection and were skipped. --json gives the reasons.",
                            counted(skipping, "case")),
                Tone::dim});
        reply.ruling.result.add("cases", std::move(cases));
        reply.ruling.result.add("runs", runs);
        reply.ruling.result.add_text("seed", std::to_string(seed));
    }
    reply.page.add(Paragraph{fmt::format("\nTo repeat this: --seed {}", seed), Tone::dim});
    if (given[csv_flag]) reply.be_file(to_csv(rows));
    return reply;
}

}  // namespace

std::vector<Command> simulate_commands() {
    return {{.name = "simulate",
             .summary = "play a script many times, for win rates and losses",
             .example = "simulate raid.toml turn.txt",
             .topic = Topic::analysis,
             .effect = Effect::lookup,
             .scope = Scope::script,
             .parameters = {simulated_scenario, simulated_script, run_count, thread_count, roster_option,
                            vary_option, csv_flag},
             .run = run_simulation}};
}

}  // namespace referee
