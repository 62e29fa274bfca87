#include "commands/script.h"
#include "formula/chart_checks.h"

namespace referee {
namespace {

// What a key of `last` can be, by the rulings that the script has.
Sort sort_of_last(const Key& key, const std::vector<const Command*>& rows) {
    std::optional<Sort> sort;
    Strings known{"skipped"};
    bool all_declared = true;
    for (const Command* row : rows) {
        all_declared = all_declared && row != nullptr && !row->gives.empty();
        for (const ResultKey& given : row != nullptr ? std::span(row->gives) : std::span<const ResultKey>{}) {
            known.emplace_back(given.name);
            if (same_name(given.name, key.path.back().view()))
                sort = sort ? either_of(*sort, given.sort) : given.sort;
        }
    }
    const std::string_view name = key.path.back().view();
    const auto slipped = [&](const std::string& each) { return is_slip_for(name, each); };
    if (!sort && key.path.size() == 2 && (all_declared || std::ranges::any_of(known, slipped)))
        bad_input("no command here has the result {}{}", name, suggest(name, known));
    // The commands that every game shares declare no keys, and status has these too.
    const bool also_of_status = !all_declared && (name == "winner" || name == "state");
    return sort && key.path.size() == 2 && !also_of_status ? *sort : Sort{Sort::Is::anything};
}

bool is_wordy(const Sort& sort) {
    return sort.is == Sort::Is::word || sort.is == Sort::Is::unit || sort.is == Sort::Is::units;
}

}  // namespace

class Script::Checker {
public:
    Checker(const Script& script, Names& names, Problems& problems, const AlsoCheck& also)
        : script_(script), names_(names), problems_(problems), also_(also) {
        checked_.variables.resize(script.variables_);
        checked_.lists.resize(script.variables_);
    }

    void check(const std::vector<Step>& steps) {
        for (const Step& step : steps) check(step);
    }
    Checked take() { return std::move(checked_); }

private:
    using Wanted = Formula::Wanted;

    void formulas(const Step& step, Wanted wanted) {
        for (std::size_t i = step.formula; i < step.formula + step.formulas; ++i) {
            if (!problems_.attempt(script_.formula_places_[i], [&] {
                    checked_.formulas.emplace_back(script_.formulas_[i], names_, wanted);
                }))
                checked_.formulas.push_back(Formula::stand_in());
        }
    }

    void check(const Step& step) {
        if (step.kind == Step::Kind::let) return let(step);
        if (step.kind == Step::Kind::each) return each_of(step);
        const bool tests = step.kind == Step::Kind::branch || step.kind == Step::Kind::until;
        formulas(step, tests                             ? Wanted::test
                       : step.kind == Step::Kind::repeat ? Wanted::number
                                                         : Wanted::value_or_units);
        if (step.kind == Step::Kind::line && also_ && step.line < script_.lines_.size())
            also_(script_.lines_[step.line], checked_.formulas);
        check(step.body);
        check(step.otherwise);
    }

    void check_free(const Step& step) const {
        problems_.attempt(step.place, [&] {
            if (same_name(step.name.view(), "last") || names_.key(Key(step.name.view())))
                bad_input("{} is a key of the battle; choose another name", step.name);
        });
    }

    void let(const Step& step) {
        const Expression& root = script_.formulas_[step.formula].root;
        const bool is_one_name = root.op == Expression::Op::name && root.key.path.size() == 1;
        const Names::Variable* copied = is_one_name ? names_.variable(root.key.path[0]) : nullptr;
        const bool is_a_word = is_one_name && copied == nullptr && !names_.key(root.key) &&
                               !read_flag(root.key.text) && !contains(root.key.text, '-') &&
                               nearest(root.key.text, names_.known()).empty();
        names_.dice_allowed = true;
        if (is_a_word) {
            checked_.formulas.emplace_back(parse_formula("'" + root.key.text + "'"), names_, Wanted::value);
        } else {
            formulas(step, copied != nullptr ? Wanted::value_or_units : Wanted::value);
        }
        names_.dice_allowed = false;
        const Sort::Is is = checked_.formulas.back().sort().is;
        check_free(step);
        const Names::Variable* known = names_.variable(Symbol(fold(step.name.view())));
        // It may come to hold other words, or a fraction.
        checked_.variables[step.variable] =
            known != nullptr ? known->number : names_.declare(step.name.view(), {is});
        if (known != nullptr && known->sort.is != Sort::Is::anything && is != Sort::Is::anything &&
            is_wordy(known->sort) != is_wordy({is}))
            problems_.add(step.place, fmt::format("{} holds {}, so it cannot be given {}", step.name,
                                                  is_wordy(known->sort) ? "a word or a unit" : "a number",
                                                  is_wordy({is}) ? "a word" : "a number"));
    }

    void each_of(const Step& step) {
        formulas(step, Wanted::value_or_units);
        const Strings items = step.items->sample();
        const auto is_number = [&](const std::string& item) {
            const auto formula = Pattern::formula_in(item);
            if (formula && *formula < checked_.formulas.size())
                return !is_wordy(checked_.formulas[*formula].sort());
            return std::ranges::all_of(split_any(item, ".,"), looks_integer);
        };
        const Names::Variable* list =
            items.size() == 1 ? names_.variable(Symbol(fold(items.front()))) : nullptr;
        if (list != nullptr && is_wordy(list->sort)) checked_.lists[step.variable] = list->number;
        check_free(step);
        const std::size_t variable = checked_.variables[step.variable] = names_.declare(
            step.name.view(), {std::ranges::all_of(items, is_number) ? Sort::Is::number : Sort::Is::unit});
        check(step.body);
        names_.forget(variable);
    }

    const Script& script_;
    Names& names_;
    Problems& problems_;
    const AlsoCheck& also_;
    Checked checked_;
};

Script::Checked Script::check(Names& names, const Catalogue& catalogue, Problems& problems,
                              const AlsoCheck& also) const {
    std::vector<const Command*> rows;
    for (const Line& line : uses_last_ ? std::span(lines_) : std::span<const Line>{}) {
        const Command* row = nullptr;
        Problems met_when_played;
        met_when_played.attempt({}, [&] { row = catalogue.row_for(line.command); });
        if (!contains(rows, row)) rows.push_back(row);
    }
    names.sort_of_last = [rows](const Key& key) { return sort_of_last(key, rows); };
    Checker checker(*this, names, problems, also);
    checker.check(steps_);
    names.sort_of_last = nullptr;
    return checker.take();
}

}  // namespace referee
