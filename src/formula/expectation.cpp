#include "formula/expectation.h"

#include "formula/arithmetic.h"
#include "formula/test.h"
#include "text/names.h"

namespace referee {
namespace {

// A chance of 0 or 1 is a whole number too, so only its key tells it from a count.
bool is_count(const Key& key, const Value& value) {
    const Strings path = each(key.path, &Symbol::str);
    // KEY.p.VALUE, KEY.ci.low and winner.ci.SIDE.low; but units.p.figures is a count, of a unit named p.
    const std::size_t named = contains(Strings{"units", "sides", "counters", "timers"}, path.front()) ? 2 : 1;
    const auto rest = std::span(path).subspan(std::min(named, path.size()));
    const bool under_a_chance = contains(rest, "p") || contains(rest, "ci");
    const bool fractional = contains(Strings{"mean", "margin-of-error", "better-than"}, path.back());
    return value.is_integer() && !under_a_chance && !fractional;
}

// A result's keys, as the names that a test may use. `ResultEnvironment` gives their values.
class ResultKeys final : public Names {
public:
    explicit ResultKeys(const Tree& result) : result_(result) {}

    [[nodiscard]] std::optional<Type> key(const Key& key) const override {
        if (matches(key.path.front().view(), known(), Match::exact).empty()) return std::nullopt;
        const Value value = value_in(result_, key);
        return value.is_number() ? Type{.count = is_count(key, value)} : type_of(value);
    }
    [[nodiscard]] Strings known() const override { return each(result_.items, &Tree::key); }

    static Value value_in(const Tree& result, const Key& key) {
        const Value value = result.at_path(key.text).value();
        if (value.is_none())
            bad_input("{0} is not one value; name a key inside it, or count it with {0}.#", key.text);
        return as_one_value(value);
    }

private:
    const Tree& result_;
};

class ResultEnvironment final : public Environment {
public:
    explicit ResultEnvironment(const Tree& result) : result_(result) {}
    [[nodiscard]] Value key(const Key& key) const override { return ResultKeys::value_in(result_, key); }

private:
    const Tree& result_;
};

Formula read_expectation(const std::string& text, const Tree& result) {
    ResultKeys names(result);
    try {
        return read_test(text, names);
    } catch (const FormulaError& error) {
        if (text.find_first_of("<>=") != std::string::npos) throw;
        bad_input("{}\nA shell takes < and > for itself unless they are in quotes: --expect 'hits>=2'",
                  error.what());
    }
}

}  // namespace

void check_expectations(const Strings& tests, const Tree& result) {
    Strings unmet;
    for (const std::string& text : tests) {
        const Formula test = read_expectation(text, result);
        ResultEnvironment env(result);
        if (test.holds(env)) continue;
        Strings found;
        test.root().walk([&](const Expression& part) {
            if (part.op != Expression::Op::key) return;
            std::string is = fmt::format("{} is {}", part.key.text, env.key(part.key).text());
            if (!contains(found, is)) found.push_back(std::move(is));
        });
        unmet.push_back(fmt::format("expected {}, but {}", text,
                                    found.empty() ? "it is not so" : in_words(found, "and")));
    }
    if (!unmet.empty()) throw Error(Exit::unmet, join(unmet, "\n"));
}

}  // namespace referee
