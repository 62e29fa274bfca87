#include "analysis/simulate.h"

#include <atomic>
#include <future>

#include "analysis/field_tally.h"
#include "analysis/intervals.h"
#include "analysis/spread.h"
#include "base/per_thread.h"
#include "commands/play.h"
#include "commands/script_environment.h"
#include "scenario/status.h"
#include "scenario/victory.h"

namespace referee {
namespace {

struct Skips {
    std::int64_t count = 0;
    std::int64_t played = 0;
    // For a line whose names are looked up as it is played: whether they ever meant something, and why not.
    bool made_sense = false;
    std::string fault{};
};

// A line as it is looked up once, for every run and thread.
struct Prepared {
    bool is_rule = false;
    bool can_answer = false;         // it needs no history or files
    std::optional<Action> action{};  // none if it depends on the run: `do N`, or a unit added on the way
};

std::vector<Prepared> prepare(const Script& script, Tabletop tabletop, const Catalogue& catalogue) {
    std::vector<Prepared> lines;
    bool names_may_change = false;
    for (const Script::Line& line : script.lines()) {
        try {
            for (const Parameter* option :
                 std::array<const Parameter*, 3>{&option::rules, &option::house, &option::need}) {
                if (line.command.has(*option))
                    bad_input("{} does not go on a line of a simulation", option->name);
            }
            const ParsedCommand parsed = catalogue.parse(line.command);
            const Command& command = *parsed.command;
            if (command.changes_battle() || !line.command.expectations.empty())
                command.check_usable_in(Scope::simulation);
            Prepared& prepared =
                lines.emplace_back(Prepared{!command.is<Answer>(), command.scope >= Scope::simulation});
            try {
                if (!command.is<Shorthand>() && line.pattern == nullptr)
                    prepared.action = bind_command(parsed, tabletop);
            } catch (const Error&) {
                if (!names_may_change) throw;
            }
            names_may_change = names_may_change || command.effect == Effect::edit || command.leads_on;
        } catch (const Error& error) {
            fail_at(line.place, error);
        }
    }
    return lines;
}

// What every thread shares.
struct Plan {
    const Tabletop& start;
    const Script& script;
    const Catalogue& catalogue;
    const Trial& trial;
    std::vector<Prepared> lines;
    std::atomic<bool> stop = false;
};

// One thread's battle and tallies. After each run the battle is rewound, not copied.
class Player final : public Script::Player {
public:
    explicit Player(const Plan& plan) : plan_(plan), tabletop_(plan.start), skips_(plan.lines.size()) {}

    void play_run(std::uint64_t seed) {
        battle_dice_ = Generator(seed);
        other_dice_ = Generator(~seed);
        SeededSupply supply(battle_dice_);
        Dealer dealer(supply);
        execute(tabletop_, {.command = &opening_command()}, PlaySilently{dealer, nowhere()});
        env_.start_again();
        plan_.script.play(*this);
        if (!interrupted()) {
            victory_in(*tabletop_.game(), tabletop_.battle()).report(spread_);
            report_totals(*tabletop_.game(), tabletop_.battle(), spread_);
            fields_.count(tabletop_.battle());
            ++runs_;
        }
        tabletop_.rewind(0);
    }

    Attempt<Tree> play(const Script::Line& line) override {
        Attempt<Tree> result = look_up_and_play(line, plan_.lines[line.index]);
        if (result) ++skips_[line.index].played;
        return result;
    }
    bool skips(const Script::Line& line, const Refusal& /*refusal*/) override {
        ++skips_[line.index].count;
        return true;
    }
    Script::Evaluation evaluation() override { return env_.on(tabletop_); }
    Value throw_dice(Symbol /*name*/, FunctionRef<Value(Chance&)> formula) override {
        SeededSupply supply(other_dice_);
        Dealer dealer(supply);
        return formula(dealer);
    }
    [[nodiscard]] const Catalogue& catalogue() const override { return plan_.catalogue; }
    [[nodiscard]] bool interrupted() const override { return plan_.stop.load(std::memory_order_relaxed); }

    void add_to(Spread& all) const {
        all.merge(spread_);
        fields_.add_to(all);
    }
    [[nodiscard]] const Skips& skips_of(const Script::Line& line) const { return skips_[line.index]; }
    [[nodiscard]] std::int64_t runs() const { return runs_; }

private:
    Attempt<Tree> look_up_and_play(const Script::Line& line, const Prepared& prepared) {
        if (!prepared.is_rule) {
            if (line.command.expectations.empty() && !(plan_.script.uses_last() && prepared.can_answer))
                return check_look(line, prepared);
            return plan_.trial.answer(line.command, tabletop_, other_dice_.next());
        }
        if (prepared.action) return play_action(line.command, *prepared.action);
        const Attempt<Action> late = bind_late(line);
        return late ? play_action(line.command, *late) : late.halt();
    }

