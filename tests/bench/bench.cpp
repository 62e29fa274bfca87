// Times whole processes against rolldice and the last release, for the table in the manual. Run it
// through tests/bench/run.

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <span>

#include "screens.h"
#include "timing.h"

namespace {

using namespace bench;
namespace fs = std::filesystem;

std::string referee;
std::string last_release;
std::string rolldice;

// A ratio of medians to the last release varies by about this much between runs.
constexpr double no_slower = 1.03;

double play(const std::string& line) {
    return spawn(referee, line).milliseconds;
}

// Dice that do no harm, so that the battle is the same for every run.
const std::string shot = "fire fed1 bia1 6 --dice 3,4";

void start_battle(const std::string& file, int entries) {
    play("new ambush --seed 1 --state " + file);
    std::ofstream("fill.txt") << fmt::format("repeat {}\n{}\nend\n", entries, shot);
    play("run fill.txt --state " + file);
}

// The writes, syncs and rename of one commit, alone.
double commit_alone(std::size_t battle_bytes, bool synced) {
    const std::string battle(battle_bytes, 'x');
    const std::string record(1000, 'x');
    const auto put = [&](const char* path, int flags, const std::string& bytes) {
        const int file = ::open(path, flags, 0600);
        const bool done = (bytes.empty() || ::write(file, bytes.data(), bytes.size()) > 0) &&
                          (!synced || ::fsync(file) == 0);
        ::close(file);
        if (!done) throw std::runtime_error("cannot write the probe");
    };
    const auto start = Clock::now();
    put("probe.tmp", O_WRONLY | O_CREAT, battle);
    put("probe.journal", O_WRONLY | O_CREAT | O_APPEND, record);
    fs::rename("probe.tmp", "probe");
    put(".", O_RDONLY, {});
    return milliseconds_since(start);
}

double baseline() {
    return spawn(rolldice, "20d20").milliseconds;
}

void time_commands() {
    start_battle("short.toml", 10);
    start_battle("long.toml", 10'000);
    start_battle("large.toml", 10);
    play("add extra count=423 side=biafran militia leader=bia-lt3 --state large.toml");
    const std::string quick = "-r africa fire regular militia,hard 6";
    const std::size_t bytes = fs::file_size("short.toml");
    spawn(last_release, "new ambush --seed 1 --state old.toml");
    spawn(last_release, "run fill.txt --state old.toml");
    const auto t = medians(
        301,
        {baseline, [&] { return play(quick); }, [] { return play(shot + " --state short.toml"); },
         [] { return play(shot + " --state long.toml"); }, [] { return play(shot + " --state large.toml"); },
         [] { return play("odds -r tsatf fire 20,box open-order 10"); },
         [&] { return commit_alone(bytes, true); }, [&] { return commit_alone(bytes, false); },
         [&] { return spawn(last_release, quick).milliseconds; },
         [] { return spawn(last_release, shot + " --state old.toml").milliseconds; }});
    fmt::print("{:<36}{:>10}\n", "rolldice 20d20", ms(t[0]));
    row("a quick ruling", ms(t[1]), t[1] / t[0], "x rolldice", 1.7);
    row("", "", t[1] / t[8], "x last release", no_slower);
    row("fire on ambush, saved and synced", ms(t[2]), t[2] / t[0], "x rolldice", 3);
    row("", "", t[2] / t[9], "x last release", no_slower);
    fmt::print("{:<36}{:>10}  {:>6.0f} % of it\n", "  the syncs' share", ms(t[6] - t[7]),
               (t[6] - t[7]) / t[2] * 100);
    row("  after 10,000 entries", ms(t[3]), t[3] / t[2], "x after 10", 1.2);
    row("  with 470 units", ms(t[4]), t[4] / t[2], "x with 47", 5);
    row("odds of a 40-dice volley", ms(t[5]), t[5] / t[0], "x rolldice", 2.3);
    const double megabytes =
        std::max(spawn(referee, quick).megabytes, spawn(referee, shot + " --state short.toml").megabytes);
    row("peak memory of a ruling", "", megabytes, "MB", 10);
}

void time_history() {
    constexpr int lines = 10'000;
    constexpr int sampled = 100;
    std::ofstream script("long.txt");
    for (int i = 0; i < lines; ++i) script << shot << '\n';
    script.close();
    const auto fresh = [](const std::string& file) {
        fs::remove(file);
        fs::remove(file + ".journal");
        play("new ambush --seed 1 --state " + file);
    };
    const auto runs = medians(
        5, {[&] {
                fresh("run.toml");
                return play("run long.txt --state run.toml");
            },
            [&] {
                fresh("single.toml");
                return medians(sampled, {[] { return play(shot + " --state single.toml"); }}).front() * lines;
            }});
    row("a 10,000-line run", ms(runs[0]), runs[1] / runs[0], "x faster", 15, true);

    fresh("amend.toml");
    for (int i = 0; i <= 1000; ++i) play(shot + " --state amend.toml");
    const auto t = medians(21, {baseline, [] {
                                    const double elapsed =
                                        play("amend 2 fire fed2 bia2 6 --state amend.toml");
                                    play("undo --state amend.toml");
                                    return elapsed;
                                }});
    row("amend 1,000 entries back", ms(t[1]), t[1] / t[0], "x rolldice", 100);
}

// Each command's peak memory, and its time against that for a tenth of the history.
void time_long_history(int entries, const std::vector<std::string>& commands, double most_megabytes) {
    constexpr double linear = 13;  // ten times, and some noise
    constexpr double constant = 2;
    std::array<std::vector<Cost>, 2> costs;
    for (const bool whole : {false, true}) {
        for (const char* file : {"huge.toml", "huge.toml.journal"}) fs::remove(file);
        play("new ambush --seed 1 --state huge.toml");
        std::ofstream("huge.txt") << fmt::format("repeat {}\n{}\nend\n", whole ? entries : entries / 10,
                                                 shot);
        if (commands.front() != "run huge.txt") play("run huge.txt --state huge.toml");
        for (const std::string& command : commands) {
            if (command == "recover") fs::remove("huge.toml");
            costs.at(whole ? 1 : 0).push_back(spawn(referee, command + " --state huge.toml"));
        }
    }
    for (std::size_t i = 0; i < commands.size(); ++i) {
        const Cost& cost = costs[1][i];
        row(fmt::format("{}, {} entries", commands[i], entries), ms(cost.milliseconds), cost.megabytes, "MB",
            most_megabytes);
        row("  against a tenth of them", "", cost.milliseconds / costs[0][i].milliseconds, "x",
            commands[i].starts_with("why") ? constant : linear);
    }
}

void time_odds() {
    double slowest = 0;
    for (const char* odds :
         {"-r tsatf fire 1000,box,wounded=500 open-order 10", "-r tsatf melee 1000 1000", "roll 10000d1000",
          "roll 10000d1000kh5000", "hit-pack draw 10000", "fire extra1..423 federal 6 --state large.toml"}) {
        slowest = std::max(slowest, medians(3, {[&] { return play(std::string("odds ") + odds); }}).front());
    }
    row("slowest of six odds at the limits", ms(slowest), slowest / 1000, "s", 2);

    const std::string melee = "odds -r tsatf melee 21 21";
    const auto t = medians(11, {[&] { return spawn(last_release, melee).milliseconds; },
                                [&] { return play(melee + " --expect exact=true"); }});
    row("exact odds of a melee, 21 a side", ms(t[1]), t[1] / t[0], "x last release", no_slower);
}

void time_simulation() {
    // Ten shots a run, each at its own stand, so that none is skipped unless it is out of range.
    constexpr int shots = 10;
    constexpr int runs = 100'000;
    for (const int range : {6, 600}) {
        std::ofstream script(fmt::format("at-{}.txt", range));
        for (int i = 1; i <= shots / 2; ++i)
            script << fmt::format("fire ayr{0} dub{0} {1}\nfire dub{0} ayr{0} {1}\n", i, range);
    }
    const auto line = [&](int range, int threads) {
        return fmt::format(
            "simulate retaliation at-{}.txt --runs {} --seed 1 --threads {} --expect skipped={}", range, runs,
            threads, range == 6 ? 0 : shots * runs);
    };
    const auto t = medians(11, {[&] { return play(line(6, 1)); }, [&] { return play(line(6, 2)); },
                                [&] { return spawn(last_release, line(6, 1)).milliseconds; },
                                [&] { return play(line(600, 1)); }});
    row("simulate, one core", fmt::format("{:.0f}k/s", shots * runs / t[0]), t[2] / t[0], "x last release",
        1 / no_slower, true);
    row("  on two cores", "", t[0] / t[1], "x one core", 1.7, true);
    row("  a forbidden line", "", t[3] / t[0], "x played", 1);
}

void time_whole_turns() {
    constexpr int games = 5000;
    std::ofstream("turns.txt") << R"(repeat until winner != none
fire squad1..7 rebel1..3+mg 8
fire mg+rebel1..3 squad1..7 8
do all
end-turn
end
)";
    const std::string line = fmt::format("simulate ferry turns.txt --runs {} --seed 1 --threads 1", games);
    const auto t =
        medians(7, {[&] { return play(line); }, [&] { return spawn(last_release, line).milliseconds; }});
    row("scripted games of Ferry, one core", fmt::format("{:.0f}/s", games * 1000 / t[0]), t[1] / t[0],
        "x last release", 2, true);
}

void time_commander() {
    constexpr int games = 900;
    const auto segu = [&](int threads) {
        return fmt::format("simulate segu --runs {} --seed 1 --threads {}", games, threads);
    };
    const auto t = medians(5, {[&] { return play(segu(1)); }, [&] { return play(segu(2)); },
                               [&] { return spawn(last_release, segu(1) + " tsatf.txt").milliseconds; }});
    row("commanded games of Segu, one core", fmt::format("{:.0f}/s", games * 1000 / t[0]), t[0] / t[2],
        "x scripted", 25);
    row("  on two cores", "", t[0] / t[1], "x one core", 1.7, true);
    row("  peak memory", "", spawn(referee, segu(2)).megabytes, "MB", 100);

    std::ofstream("lines.toml") << R"toml(rules = "tsatf"
unit = [{ id = "r", side = "red", count = {n} }, { id = "b", side = "blue", count = {n} }]
house.commander.last-turn = 8
)toml";
    const auto lines = [](int count) {
        return play(fmt::format("simulate lines.toml --runs 180 --seed 1 --threads 1 --vary n={}", count));
    };
    const auto sizes = medians(3, {[&] { return lines(10); }, [&] { return lines(100); }});
    row("  200 units", ms(sizes[1]), sizes[1] / sizes[0], "x 20", 25);

