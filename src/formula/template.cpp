#include "formula/template.h"

#include "formula/arithmetic.h"
#include "text/words.h"

namespace referee {

std::vector<Value> values_to_fill_in(const Formula& formula, Environment& env) {
    const Environment::Variable* held =
        formula.root().op == Expression::Op::variable ? &env.variable(formula.root().variable) : nullptr;
    if (held != nullptr && !held->spelled.empty()) return {held->spelled};
    std::vector<Value> values = held != nullptr && !held->units.empty()
                                    ? each<Value>(held->units, &Member::id)
                                    : tidied(formula.value(env)).items();
    if (values.empty()) formula.syntax().fail_at(0, "it has no value now");
    return values;
}

Template::Template(std::string_view text, Names& names) {
    std::size_t done = 0;
    for (auto open = text.find('{'); open != std::string_view::npos; open = text.find('{', done)) {
        const std::size_t length = braces_length(text.substr(open));
        if (length == 0)
            throw FormulaError(text.substr(0, open),
                               fmt::format("in \"{}\": this brace is never closed", text));
        texts_.emplace_back(text.substr(done, open - done));
        formulas_.emplace_back(parse_formula(text.substr(open + 1, length - 2), text.substr(0, open + 1)),
                               names, Formula::Wanted::value_or_units);
        done = open + length;
    }
    texts_.emplace_back(text.substr(done));
}

Phrase Template::filled(Environment& env) const {
    Phrase whole = texts_.front();
    for (std::size_t i = 0; i < formulas_.size(); ++i) {
        const std::vector<Value> values = values_to_fill_in(formulas_[i], env);
        const Type::Is is = formulas_[i].type().is;
        whole += is == Type::Is::unit || is == Type::Is::units
                     ? in_words(as_runs(each<UnitId>(values, &Value::symbol)), "and")
                     : Phrase(spoken_value(values.front()));
        whole += texts_[i + 1];
    }
    return whole;
}

}  // namespace referee