    // A line that only looks is passed over, once it has been seen to make sense.
    Tree check_look(const Script::Line& line, const Prepared& prepared) {
        Skips& skips = skips_[line.index];
        if (skips.made_sense) return {};
        try {
            if (prepared.can_answer) static_cast<void>(plan_.trial.answer(line.command, tabletop_, 0));
            skips.made_sense = true;
        } catch (const Error& error) {
            skips.fault = error.what();
        }
        return {};
    }

    // A name may mean something in one run and nothing in another, and then the line is skipped.
    Attempt<Action> bind_late(const Script::Line& line) {
        try {
            const auto parsed = parse_in_full(plan_.catalogue, line.command, tabletop_);
            Attempt<Action> action =
                parsed ? Attempt<Action>(bind_command(*parsed, tabletop_)) : parsed.halt();
            skips_[line.index].made_sense = true;
            return action;
        } catch (const Error& error) {
            return Refusal{skips_[line.index].fault = error.what()};
        }
    }

    Attempt<Tree> play_action(const CommandLine& line, const Action& action) {
        Generator own(line.seed.value_or(0));
        SeededSupply tool(line.seed ? own : battle_dice_);
        if (line.offer.is_empty()) return play_with(tool, line, action);
        TypedSupply typed(line.offer, tool);
        return if_dice_fit(typed, play_with(typed, line, action));
    }

    Attempt<Tree> play_with(Supply& supply, const CommandLine& line, const Action& action) {
        Dealer dealer(supply);
        Tree result;
        std::optional<TreeSink> keys;
        Sink& sink =
            line.expectations.empty() && !plan_.script.uses_last() ? nowhere() : keys.emplace(result);
        if (auto refusal = execute(tabletop_, action, PlaySilently{dealer, sink, false}))
            return std::move(*refusal);
        return result;
    }

    const Plan& plan_;
    Tabletop tabletop_;
    ScriptEnvironment env_{plan_.script, plan_.catalogue, tabletop_, plan_.trial.variations,
                           plan_.trial.which_case};
    Generator battle_dice_{0};
    Generator other_dice_{0};  // for roll and let, which leave the battle's where they are
    std::vector<Skips> skips_;
    Spread spread_;
    FieldTally fields_{plan_.start.battle()};
    std::int64_t runs_ = 0;
};

using Players = std::vector<std::unique_ptr<Player>>;

Tree skipped_lines(const Players& players, const Script& script, std::int64_t& skipped) {
    Tree list = Tree::array();
    for (const Script::Line& line : script.lines()) {
        Skips all;
        for (const auto& player : players) {
            const Skips& its = player->skips_of(line);
            all = {all.count + its.count, all.played + its.played, all.made_sense || its.made_sense,
                   std::max(all.fault, its.fault)};
        }
        // A name that meant nothing in any run is a slip, not the fortunes of war.
        if (!all.made_sense && !all.fault.empty()) fail_at(line.place, Error(Exit::bad_input, all.fault));
        if (all.count == 0) continue;
        skipped += all.count;
        Tree& item = list.push(Tree{});
        item.add("line", line.place.line);
        item.add_text("command", join(line.words, " "));
        item.add("skipped", all.count);
        item.add("played", all.played);
    }
    return list;
}

Tree gather_results(const Players& players, const Script& script, const Tabletop& start) {
    Spread all;
    std::int64_t runs = 0;
    for (const auto& player : players) {
        player->add_to(all);
        runs += player->runs();
    }
    if (runs == 0) fail(Exit::interrupted, "stopped before any run had finished");
    all.sort_keys();
    Tree result = all.tree({.intervals = true});
    add_win_intervals(*find_by(result.items, "winner", &Tree::key), start.battle(), runs);
    keep_intervals_possible(result, start);
    std::int64_t skipped = 0;
    result.add("skipped_lines", skipped_lines(players, script, skipped));
    result.add("skipped", skipped);
    result.add("runs", runs);
    result.add("exact", false);
    return result;
}

}  // namespace

Tree simulate(const Tabletop& start, const Script& script, const Catalogue& catalogue, const Trial& trial) {
    const Catalogue commands = catalogue.under(start.game());
    Plan plan{start, script, commands, trial, prepare(script, start, commands)};
    std::atomic<bool>& stop = plan.stop;
    constexpr std::int64_t batch = 16;
    std::atomic<std::int64_t> claimed = 0;
    const auto work = [&] {
        const ThreadObjects own;
        // Made on its own thread, so that no two threads write to the same cache line.
        auto player = std::make_unique<Player>(plan);
        try {
            for (auto first = claimed.fetch_add(batch); first < trial.runs && !stop;
                 first = claimed.fetch_add(batch)) {
                for (auto run = first; run < std::min(first + batch, trial.runs); ++run) {
                    player->play_run(Generator(trial.seed, static_cast<std::uint64_t>(run)).next());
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
            if (!trial.carry_on(std::min(claimed.load(), trial.runs))) stop = true;
        }
        players.push_back(thread.get());
    }
    return gather_results(players, script, start);
}

}  // namespace referee