    play("new segu --state advised.toml");
    const double advice =
        medians(21,
                {[] { return play("advise swords1 patrol 9 fort 22 engineers 30 --state advised.toml"); }})
            .front();
    row("advise, with three enemies", "", advice, "ms", 50);
}

// The same work at two sizes, the second ten times the first.
void time_growth() {
    constexpr double linear = 12;
    for (const int count : {500, 5000}) {
        std::ofstream house(fmt::format("house-{}.toml", count));
        house << "rules = \"africa\"\n[fire.modifiers]\n";
        for (int i = 1; i <= count; ++i)
            house << fmt::format("word{} = {{ value = -1, on = \"target\" }}\n", i);
    }
    const auto housed = [](int count) {
        return play(fmt::format("-r africa --house house-{0}.toml fire regular militia,word{0} 6", count));
    };
    const auto t = medians(11, {[&] { return housed(500); }, [&] { return housed(5000); }});
    row("5,000 house modifiers", ms(t[1]), t[1] / t[0], "x 500", linear);
    for (const int count : {500, 5000})
        play(fmt::format("new ambush --house house-{0}.toml --state housed-{0}.toml", count));
    const auto saved = medians(11, {[] { return play(shot + " --state housed-500.toml"); },
                                    [] { return play(shot + " --state housed-5000.toml"); }});
    row("  in a battle", ms(saved[1]), saved[1] / saved[0], "x 500", linear);

    for (const int count : {200, 2000}) {
        std::ofstream(fmt::format("units-{}.toml", count)) << fmt::format(
            "rules = \"africa\"\n[[unit]]\nid = \"r\"\nside = \"red\"\ncount = {0}\n"
            "[[unit]]\nid = \"b\"\nside = \"blue\"\ncount = {0}\n",
            count / 2);
    }
    const auto fielded = [](int count) {
        return play(fmt::format("simulate units-{}.toml sides.txt --runs 500 --seed 1 --threads 1", count));
    };
    for (const auto& [work, option] :
         {std::pair("simulate a side's fire, 2,000 units", ""), {"  with --each", "--each"}}) {
        std::ofstream("sides.txt") << "fire red blue 12 " << option << '\n';
        const auto runs = medians(5, {[&] { return fielded(200); }, [&] { return fielded(2000); }});
        row(work, ms(runs[1]), runs[1] / runs[0], "x 200", linear);
    }
}

