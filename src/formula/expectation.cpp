#include "formula/expectation.h"

#include <array>
#include <cmath>

#include "base/error.h"
#include "text/names.h"
#include "text/numbers.h"

namespace referee {
namespace {

// A decimal, a percentage, or a fraction such as 1/6.
std::optional<double> wanted_number(std::string_view text) {
    constexpr double percent = 100;
    const std::size_t slash = text.find('/');
    const auto top = read_decimal(text.substr(0, text.ends_with('%') ? text.size() - 1 : slash));
    std::optional<double> bottom = text.ends_with('%') ? percent : 1;
    if (slash != std::string_view::npos) bottom = read_decimal(text.substr(slash + 1));
    if (!top || !bottom || *bottom == 0) return std::nullopt;
    return *top / *bottom;
}

// A chance of 0 or 1 is a whole number too, so only its key tells it from a count.
bool is_count(const std::string& key, const Value& value) {
    const Strings path = each(split(key, '.'), fold);
    // KEY.p.VALUE, KEY.ci.low and winner.ci.SIDE.low; but units.p.figures is a count, of a unit named p.
    const std::size_t named = contains(Strings{"units", "sides", "counters", "timers"}, path.front()) ? 2 : 1;
    const auto rest = std::span(path).subspan(std::min(named, path.size()));
    const bool under_a_chance = contains(rest, "p") || contains(rest, "ci");
    const bool fractional = contains(Strings{"mean", "margin-of-error", "better-than"}, path.back());
    return value.is_integer() && !under_a_chance && !fractional;
}

}  // namespace

bool Expectation::is_percentage() const {
    return wanted.ends_with('%') && wanted_number(wanted);
}

Expectation Expectation::parse(std::string_view text) {
    using Spelling = std::pair<std::string_view, Relation>;
    constexpr std::array<Spelling, 7> spellings{{{"!=", Relation::unequal},
                                                 {"<=", Relation::at_most},
                                                 {">=", Relation::at_least},
                                                 {"==", Relation::equal},
                                                 {"=", Relation::equal},
                                                 {"<", Relation::less},
                                                 {">", Relation::more}}};
    const std::size_t at = std::min(text.find_first_of("!<>="), text.size());
    for (const auto& [spelling, relation] : spellings) {
        if (trim(text.substr(0, at)).empty() || !text.substr(at).starts_with(spelling)) continue;
        return {std::string(trim(text.substr(0, at))), relation,
                std::string(trim(text.substr(at + spelling.size()))), std::string(text)};
    }
    bad_input(
        "'{}' is not a test; write KEY=VALUE, with = != < <= > or >=. A shell takes < and > for itself "
        "unless they are in quotes: --expect 'hits>=2'",
        text);
}

bool Expectation::holds(const Value& value) const {
    const bool equality = relation == Relation::equal || relation == Relation::unequal;
    if (!value.is_number()) {
        if (!equality) bad_input("{} is '{}', not a number; test it with = or !=", key, value.text());
        const bool same = value.is_flag() ? value.flag() == to_flag(Value::of(wanted), key)
                                          : fold(value.text()) == fold(wanted);
        return same == (relation == Relation::equal);
    }
    const auto number = wanted_number(wanted);
    if (!number) bad_input("{} is a number, so it cannot be compared with '{}'", key, wanted);
    if (is_percentage() && is_count(key, value))
        bad_input(
            "{} is a count, so it cannot be compared with {}; work the share out, and write that number", key,
            wanted);
    constexpr double rounding = 1e-9;
    const double excess = std::abs(value.number() - *number) <= rounding ? 0 : value.number() - *number;
    if (excess == 0)
        return relation == Relation::equal || relation == Relation::at_most || relation == Relation::at_least;
    if (equality) return relation == Relation::unequal;
    return (excess < 0) == (relation == Relation::less || relation == Relation::at_most);
}

void check_expectations(const std::vector<Expectation>& tests, const Tree& result) {
    Strings unmet;
    for (const Expectation& test : tests) {
        const Value value = result.at_path(test.key).value();
        if (value.is_none())
            bad_input("{0} is not one value; name a key inside it, or count it with {0}.#", test.key);
        if (!test.holds(value))
            unmet.push_back(fmt::format("expected {}, but {} is {}", test.text, test.key, value.text()));
    }
    if (!unmet.empty()) throw Error(Exit::unmet, join(unmet, "\n"));
}

}  // namespace referee
