#include "analysis/simulate.h"
#include "platform/system.h"
#include "present/odds_page.h"
#include "present/roster_page.h"
#include "session/scenarios.h"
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

Reply run_simulation(Job& job, const Request& given) {
    const int runs = given.has(run_count) ? given[run_count] : usual_runs;
    const int threads =
        given.has(thread_count) ? given[thread_count] : std::min(processor_count(), most_threads);
    const Tabletop start = load_scenario(job, given[simulated_scenario]);
    const std::string path = given[simulated_script];
    const Script script(read_text(job.environment().disk, path), Symbol(path), job.catalogue(), job.line);
    const std::uint64_t seed = job.seed();

    const std::unique_ptr<Watcher> watcher = job.environment().watch();
    const auto carry_on = [&](std::int64_t done) { return watcher->carry_on(done, runs); };
    const auto answer = [&](const CommandLine& line, Tabletop& tabletop,
                            std::uint64_t spare) -> Attempt<Tree> {
        Transaction transaction{
            .session = job.transaction.session, .spare_dice = Generator(spare), .simulated = &tabletop};
        Reply reply = Job(transaction, line).carry_out();
        if (reply.halt) return *reply.halt;
        return std::move(reply.ruling.result);
    };
    Reply reply{.rules = start.ruleset().name};
    Tree& result = reply.ruling.result =
        simulate(start, script, job.catalogue(), {runs, seed, threads, carry_on, answer});
    result.add_text("seed", std::to_string(seed));
    reply.page = simulation_page(result, battle_title(*start.game(), start.battle()));
    reply.page.add(Paragraph{fmt::format("\nTo repeat this: --seed {}", seed), Tone::dim});
    if (const int done = result["runs"].integer(); done < runs) {
        reply.exit = Exit::interrupted;
        reply.complaint = fmt::format("stopped after {} of {} runs", done, runs);
    }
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
             .parameters = {simulated_scenario, simulated_script, run_count, thread_count},
             .run = run_simulation}};
}

}  // namespace referee
