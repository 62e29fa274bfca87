#include "analysis/simulate.h"

#include <atomic>
#include <future>

#include "analysis/field_tally.h"
#include "analysis/intervals.h"
#include "analysis/line_tally.h"
#include "analysis/possible.h"
#include "analysis/spread.h"
#include "base/per_thread.h"
#include "commands/play.h"
#include "commands/script_environment.h"
#include "scenario/status.h"
#include "scenario/victory.h"

namespace referee {
namespace {

// What came of a line on one thread.
struct Outcomes {
    LineTally tally{};
    // For a line whose names are looked up as it is played: whether they ever meant something, and why not.
    bool made_sense = false;
    std::string fault{};
};

// A line as it is looked up once, for every run and thread.
struct Prepared {
    bool is_rule = false;
    bool can_answer = false;  // it needs no history or files
    std::optional<BoundLine>
        bound{};  // none if its words are the tables' only once another line has changed them
};

std::vector<Prepared> prepare(const Script& script, const Tabletop& start, const Catalogue& catalogue) {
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
            if (command.changes_battle() || line.command.has(option::expect))
                command.check_usable_in(Scope::simulation);
            Prepared& prepared =
                lines.emplace_back(Prepared{!command.is<Answer>(), command.scope >= Scope::simulation});
            const auto bind = [&](const Battle* battle) {
                prepared.bound.emplace(parsed, line.pattern.get(), std::span<const Formula>{},
                                       Setting{*start.game(), battle});
            };
            if (!names_may_change && line.pattern == nullptr) {
                bind(&start.battle());
            } else if (!Problems().attempt({}, [&] { bind(&start.battle()); })) {
                Problems().attempt({},
                                   [&] { bind(nullptr); });  // it may name a unit that is added on the way
            }
            if (line.options_vary || !prepared.is_rule) prepared.bound.reset();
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
class Player final : public Script::Player, Simulation {
public:
    explicit Player(const Plan& plan) : plan_(plan), tabletop_(plan.start), outcomes_(plan.lines.size()) {}

    void play_run(std::int64_t run) {
        const std::uint64_t seed = Generator(plan_.trial.seed, static_cast<std::uint64_t>(run)).next();
        run_ = run;
        attackers.clear();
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
            count_attackers();
            threw_dice_ = threw_dice_ || battle_dice_.draws() + other_dice_.draws() > 0;
            ++runs_;
        }
        // The bound lines hold rows of the starting game, so a run that changed the tables goes back to that
        // game.
        if (tabletop_.game() != plan_.start.game()) tabletop_ = Tabletop(plan_.start);
        tabletop_.rewind(0);
    }

    Attempt<Tree> play(const Script::Line& line) override {
        line_ = &outcomes_[line.index];
        const std::size_t attacks = attackers.size();
        Attempt<Tree> result = look_up_and_play(line, plan_.lines[line.index]);
        result ? line_->tally.played() : attackers.resize(attacks);
        return result;
    }

    bool skips(const Script::Line& line, const Refusal& refusal) override {
        outcomes_[line.index].tally.skipped(refusal, run_);
        return true;
    }
    // A line that was bound under other tables has their rows and fields.
    [[nodiscard]] bool has_bound(const Script::Line& line) const override {
        return plan_.lines[line.index].bound && tabletop_.game() == plan_.start.game();
    }
    [[nodiscard]] bool has_words_for(std::string_view ground) const override {
        return line_->tally.has_words_for(ground);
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
    [[nodiscard]] const Outcomes& outcomes_of(const Script::Line& line) const {
        return outcomes_[line.index];
    }
    [[nodiscard]] bool threw_dice() const { return threw_dice_; }
    [[nodiscard]] std::int64_t runs() const { return runs_; }
    [[nodiscard]] std::int64_t runs_with_an_attack_by(UnitId unit) const {
        const auto found = attacked_in_.find(unit);
        return found != attacked_in_.end() ? found->second.runs : 0;
    }

private:
    struct Attacks {
        std::int64_t runs = 0;
        std::int64_t latest_run = -1;
    };

    void count_attackers() {
        for (const UnitId unit : attackers) {
            Attacks& attacks = attacked_in_[unit];
            if (std::exchange(attacks.latest_run, run_) != run_) ++attacks.runs;
        }
    }

    Attempt<Tree> look_up_and_play(const Script::Line& line, const Prepared& prepared) {
        if (!prepared.is_rule) {
            if (line.command.expectations.empty() && !(plan_.script.uses_last() && prepared.can_answer))
                return check_look(line, prepared);
            return plan_.trial.answer(line.command, tabletop_, other_dice_.next());
        }
        if (has_bound(line) && prepared.bound->is_fixed()) {
            line_->made_sense = true;
            return play_action(line.command, prepared.bound->outline());
        }
        // The action has rows of the game, which playing it may change.
        const std::shared_ptr<const Game> game = has_bound(line) ? nullptr : tabletop_.game();
        const Attempt<Action> late = bind_late(line, prepared);
        return late ? play_action(line.command, *late) : late.halt();
    }

    // A line that only looks is passed over, once it has been seen to make sense.
    Tree check_look(const Script::Line& line, const Prepared& prepared) {
        if (line_->made_sense) return {};
        try {
            if (prepared.can_answer) static_cast<void>(plan_.trial.answer(line.command, tabletop_, 0));
            line_->made_sense = true;
        } catch (const Error& error) {
            line_->fault = error.what();
        }
        return {};
    }

    // A name may mean something in one run and nothing in another, and then the line is skipped.
    Attempt<Action> bind_late(const Script::Line& line, const Prepared& prepared) {
        const bool bound = has_bound(line);
        const auto now = bound ? std::optional(evaluation()) : std::nullopt;
        try {
            Attempt<Action> action =
                bound ? prepared.bound->action(tabletop_, now->checked.formulas, now->env)
                      : bind_in_full(plan_.catalogue.under(tabletop_.game()).parse(line.command), tabletop_);
            line_->made_sense = true;
            return action;
        } catch (const FormulaError&) {
            throw;
        } catch (const Error& error) {
            return Refusal{line_->fault = error.what(), false, "a name means nothing"};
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
        if (auto refusal = execute(tabletop_, action, PlaySilently{dealer, sink, this}))
            return std::move(*refusal);
        return result;
    }

    const Plan& plan_;
    Tabletop tabletop_;
    ScriptEnvironment env_{plan_.script, plan_.catalogue, tabletop_, plan_.trial.variations,
                           plan_.trial.which_case};
    Generator battle_dice_{0};
    Generator other_dice_{0};  // for roll and let, which leave the battle's where they are
    std::vector<Outcomes> outcomes_;
    Outcomes* line_ = nullptr;  // of the line that is being played
    std::unordered_map<UnitId, Attacks, SymbolHash> attacked_in_;
    std::int64_t run_ = 0;
    Spread spread_;
    FieldTally fields_{plan_.start.battle()};
    std::int64_t runs_ = 0;
    bool threw_dice_ = false;
};

using Players = std::vector<std::unique_ptr<Player>>;

void add_skipped_lines(Tree& result, const Players& players, const Script& script) {
    Tree list = Tree::array();
    std::vector<int> never_played;
    std::int64_t skipped = 0;
    for (const Script::Line& line : script.lines()) {
        Outcomes all;
        for (const auto& player : players) {
            const Outcomes& its = player->outcomes_of(line);
            all.tally.merge(its.tally);
            all.made_sense = all.made_sense || its.made_sense;
            all.fault = std::max(all.fault, its.fault);
        }
        // A name that meant nothing in any run is a typo, not the fortunes of war.
        if (!all.made_sense && !all.fault.empty()) fail_at(line.place, Error(Exit::bad_input, all.fault));
        if (all.tally.times_skipped() == 0) continue;
        skipped += all.tally.times_skipped();
        if (all.tally.times_played() == 0) never_played.push_back(line.place.line);
        Tree& item = list.push(Tree{});
        item.add("line", line.place.line);
        item.add_text("command", join(line.words, " "));
        item.add("skipped", all.tally.times_skipped());
        item.add("played", all.tally.times_played());
        item.add_text("reason", all.tally.reason());
    }
    result.add("skipped_lines", std::move(list));
    result.add("skipped", skipped);
    result.add("never_played", Tree::of_numbers(never_played));
}

// The armed units that attacked in fewer than one run in ten.
Tree idle_units(const Players& players, const Tabletop& start, std::int64_t runs) {
    constexpr int one_in = 10;
    const Rules& rules = start.game()->rules();
    Tree ids = Tree::array();
    for (const Unit& unit : start.battle().roster()) {
        std::int64_t attacked = 0;
        for (const auto& player : players) attacked += player->runs_with_an_attack_by(id_of(unit));
        if (rules.is_armed(unit) && rules.condition(unit).presence != Presence::out &&
            attacked * one_in < runs)
            ids.push(unit.id());
    }
    return ids;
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
    // With no dice, every run is bound to be the same.
    if (std::ranges::any_of(players, &Player::threw_dice)) finish_intervals(result, start, runs);
    note_possible_words(result, start);
    add_skipped_lines(result, players, script);
    result.add("idle", idle_units(players, start, runs));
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
                for (auto run = first; run < std::min(first + batch, trial.runs); ++run)
                    player->play_run(run);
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