// The same shot as a built-in ruling and as a user's, each with two dice, modifiers, a range band and a loss.
void time_own_rulings() {
    std::ofstream("own.toml") << R"toml(rules = "adf"
[charts.ranges]
columns = ["close", "normal", "long"]
rifled-musket = [1, 3, 6]
[charts.bands]
close = 2
normal = 0
long = -2
[charts.losses]
columns = ["2-6", "7-10", "11+"]
1-5 = [0, 0, 1]
"6+" = [0, 1, 2]
[rulings.shoot]
operands = ["firer", "target", "range: distance"]
working = ["roll = 2d6 + bands[band(ranges[firer.weapon], range)] + modifiers", "lost = losses[firer.figures, roll]"]
modifiers = { shaken = { value = -2, on = "firer" }, soft = { value = -1, on = "target" } }
forbid = [{ when = "firer.state = routed", say = "It is routed." }]
then = [{ when = "lost > 0", do = "hit {target} {lost}" }]
)toml";
    play("new adf-charge --state built-in.toml");
    play("new adf-charge --house own.toml --state own-battle.toml");
    const auto undone = [](const std::string& line, const std::string& file) {
        const double elapsed = play(line + " u1 c1,soft 2 --dice 4,4 --state " + file);
        play("undo --state " + file);
        return elapsed;
    };
    const auto t = medians(151, {[&] { return undone("fire", "built-in.toml"); },
                                 [&] { return undone("shoot", "own-battle.toml"); }});
    row("a user's ruling, saved", ms(t[1]), t[1] / t[0], "x built-in", 1.5);

    for (const char* word : {"fire", "shoot"}) {
        std::ofstream script(std::string(word) + ".txt");
        for (int i = 1; i <= 3; ++i)
            script << fmt::format("{0} u{1} c{1} 2\n{0} c{1} u{1} 2\n{0} u{1} c4 2\n", word, i);
    }
    const auto simulated = [](const std::string& rest) {
        return play("simulate adf-charge --runs 30000 --seed 1 --threads 1 " + rest);
    };
    std::ofstream("changed.toml") << "rules = 'adf'\nrulings.fire.change.figures = 'if(firer.state = "
                                     "disordered, ceil(figures / 2), figures)'\n";
    const auto runs = medians(
        5, {[&] { return simulated("fire.txt"); }, [&] { return simulated("shoot.txt --house own.toml"); },
            [&] { return simulated("fire.txt --house changed.toml"); }});
    row("  in a simulation", ms(runs[1]), runs[1] / runs[0], "x built-in", 4);
    row("a changed step, in a simulation", ms(runs[2]), runs[2] / runs[0], "x unchanged", 1.5);

    std::ofstream("pool.toml") << R"toml(rules = "plain"
