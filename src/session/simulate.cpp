#include "analysis/simulate.h"
#include "commands/script_environment.h"
#include "platform/system.h"
#include "present/comparison.h"
#include "present/odds_page.h"
#include "present/roster_page.h"
#include "session/commanding.h"
#include "session/scenarios.h"
#include "text/csv.h"
#include "text/files.h"

namespace referee {
namespace {

constexpr int usual_runs = 1000;
constexpr int most_threads = 256;

const Param<Takes::scenario> simulated_scenario{{.name = "scenario"}};
const Param<Takes::file> simulated_script{{.name = "script", .optional = true}};
const Param<Takes::count> run_count{
    {.name = "--runs", .about = "how many times; 1000 unless given", .bounds = {1, limits::tally}}};
const Param<Takes::count> thread_count{
    {.name = "--threads", .about = "how many cores to use; all unless given", .bounds = {1, most_threads}}};

int runs_wanted(const Action& given) {
    return given.has(run_count) ? given[run_count] : usual_runs;
}

Tree script_case(Job& job, const Tabletop& start, const Script& script, const Runs& runs,
                 const Variations& variations, std::size_t which, std::string_view other_uses) {
    const auto answer = [&](const CommandLine& line, Tabletop& tabletop,
                            std::uint64_t spare) -> Attempt<Tree> {
        Transaction transaction{
            .session = job.transaction.session, .spare_dice = Generator(spare), .simulated = &tabletop};
        Reply reply = Job(transaction, line).carry_out();
        if (reply.halt) return *reply.halt;
        return std::move(reply.ruling.result);
    };
    ScriptEnvironment env(script, job.catalogue(), start, variations);
    variations.check_used(env.on(start).checked.formulas, other_uses);
    return simulate(start, script, job.catalogue(), {runs, variations, which, answer});
}

void check_options(const Action& given, const Variations& variations) {
    for (const Parameter* option :
         std::array<const Parameter*, 3>{&side_tactics, &lines_apart, &game_to_save}) {
        if (given.has(*option) && given.has(simulated_script))
            bad_input("{} is for the commander, and does not go with a script", option->name);
    }
    if (given.has(game_to_save) && !variations.empty())
        bad_input("--save keeps a game of one case, so it does not go with --vary");
    if (given[html_flag] && given[csv_flag]) bad_input("choose one of --html and --csv");
}

Page page_of_cases(const Tree& cases, Page table, std::string_view title, int runs) {
    Page page;
    page.add(Heading{
        fmt::format("{}: who wins, and figures lost, in {} of each case", title, counted(runs, "run"))});
    page.append(std::move(table));
    const auto skipping = std::ranges::count_if(
        cases.items, [](const Tree& one) { return !one["skipped_lines"].items.empty(); });
    if (skipping > 0)
        page.add(Paragraph{
            fmt::format("\nIn {}, lines drew an objection and were skipped. --json gives the reasons.",
                        counted(skipping, "case")),
            Tone::dim});
    return page;
}

Reply run_simulation(Job& job, const Action& given) {
    const int runs = runs_wanted(given);
    const Variations variations(given.argument(vary_option).words);
    check_options(given, variations);
    // Each file is read once, since it may be a pipe.
    std::map<std::string, ScenarioText> files;
    const auto scenario_of = [&](std::size_t which) -> const ScenarioText& {
        const std::string name = variations.filled(which, given[simulated_scenario]);
        return (files.contains(name) ? files.find(name) : files.emplace(name, find_scenario(job, name)).first)
            ->second;
    };
    const auto text_of = [&](std::size_t which) { return variations.filled(which, scenario_of(which).text); };
    const auto load = [&](std::size_t which) {
        return load_scenario(job, ScenarioText{text_of(which), scenario_of(which).origin},
                             given.argument(roster_option).words);
    };
    Tabletop start = load(0);
    const std::string uses =
        join(Strings{given[simulated_scenario], scenario_of(0).text, given[side_tactics], given[lines_apart]},
             " ");
    std::optional<Script> script;
    if (const std::string path = given[simulated_script]; given.has(simulated_script))
        script.emplace(Script::of_file(read_text(job.environment().disk, path), shown_name(path),
                                       job.catalogue(), job.line));
    if (!script) variations.check_used({}, uses);
    const int threads =
        given.has(thread_count) ? given[thread_count] : std::min(processor_count(), most_threads);
    const std::uint64_t seed = job.seed();
    const std::unique_ptr<Watcher> watcher = job.environment().watch();
    Reply reply{.rules = start.ruleset().name};
    Tree cases = Tree::array();
    for (std::size_t which = 0; which < variations.cases() && reply.exit == Exit::done; ++which) {
        if (which > 0 &&
            (&scenario_of(which) != &scenario_of(which - 1) || text_of(which) != text_of(which - 1)))
            start = load(which);
        const auto carry_on = [&](std::int64_t done) {
            return watcher->carry_on((static_cast<std::int64_t>(which) * runs) + done,
                                     static_cast<std::int64_t>(variations.cases()) * runs);
        };
        const Runs these{runs, seed, threads, carry_on};
        const auto fill = [&](std::string text) { return variations.filled(which, std::move(text)); };
        Tree& result = cases.push(script ? script_case(job, start, *script, these, variations, which, uses)
                                         : command_case(job, given, start, these, fill,
                                                        variations.empty() ? &reply.page : nullptr));
        result.add_text("seed", std::to_string(seed));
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
        if (script) reply.page = simulation_page(reply.ruling.result, title);
    } else {
        reply.page = page_of_cases(cases, table.page(job.environment().screen.width), title, runs);
        reply.ruling.result.add("cases", std::move(cases));
        reply.ruling.result.add("runs", runs);
        reply.ruling.result.add_text("seed", std::to_string(seed));
    }
    reply.page.add(Paragraph{fmt::format("\nTo repeat this: --seed {}", seed), Tone::dim});
    if (given[csv_flag]) reply.be_file(to_csv(rows));
    reply.page.title = title;
    if (given[html_flag]) reply.be_file(as_html(reply.page));
    return reply;
}

}  // namespace

std::vector<Command> simulate_commands() {
    return {{.name = "simulate",
             .summary = "play a scenario many times, for win rates and losses",
             .example = "simulate raid.toml",
             .topic = Topic::analysis,
             .effect = Effect::lookup,
             .scope = Scope::script,
             .parameters = {simulated_scenario, simulated_script, run_count, thread_count, roster_option,
                            vary_option, side_tactics, lines_apart, game_to_save, csv_flag, html_flag},
             .run = run_simulation}};
}

}  // namespace referee
