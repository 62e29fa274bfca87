#include "commands/script.h"

namespace referee {

class Script::Interpreter {
public:
    Interpreter(const Script& script, Player& player) : script_(script), player_(player) {}

    void play(const std::vector<Step>& steps) {
        for (auto step = steps.begin(); step != steps.end() && goes_on(); ++step) play(*step);
    }
    std::optional<Refusal> take_refusal() { return std::move(refusal_); }

private:
    [[nodiscard]] bool goes_on() const { return !refusal_ && !stopped_ && !player_.interrupted(); }

    // Puts any fault at its line.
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
    // Works out one step's formulas, and counts that against the limit of steps.
    template <class Work>
    auto reckoning(const Step& step, Work work) {
        const Reckoning now = player_.reckoning();
        has_reckoned_ = true;
        return at(step.place, {}, [&] {
            now.facts.take_steps(1);
            return work(now);
        });
    }
    bool holds(const Step& step) {
        return reckoning(
            step, [&](const Reckoning& now) { return now.checked.formulas[step.formula].holds(now.facts); });
    }

    void play(const Step& step) {
        switch (step.kind) {
            case Step::Kind::line:
                return play_line(step);
            case Step::Kind::branch:
                return play(holds(step) ? step.body : step.otherwise);
            case Step::Kind::let:
                return reckoning(step, [&](const Reckoning& now) { let(step, now); });
            case Step::Kind::each:
                return each_of(step);
            case Step::Kind::stop:
                stopped_ = true;
                return;
            case Step::Kind::until:
                while (goes_on() && !holds(step)) play(step.body);
                return;
            default:
                for (int left = times(step); left > 0 && goes_on(); --left) {
                    if (step.formulas > 0) reckoning(step, [](const Reckoning&) {});
                    play(step.body);
                }
        }
    }

    int times(const Step& step) {
        if (step.formulas == 0) return step.times;
        return reckoning(step, [&](const Reckoning& now) {
            return static_cast<int>(to_integer(now.checked.formulas[step.formula].value(now.facts), "repeat",
                                               {0, limits::script_commands}));
        });
    }

    void let(const Step& step, const Reckoning& now) {
        const Formula& formula = now.checked.formulas[step.formula];
        const auto with_dice = [&](Chance& chance) {
            return formula.value(now.facts, {.chance = &chance, .purpose = step.name.view()});
        };
        Facts::Variable held;
        if (formula.root().op == Expression::Op::variable) {
            held = now.facts.variable(formula.root().variable);
        } else {
            held.value =
                formula.has_dice() ? player_.throw_dice(step.name, with_dice) : formula.value(now.facts);
        }
        now.facts.variable(now.checked.variables[step.variable]) = std::move(held);
    }

    static std::vector<Facts::Variable> items_of(const Step& step, const Reckoning& now) {
        std::vector<Facts::Variable> items;
        const auto add_units = [&](const std::vector<Member>& units) {
            for (const Member& unit : units) items.push_back({.units = {unit}});
        };
        Strings words = step.items->filled(now.checked.formulas, now.facts);
        if (const auto list = now.checked.lists[step.variable]) {
            const Facts::Variable held = now.facts.variable(*list);
            add_units(held.units);
            words = held.value.is_none() ? Strings{} : Strings{held.value.text()};
        }
        // One word can only be meant for units. Of several, each must be the whole of a name, since soft may
        // be cover.
        const bool lone_name =
            words.size() == 1 && guess_value(words[0]).is_text() && !read_run(words[0], limits::steps);
        const Strings names = split_any(join(words, "+"), "+");
        if (lone_name || std::ranges::all_of(names, [&](const std::string& name) {
                return !read_decimal(name) && now.facts.names_units(name);
            })) {
            for (const std::string& name : names) add_units(now.facts.units(Key(name)));
            return items;
        }
        for (const std::string& word : words) {
            const auto run = read_run(word, limits::steps);
            for (const int number : run.value_or(std::vector<int>{})) items.push_back({.value = number});
            if (!run) items.push_back({.value = guess_value(word), .spelled = Symbol(word)});
        }
        return items;
    }

    void each_of(const Step& step) {
        const std::vector<Facts::Variable> items =
            reckoning(step, [&](const Reckoning& now) { return items_of(step, now); });
        for (auto item = items.begin(); item != items.end() && goes_on(); ++item) {
            const bool still_there = reckoning(step, [&](const Reckoning& now) {
                now.facts.variable(now.checked.variables[step.variable]) = *item;
                return item->units.empty() || now.facts.names_units(item->units.front().id.view());
            });
            if (still_there) play(step.body);
        }
    }

    void play_line(const Step& step) {
        const Line& line = script_.lines_[step.line];
        if (player_.passes_over(line)) return;
        if (line.pattern != nullptr) return play_as_it_stands(filled(step, line), step.forgiven);
        // A script may start its battle with new, so nothing is reckoned until some formula needs it.
        if (has_reckoned_) reckoning(step, [](const Reckoning&) {});
        play_as_it_stands(line, step.forgiven);
    }

    Line filled(const Step& step, const Line& line) {
        return reckoning(step, [&](const Reckoning& now) {
            CommandLine command =
                player_.catalogue().read(line.pattern->filled(now.checked.formulas, now.facts));
            command.inherit(line.command, {&option::force});
            Strings words = player_.catalogue().plain_words(command);
            return Line{line.index, line.place, std::move(command), std::move(words), line.pattern};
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
            refusal_ = {line.place.mark(refusal->rule), refusal->forceable};
        if (!script_.uses_last_ || refusal_) return;
        Facts& facts = player_.reckoning().facts;
        facts.last_skipped = !result;
        facts.last = result ? std::optional(std::move(*result)) : std::nullopt;
    }

    const Script& script_;
    Player& player_;
    std::optional<Refusal> refusal_;
    bool stopped_ = false;
    bool has_reckoned_ = false;
};

std::optional<Refusal> Script::play(Player& player) const {
    Interpreter interpreter(*this, player);
    interpreter.play(steps_);
    return interpreter.take_refusal();
}

void Script::Player::fail(Place place, const Strings& /*words*/, const Error& error) const {
    fail_at(place, error);
}

void fail_at(Place place, const Error& error) {
    throw Error(error.code(), place.mark(error.what()));
}

}  // namespace referee