[rulings.shoot]
operands = ["firer", "target"]
working = ["pool = (firer.figures)d6r1", "hits = count(pool >= 4)", "sixes = count(pool = 6)"]
)toml";
    const double pool =
        medians(11, {[] { return play("-r pool.toml odds shoot 60 1 --expect exact=true"); }}).front();
    row("exact odds of 60d6r1, read twice", "", pool, "ms", 100);
}

}  // namespace

int main(int argc, char** argv) {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    if (arguments.size() < 4) {
        fmt::print(stderr,
                   "usage: bench REFEREE LAST-RELEASE ROLLDICE [PART...], beside a copy of tsatf.txt\n");
        return 2;
    }
    referee = arguments[1];
    last_release = arguments[2];
    rolldice = arguments[3];
    const auto wanted = [named = arguments.subspan(4)](std::string_view part) {
        return named.empty() || std::ranges::find(named, part) != named.end();
    };
    try {
        if (wanted("commands")) {
            time_commands();
            time_screens(referee, shot);
            time_odds();
        }
        if (wanted("history")) {
            time_history();
            time_long_history(100'000, {"log", "why 2", "why 9001", "report", "recover"}, 100);
            time_long_history(1'000'000, {"run huge.txt", "undo"}, 1000);
        }
        if (wanted("simulation")) {
            time_simulation();
            time_whole_turns();
        }
        if (wanted("commander")) time_commander();
        if (wanted("house")) {
            time_growth();
            time_own_rulings();
        }
    } catch (const std::exception& error) {
        fmt::print(stderr, "bench: {}\n", error.what());
        return 2;
    }
    return all_hold() ? 0 : 1;
}
