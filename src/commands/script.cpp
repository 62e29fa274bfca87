#include "commands/script.h"

namespace referee {

class Script::Interpreter {
public:
    Interpreter(const Script& script, Player& player) : script_(script), player_(player) {}

    void play(const std::vector<Statement>& statements) {
        for (auto statement = statements.begin(); statement != statements.end() && goes_on(); ++statement)
            play(*statement);
    }
    std::optional<Refusal> take_refusal() { return std::move(refusal_); }

private:
    [[nodiscard]] bool goes_on() const { return !refusal_ && !stopped_ && !player_.interrupted(); }

    // Runs `work`, and adds the line's place to any error.
    template <class Work>
    auto at(Place place, const Strings& words, Work work) const {
        try {
            return work();
        } catch (const BadAnswer&) {
            throw;
        } catch (const Error& error) {
            player_.fail(place, words, error);
            throw;
        }
    }
    // Runs `work` on a statement's formulas, and counts one step towards the limit.
    template <class Work>
    auto evaluation(const Statement& statement, Work work) {
        const Evaluation now = player_.evaluation();
        has_evaluated_ = true;
        return at(statement.place, {}, [&] {
            now.env.take_steps(1);
            return work(now);
        });
    }
    bool holds(const Statement& statement) {
        return evaluation(statement, [&](const Evaluation& now) {
            return now.checked.formulas[statement.formula].holds(now.env);
        });
    }

    void play(const Statement& statement) {
        switch (statement.kind) {
            case Statement::Kind::line:
                return play_line(statement);
            case Statement::Kind::branch:
                return play(holds(statement) ? statement.body : statement.otherwise);
            case Statement::Kind::let:
                return evaluation(statement, [&](const Evaluation& now) { let(statement, now); });
            case Statement::Kind::each:
                return each_of(statement);
            case Statement::Kind::stop:
                stopped_ = true;
                return;
            case Statement::Kind::until:
                while (goes_on() && !holds(statement)) play(statement.body);
                return;
            default:
                for (int left = times(statement); left > 0 && goes_on(); --left) {
                    if (statement.formulas > 0) evaluation(statement, [](const Evaluation&) {});
                    play(statement.body);
                }
        }
    }

    int times(const Statement& statement) {
        if (statement.formulas == 0) return statement.times;
        return evaluation(statement, [&](const Evaluation& now) {
            return static_cast<int>(to_integer(now.checked.formulas[statement.formula].value(now.env),
                                               "repeat", {0, limits::script_commands}));
        });
    }

    void let(const Statement& statement, const Evaluation& now) {
        const Formula& formula = now.checked.formulas[statement.formula];
        const auto with_dice = [&](Chance& chance) {
            return formula.value(now.env, {.chance = &chance, .purpose = statement.name.view()});
        };
        Environment::Variable held;
        if (formula.root().op == Expression::Op::variable) {
            held = now.env.variable(formula.root().variable);
        } else {
            held.value =
                formula.has_dice() ? player_.throw_dice(statement.name, with_dice) : formula.value(now.env);
        }
        now.env.variable(now.checked.variables[statement.variable]) = std::move(held);
    }

    static std::vector<Environment::Variable> items_of(const Statement& statement, const Evaluation& now) {
        std::vector<Environment::Variable> items;
        const auto add_units = [&](const std::vector<Member>& units) {
            for (const Member& unit : units) items.push_back({.units = {unit}});
        };
        Strings words = statement.items->filled(now.checked.formulas, now.env);
        if (const auto list = now.checked.lists[statement.variable]) {
            const Environment::Variable held = now.env.variable(*list);
            add_units(held.units);
            words = held.value.is_none() ? Strings{} : Strings{held.value.text()};
        }
        // A lone word of text must name units. Several words do so only if each is a whole name, since a word
        // such as soft may mean cover.
        const bool lone_name =
            words.size() == 1 && guess_value(words[0]).is_text() && !read_run(words[0], limits::steps);
        const Strings names = split_any(join(words, "+"), "+");
        if (lone_name || std::ranges::all_of(names, [&](const std::string& name) {
                return !read_decimal(name) && now.env.names_units(name);
            })) {
            for (const std::string& name : names) add_units(now.env.units(Key(name)));
            return items;
        }
        for (const std::string& word : words) {
            const auto run = read_run(word, limits::steps);
            for (const int number : run.value_or(std::vector<int>{})) items.push_back({.value = number});
            if (!run) items.push_back({.value = guess_value(word), .spelled = Symbol(word)});
        }
        return items;
    }

    void each_of(const Statement& statement) {
        const std::vector<Environment::Variable> items =
            evaluation(statement, [&](const Evaluation& now) { return items_of(statement, now); });
        for (auto item = items.begin(); item != items.end() && goes_on(); ++item) {
            const bool still_there = evaluation(statement, [&](const Evaluation& now) {
                now.env.variable(now.checked.variables[statement.variable]) = *item;
                return item->units.empty() || now.env.names_units(item->units.front().id.view());
            });
            if (still_there) play(statement.body);
        }
    }

    void play_line(const Statement& statement) {
        const Line& line = script_.lines_[statement.line];
        if (player_.passes_over(line)) return;
        if (line.pattern != nullptr && !player_.has_bound(line))
            return play_as_it_stands(filled(statement, line), statement.forgiven);
        // A script may create its battle with `new`, so count no steps until a formula needs the battle.
        if (has_evaluated_ || line.pattern != nullptr) evaluation(statement, [](const Evaluation&) {});
        play_as_it_stands(line, statement.forgiven);
    }

    Line filled(const Statement& statement, const Line& line) {
        return evaluation(statement, [&](const Evaluation& now) {
            CommandLine command =
                player_.catalogue().read(line.pattern->filled(now.checked.formulas, now.env));
            command.inherit(line.command, {&option::force});
            Strings words = player_.catalogue().plain_words(command);
            return Line{line.index, line.place, std::move(command), std::move(words)};
        });
    }

    void play_as_it_stands(const Line& line, bool forgiven) {
        Attempt<Tree> result = at(line.place, line.words, [&] {
            Attempt<Tree> played = player_.play(line);
            // There is nobody to ask for more dice.
            if (!played && played.refusal() == nullptr) throw as_error(played.halt());
            if (played && !line.command.expectations.empty())
                check_expectations(line.command.expectations, *played);
            return played;
        });
        const Refusal* refusal = result.refusal();
        if (refusal != nullptr && forgiven) player_.forgives(line, *refusal);
        if (refusal != nullptr && !forgiven && !player_.skips(line, *refusal))
            refusal_ = Refusal{line.place.mark(refusal->rule), refusal->forceable};
        if (!script_.uses_last_ || refusal_) return;
        Environment& env = player_.evaluation().env;
        env.last_skipped = !result;
        env.last = result ? std::optional(std::move(*result)) : std::nullopt;
    }

    const Script& script_;
    Player& player_;
    std::optional<Refusal> refusal_;
    bool stopped_ = false;
    bool has_evaluated_ = false;
};

std::optional<Refusal> Script::play(Player& player) const {
    Interpreter interpreter(*this, player);
    interpreter.play(statements_);
    return interpreter.take_refusal();
}

void Script::Player::fail(Place place, const Strings& /*words*/, const Error& error) const {
    fail_at(place, error);
}

void fail_at(Place place, const Error& error) {
    throw Error(error.code(), place.mark(error.what()));
}

}  // namespace referee
