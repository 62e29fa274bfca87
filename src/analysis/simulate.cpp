#include "analysis/simulate.h"

#include <future>
#include <list>

#include "analysis/spread.h"
#include "commands/commands.h"
#include "commands/play.h"
#include "scenario/view.h"

namespace referee {
namespace {

// A script line, looked up once for every run and thread.
struct Prepared {
    const Script::Line* line;
    const Command* command = nullptr;
    std::optional<Request> request{};  // none if it depends on the run: `do N`, or a unit added on the way
    Typed dice{};
    Typed cards{};
    Strings tests{};
    bool force = false;
    std::optional<std::uint64_t> seed{};
};

struct Skips {
    std::int64_t count = 0;
    std::int64_t unknown = 0;  // of those, because a name meant nothing
    std::int64_t played = 0;
    std::string reason{};
};

bool changes_names(const Command& command) {
    return command.effect == Effect::edit && command.name != "note";
}

Prepared prepare(const Script::Line& line, Tabletop& tabletop, const Catalogue& catalogue,
                 bool names_may_change) {
    const Invocation& invocation = line.invocation;
    for (const std::string_view option : {"--rules", "--state", "--house", "--need"}) {
        if (invocation.has(option)) bad_input("{} does not go on a line of a simulation", option);
    }
    const Call call = catalogue.call_for(invocation, &tabletop.ruleset());
    Prepared prepared{
        .line = &line, .command = call.command, .tests = invocation.values("--expect"), .force = call.force};
    if (const auto dice = invocation.value("--dice")) prepared.dice = Typed::parse(*dice);
    if (const auto cards = invocation.value("--cards")) prepared.cards = Typed::parse(*cards);
    if (const auto seed = invocation.value("--seed")) prepared.seed = parse_seed(*seed);
    if (call.command->run == nullptr) {
        const bool usable = call.command->effect != Effect::edit &&
                            (prepared.tests.empty() || call.command->name == "status");
        if (!usable) bad_input("{} cannot be used in a simulation", call.command->name);
    } else if (call.command->name != "do") {
        try {
            prepared.request = bind(*call.command, call.operands, call.options, tabletop, Mode::battle);
        } catch (const Error&) {
            if (!names_may_change) throw;
        }
    }
    return prepared;
}

// One thread's battle and tallies. After each run the battle is rewound, not copied.
class Player {
public:
    Player(const Tabletop& start, const Script& script, const std::vector<Prepared>& lines,
           const Catalogue& catalogue)
        : tabletop_(Battle(start.battle()), start.game()),
          script_(script),
          lines_(lines),
          catalogue_(catalogue),
          victory_(start.battle()),
          skips_(lines.size()) {}

    void play_run(std::uint64_t seed, const std::atomic<bool>& stop) {
        Generator generator(seed);
        SeededSupply supply(generator);
        Dealer dealer(supply);
        execute(tabletop_, {.command = &opening_command()}, {&dealer, &dealer});
        bool finished = true;
        script_.play([&](std::size_t index) {
            play_line(lines_[index], skips_[index], supply);
            return finished = !stop.load(std::memory_order_relaxed);
        });
        if (finished) {
            const Game& game = *tabletop_.game();
            spread_.put("winner", victory_.winner(game, tabletop_.battle()));
            report_state(game, tabletop_.battle(), spread_);
            ++runs_;
        }
        tabletop_.rewind(0);
    }

    [[nodiscard]] const Spread& spread() const { return spread_; }
    [[nodiscard]] const std::vector<Skips>& skips() const { return skips_; }
    [[nodiscard]] std::int64_t runs() const { return runs_; }

private:
    void play_line(const Prepared& line, Skips& skips, Supply& supply) {
        bool bound = line.request.has_value() || line.command->run == nullptr;
        try {
            if (line.command->run == nullptr) return check_status(line);
            std::optional<Request> late;
            if (!bound) {
                const Call call = catalogue_.call_for(line.line->invocation, tabletop_);
                late = bind(*call.command, call.operands, call.options, tabletop_, Mode::battle);
                bound = true;
            }
            play_request(line, line.request ? *line.request : late.value(), supply);
            ++skips.played;
        } catch (const Error& error) {
            if (bound && error.code() != Exit::forbidden) fail_at(line.line->place, error);
            ++skips.count;
            if (error.code() != Exit::forbidden && skips.unknown++ == 0) skips.reason = error.what();
        }
    }

    void play_request(const Prepared& line, const Request& request, Supply& supply) {
        Generator own(line.seed.value_or(0));
        SeededSupply own_supply(own);
        TypedSupply typed(line.dice, line.cards, line.seed ? own_supply : supply);
        Dealer dealer(typed);
        Tree result;
        std::optional<TreeSink> sink;
        execute(tabletop_, request,
                {&dealer, &dealer, nullptr, nullptr, line.tests.empty() ? nullptr : &sink.emplace(result),
                 line.force});
        typed.finish();
        check_expectations(line.tests, result);
    }

