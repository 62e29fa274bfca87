#include "commands/script.h"
#include "formula/chart_checks.h"

namespace referee {
namespace {

// The type of a key of `last`, from the result keys that the script's commands declare.
Type type_of_last(const Key& key, const std::vector<const Command*>& rows) {
    std::optional<Type> type;
    Strings known{"skipped"};
    bool all_declared = true;
    for (const Command* row : rows) {
        all_declared = all_declared && row != nullptr && !row->gives.empty();
        for (const ResultKey& given : row != nullptr ? std::span(row->gives) : std::span<const ResultKey>{}) {
            known.emplace_back(given.name);
            if (same_name(given.name, key.path.back().view()))
                type = type ? either_of(*type, given.type) : given.type;
        }
    }
    const std::string_view name = key.path.back().view();
    const auto is_near = [&](const std::string& each) { return is_typo_of(name, each); };
    if (!type && key.path.size() == 2 && (all_declared || std::ranges::any_of(known, is_near)))
        bad_input("no command here has the result {}{}", name, suggest(name, known));
    // Shared commands declare no keys, and status also has `winner` and `state`, with other words.
    const bool also_of_status = !all_declared && (name == "winner" || name == "state");
    return type && key.path.size() == 2 && !also_of_status ? *type : Type{Type::Is::anything};
}

bool is_wordy(const Type& type) {
    return type.is == Type::Is::word || type.is == Type::Is::unit || type.is == Type::Is::units;
}

}  // namespace

class Script::Checker {
public:
    Checker(const Script& script, Names& names, Problems& problems, const AlsoCheck& also)
        : script_(script), names_(names), problems_(problems), also_(also) {
        checked_.variables.resize(script.variables_);
        checked_.lists.resize(script.variables_);
    }

    void check(const std::vector<Statement>& statements) {
        for (const Statement& statement : statements) check(statement);
    }
    Checked take() { return std::move(checked_); }

private:
    using Wanted = Formula::Wanted;

    void formulas(const Statement& statement, Wanted wanted) {
        for (std::size_t i = statement.formula; i < statement.formula + statement.formulas; ++i) {
            if (!problems_.attempt(script_.formula_places_[i], [&] {
                    checked_.formulas.emplace_back(script_.formulas_[i], names_, wanted);
                }))
                checked_.formulas.push_back(Formula::stand_in());
        }
    }

    void check(const Statement& statement) {
        if (statement.kind == Statement::Kind::let) return let(statement);
        if (statement.kind == Statement::Kind::each) return each_of(statement);
        const bool tests =
            statement.kind == Statement::Kind::branch || statement.kind == Statement::Kind::until;
        formulas(statement, tests                                       ? Wanted::test
                            : statement.kind == Statement::Kind::repeat ? Wanted::number
                                                                        : Wanted::value_or_units);
        if (statement.kind == Statement::Kind::line && also_ && statement.line < script_.lines_.size())
            also_(script_.lines_[statement.line], checked_.formulas);
        check(statement.body);
        check(statement.otherwise);
    }

    void check_free(const Statement& statement) const {
        problems_.attempt(statement.place, [&] {
            if (same_name(statement.name.view(), "last") || names_.key(Key(statement.name.view())))
                bad_input("{} is a key of the battle; choose another name", statement.name);
        });
    }

    void let(const Statement& statement) {
        const Expression& root = script_.formulas_[statement.formula].root;
        const bool is_one_name = root.op == Expression::Op::name && root.key.path.size() == 1;
        const Names::Variable* copied = is_one_name ? names_.variable(root.key.path[0]) : nullptr;
        const bool is_a_word = is_one_name && copied == nullptr && !names_.key(root.key) &&
                               !read_flag(root.key.text) && !contains(root.key.text, '-') &&
                               nearest(root.key.text, names_.known()).empty();
        names_.dice_allowed = true;
        if (is_a_word) {
            checked_.formulas.emplace_back(parse_formula("'" + root.key.text + "'"), names_, Wanted::value);
        } else {
            formulas(statement, copied != nullptr ? Wanted::value_or_units : Wanted::value);
        }
        names_.dice_allowed = false;
        const Type::Is is = checked_.formulas.back().type().is;
        check_free(statement);
        const Names::Variable* known = names_.variable(Symbol(fold(statement.name.view())));
        // Declare only the broad type, since a later `let` may assign other words, or a fraction.
        checked_.variables[statement.variable] =
            known != nullptr ? known->number : names_.declare(statement.name.view(), {is});
        if (known != nullptr && known->type.is != Type::Is::anything && is != Type::Is::anything &&
            is_wordy(known->type) != is_wordy({is}))
            problems_.add(statement.place,
                          fmt::format("{} holds {}, so it cannot be given {}", statement.name,
                                      is_wordy(known->type) ? "a word or a unit" : "a number",
                                      is_wordy({is}) ? "a word" : "a number"));
    }

    void each_of(const Statement& statement) {
        formulas(statement, Wanted::value_or_units);
        const std::vector<Word>& items = statement.items->words;
        const auto is_number = [&](const Word& item) {
            if (const auto formula = item.whole_hole(); formula && *formula < checked_.formulas.size())
                return !is_wordy(checked_.formulas[*formula].type());
            return std::ranges::all_of(item.parts, [](const Word::Part& part) {
                return part.formula || std::ranges::all_of(split_any(part.text, ".,+-"), looks_integer);
            });
        };
        const Names::Variable* list =
            items.size() == 1 ? names_.variable(Symbol(fold(items.front().as_typed()))) : nullptr;
        if (list != nullptr && is_wordy(list->type)) checked_.lists[statement.variable] = list->number;
        check_free(statement);
        const std::size_t variable = checked_.variables[statement.variable] =
            names_.declare(statement.name.view(),
                           {std::ranges::all_of(items, is_number) ? Type::Is::number : Type::Is::unit});
        check(statement.body);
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
    names.type_of_last = [rows](const Key& key) { return type_of_last(key, rows); };
    Checker checker(*this, names, problems, also);
    checker.check(statements_);
    names.type_of_last = nullptr;
    return checker.take();
}

void Script::bind(Checked& checked, const Catalogue& catalogue, const Game& game) const {
    for (const Line& line : lines_) {
        std::optional<BoundLine>& bound = checked.bound.emplace_back();
        Problems().attempt({}, [&] {
            if (!line.options_vary)
                bound.emplace(catalogue.parse(line.command), line.pattern.get(), checked.formulas,
                              Setting{game, nullptr});
        });
    }
}

}  // namespace referee
