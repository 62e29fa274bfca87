#include "analysis/simulate.h"

#include "analysis/line_tally.h"
#include "commands/play.h"
#include "commands/script_environment.h"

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
struct ScriptPlan {
    const Tabletop& start;
    const Script& script;
    const Catalogue& catalogue;
    const Trial& trial;
    std::vector<Prepared> lines;
    std::atomic<bool> stop = false;
};

// One thread's battle and tallies. After each run the battle is rewound, not copied.
class ScriptPlayer final : public Script::Player, Simulation {
public:
    explicit ScriptPlayer(const ScriptPlan& plan)
        : plan_(plan), tabletop_(plan.start), outcomes_(plan.lines.size()) {}

    void play_run(std::int64_t run) {
        const std::uint64_t seed = plan_.trial.runs.seed_of(run);
        run_ = run;
        attackers.clear();
        events.clear();
        battle_dice_ = Generator(seed);
        other_dice_ = Generator(~seed);
        SeededSupply supply(battle_dice_);
        Dealer dealer(supply);
        execute(tabletop_, {.command = &opening_command()}, PlaySilently{dealer, nowhere()});
        env_.start_again();
        plan_.script.play(*this);
        if (!interrupted()) endings_.count(tabletop_, *this, battle_dice_.draws() + other_dice_.draws() > 0);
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

    [[nodiscard]] const Endings* endings() const { return &endings_; }
    [[nodiscard]] const Outcomes& outcomes_of(const Script::Line& line) const {
        return outcomes_[line.index];
    }

private:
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

    const ScriptPlan& plan_;
    Tabletop tabletop_;
    ScriptEnvironment env_{plan_.script, plan_.catalogue, tabletop_, plan_.trial.variations,
                           plan_.trial.which_case};
    Generator battle_dice_{0};
    Generator other_dice_{0};  // for roll and let, which leave the battle's where they are
    std::vector<Outcomes> outcomes_;
    Outcomes* line_ = nullptr;  // of the line that is being played

    std::int64_t run_ = 0;
    Endings endings_{plan_.start};
};

using Players = std::vector<std::unique_ptr<ScriptPlayer>>;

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

}  // namespace

Tree simulate(const Tabletop& start, const Script& script, const Catalogue& catalogue, const Trial& trial) {
    const Catalogue commands = catalogue.under(start.game());
    ScriptPlan plan{start, script, commands, trial, prepare(script, start, commands)};
    constexpr std::int64_t batch = 16;
    const Players players = play_runs<ScriptPlayer>(trial.runs, plan, plan.stop, batch);
    Tree result = Endings::gather(each<const Endings*>(players, &ScriptPlayer::endings), start);
    add_skipped_lines(result, players, script);
    return result;
}

}  // namespace referee