    void check_status(const Prepared& line) const {
        if (line.tests.empty()) return;
        const Invocation& invocation = line.line->invocation;
        const auto unit = invocation.words.size() > 1 ? std::optional(invocation.words[1]) : std::nullopt;
        check_expectations(line.tests, View(tabletop_, invocation.value("--side"), unit).result());
    }

    Tabletop tabletop_;
    const Script& script_;
    const std::vector<Prepared>& lines_;
    const Catalogue& catalogue_;
    VictoryConditions victory_;
    std::vector<Skips> skips_;
    Spread spread_;
    std::int64_t runs_ = 0;
};

using Players = std::vector<std::unique_ptr<Player>>;

Tree skipped_lines(const Players& players, const std::vector<Prepared>& lines, std::int64_t& skipped) {
    Tree list = Tree::array();
    for (std::size_t i = 0; i < lines.size(); ++i) {
        Skips all;
        for (const auto& player : players) {
            const Skips& its = player->skips()[i];
            all = {all.count + its.count, all.unknown + its.unknown, all.played + its.played,
                   its.reason.empty() ? all.reason : its.reason};
        }
        // A name that meant nothing in any run is a slip, not the fortunes of war.
        if (all.count > 0 && all.unknown == all.count && all.played == 0)
            fail_at(lines[i].line->place, Error(Exit::bad_input, all.reason));
        if (all.count == 0) continue;
        skipped += all.count;
        Tree& item = list.push(Tree{});
        item.add("line", lines[i].line->place.line);
        item.add_text("command", join(lines[i].line->invocation.words, " "));
        item.add("skipped", all.count);
        item.add("played", all.played);
    }
    return list;
}

void add_win_intervals(Tree& winner, const Battle& battle, std::int64_t runs) {
    std::vector<SideId> sides = battle.sides();
    sides.push_back(no_winner);
    Tree chances;
    Tree intervals;
    for (const SideId side : sides) {
        const double share = winner["p"][side.view()].value.number();
        const auto [low, high] = wilson_interval(share, static_cast<double>(runs));
        chances.add(side.view(), share);
        Tree& interval = intervals.add(side.view(), Tree{});
        interval.add("low", low);
        interval.add("high", high);
    }
    winner.items.clear();
    winner.add("p", std::move(chances));
    winner.add("ci", std::move(intervals));
}

Tree gather_results(const Players& players, const std::vector<Prepared>& lines, const Battle& start) {
    Spread all;
    std::int64_t runs = 0;
    for (const auto& player : players) {
        all.merge(player->spread());
        runs += player->runs();
    }
    if (runs == 0) fail(Exit::interrupted, "stopped before any run had finished");
    all.sort_keys();
    Tree result = all.tree(true);
    add_win_intervals(*find_by(result.items, "winner", &Tree::key), start, runs);
    std::int64_t skipped = 0;
    result.add("skipped_lines", skipped_lines(players, lines, skipped));
    result.add("skipped", skipped);
    result.add("runs", runs);
    result.add("exact", false);
    return result;
}

}  // namespace

Tree simulate(const Tabletop& start, const Script& script, const Catalogue& catalogue, const Trial& trial) {
    Tabletop scratch(Battle(start.battle()), start.game());
    std::vector<Prepared> lines;
    bool names_may_change = false;
    for (const Script::Line& line : script.lines()) {
        try {
            lines.push_back(prepare(line, scratch, catalogue, names_may_change));
            names_may_change = names_may_change || changes_names(*lines.back().command);
        } catch (const Error& error) {
            fail_at(line.place, error);
        }
    }

    constexpr std::int64_t batch = 16;
    std::atomic<std::int64_t> claimed = 0;
    std::atomic<bool> stop = false;
    const auto work = [&] {
        // Made on its own thread, so that no two threads write to the same cache line.
        auto player = std::make_unique<Player>(start, script, lines, catalogue);
        try {
            for (auto first = claimed.fetch_add(batch); first < trial.runs && !stop;
                 first = claimed.fetch_add(batch)) {
                for (auto run = first; run < std::min(first + batch, trial.runs); ++run) {
                    player->play_run(Generator(trial.seed, static_cast<std::uint64_t>(run)).next(), stop);
                }
            }
        } catch (...) {
            stop = true;
            throw;
        }
        return player;
    };
    std::vector<std::future<std::unique_ptr<Player>>> threads;
    threads.reserve(static_cast<std::size_t>(trial.threads));
    for (int i = 0; i < trial.threads; ++i) threads.push_back(std::async(std::launch::async, work));
    Players players;
    for (auto& thread : threads) {
        while (thread.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            if (trial.stop != nullptr && *trial.stop) stop = true;
            trial.progress(std::min(claimed.load(), trial.runs));
        }
        players.push_back(thread.get());
    }
    return gather_results(players, lines, start.battle());
}

}  // namespace referee
