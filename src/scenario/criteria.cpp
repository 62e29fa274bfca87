#include "scenario/criteria.h"

#include "formula/test.h"
#include "rulekit/once.h"
#include "scenario/keys.h"
#include "scenario/secrecy.h"

namespace referee {
namespace {

bool is_of_a_side(const Expression& part) {
    return part.op == Expression::Op::key &&
           (part.key.path.front().view() == "sides" || part.key.path.front().view() == "groups");
}

// True if units hidden from `viewer` cannot make the test false. Such units only add to others' totals.
bool is_knowable(const Expression& test, const Battle& seen, SideId viewer) {
    using Op = Expression::Op;
    const auto knowable = [&](const Expression& part) { return is_knowable(part, seen, viewer); };
    if (test.op == Op::all_of || test.op == Op::any_of) return std::ranges::all_of(test.parts, knowable);
    const bool only_grows = test.op == Op::compare && is_of_a_side(test.parts[0]) &&
                            test.parts[0].key.path.back().view() != "points" &&
                            test.parts[1].op == Op::constant &&
                            (test.relation == Relation::at_least || test.relation == Relation::more);
    return only_grows || is_in_sight(test, seen, viewer);
}

bool holds_in(const Game& game, const Battle& battle, const Formula& test, Criteria::Of of) {
    BattleEnvironment env(game, battle, BattleEnvironment::Missing::is_nothing);
    // A unit that has left is no longer in the fight, but nothing can happen to it either.
    env.nothing_differs = of == Criteria::Of::victory;
    try {
        return test.holds(env);
    } catch (const FormulaError&) {
        return false;  // an error such as division by zero must not stop the battle being shown or played
    }
}

Formula read_criterion(const Game& game, const Battle* battle, std::string_view test, Criteria::Of of) {
    BattleNames names(game, battle);
    names.knows_winner = of != Criteria::Of::victory;
    return read_test(test, names);
}

}  // namespace

const Criteria& Criteria::read(const Game& game, const Value& list, Of of) {
    return once_for<Criteria>(game, std::pair(list, of), [&] {
        Criteria criteria;
        criteria.of_ = of;
        for (const Value& test : list.items()) {
            try {
                criteria.tests_.push_back(read_criterion(game, nullptr, test.text(), of));
            } catch (const Error& error) {
                criteria.fault_ = error.what();
            }
        }
        return criteria;
    });
}

void Criteria::check(const Game& game, const Battle& battle, std::string_view test, Of of) {
    read_criterion(game, &battle, test, of);
}

bool Criteria::hold(const Game& game, const Battle& battle, SideId viewer) const {
    return fault_.empty() && std::ranges::all_of(tests_, [&](const Formula& test) {
               return (viewer.empty() || is_knowable(test.root(), battle, viewer)) &&
                      holds_in(game, battle, test, of_);
           });
}

std::vector<std::size_t> Criteria::unmet(const Game& game, const Battle& battle) const {
    if (!fault_.empty()) return {0};
    std::vector<std::size_t> indexes;
    for (std::size_t i = 0; i < tests_.size(); ++i) {
        if (!holds_in(game, battle, tests_[i], of_)) indexes.push_back(i);
    }
    return indexes;
}

bool Criteria::counts_on(const Unit& unit) const {
    bool counts = false;
    for (const Formula& test : tests_) {
        test.root().walk([&](const Expression& part) {
            const std::vector<Symbol>& path = part.key.path;
            if (part.op != Expression::Op::key || path.size() != 3) return;
            if (path[0].view() == "units") counts = counts || same_name(path[1].view(), unit.id().view());
            if (is_of_a_side(part))
                counts = counts || (same_name(path[1].view(), unit[any_unit.side].view()) &&
                                    !path[2].view().ends_with("lost"));
        });
    }
    return counts;
}

}  // namespace referee
