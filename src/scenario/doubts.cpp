#include "scenario/doubts.h"

#include <cmath>
#include <map>

#include "scenario/criteria.h"
#include "scenario/status.h"

namespace referee {
namespace {

// The values that a key can have. Only plain comparisons narrow it, so only an empty range proves anything.
struct Possible {
    double least = -HUGE_VAL;
    double most = HUGE_VAL;
    bool whole = false;
    Symbol word{};

    void narrow(Relation relation, double number) {
        if (relation == Relation::more)
            least = std::max(least, whole ? std::floor(number) + 1 : std::nextafter(number, HUGE_VAL));
        if (relation == Relation::less)
            most = std::min(most, whole ? std::ceil(number) - 1 : std::nextafter(number, -HUGE_VAL));
        if (relation == Relation::at_least || relation == Relation::equal) least = std::max(least, number);
        if (relation == Relation::at_most || relation == Relation::equal) most = std::min(most, number);
    }
};

bool changes_field(const Action& action, std::optional<Slot> slot) {
    return slot && std::ranges::any_of(action.arguments, [&](const Argument& argument) {
               return argument.edit && argument.edit->changes(*slot);
           });
}

void gather_tests(const Expression& test, std::vector<const Expression*>& tests) {
    if (test.op != Expression::Op::all_of && test.op != Expression::Op::brackets)
        return tests.push_back(&test);
    for (const Expression& part : test.parts) gather_tests(part, tests);
}

bool is_plain_test(const Expression& test) {
    return test.op == Expression::Op::compare && test.parts[0].op == Expression::Op::key &&
           test.parts[1].op == Expression::Op::constant && !test.parts[1].percentage;
}

class Doubter {
public:
    Doubter(const Game& game, const Battle& battle, std::span<const Action> scripted)
        : game_(game), battle_(battle), scripted_(scripted) {
        for (const Record& condition : battle.all(victory_kind)) {
            if (last_ != nullptr) break;
            Possible turns{battle.turn() + 1.0, HUGE_VAL, true};
            bool by_time_alone = true;
            for (const Expression* test : tests_of(condition[victory_kind.when], Criteria::Of::victory)) {
                by_time_alone = by_time_alone && is_plain_test(*test) &&
                                fold(test->parts[0].key.text) == "turn" &&
                                test->relation != Relation::unequal;
                if (by_time_alone) turns.narrow(test->relation, test->parts[1].value.number());
            }
            if (!by_time_alone || turns.least > turns.most) continue;
            last_ = &condition;
            last_turn_ = std::ceil(turns.least) - 1;
        }
    }

    // `never_arrives` and `never_holds` return the reason, or an empty string if it may happen.
    [[nodiscard]] std::string never_arrives(const Unit& unit) const {
        const Unit* vehicle = battle_.unit(game_.rules().carrier(unit));
        if (!unit[any_unit.away] || is_brought_on(unit) || (vehicle != nullptr && (*vehicle)[any_unit.away]))
            return {};
        if (unit[any_unit.arrives] > last_turn_)
            return fmt::format("it is due on turn {}, and the battle is over after turn {}",
                               unit[any_unit.arrives], last_turn_);
        if (unit[any_unit.arrives] > battle_.turn()) return {};
        return "it is away, and no timer or event brings it on; give it arrives = TURN, or bring it on "
               "yourself with set";
    }
    [[nodiscard]] std::string never_holds(const Record& record) const {
        const bool is_victory = &record.kind() == &victory_kind;
        // Victory is judged once the next turn has begun, and the first condition that holds wins.
        const bool judged_in_time = is_victory && (last_ == nullptr || index_of(record) <= index_of(*last_));
        std::map<std::string, Possible> ranges{
            {"turn", {1.0 * battle_.turn(), last_turn_ + (judged_in_time ? 1 : 0), true}}};
        for (const Expression* test : is_victory ? tests_of(record[victory_kind.when], Criteria::Of::victory)
                                                 : tests_of(record[event_kind.when], Criteria::Of::event)) {
            if (!is_plain_test(*test)) continue;
            const Key& key = test->parts[0].key;
            const Value& value = test->parts[1].value;
            const Possible limits =
                fold(key.text) == "turn" ? Possible{1.0 * battle_.turn(), last_turn_} : limits_of(key);
            Possible& range = ranges.try_emplace(fold(key.text), limits).first->second;
            const bool is_word = value.is_text() || value.is_flag();
            if (is_word && test->relation == Relation::equal) {
                const Symbol word(fold(value.text()));
                if (const Symbol other = std::exchange(range.word, word); !other.empty() && other != word)
                    return fmt::format("{} cannot be both {} and {}", key.text, other, word);
            }
            if (!is_word) range.narrow(test->relation, value.number());
            if (range.least <= range.most) continue;
            if (range.least > limits.most)
                return fold(key.text) == "turn" ? fmt::format("the battle is over after turn {}", last_turn_)
                                                : fmt::format("{} is never above {}", key.text, limits.most);
            return range.most < limits.least
                       ? fmt::format("{} is never below {}", key.text, limits.least)
                       : fmt::format("no value of {} passes all of its tests", key.text);
        }
        return {};
    }

private:
    [[nodiscard]] std::vector<const Expression*> tests_of(const Value& when, Criteria::Of of) const {
        std::vector<const Expression*> tests;
        for (const Formula& test : Criteria::read(game_, when, of).tests()) gather_tests(test.root(), tests);
        return tests;
    }

    [[nodiscard]] std::ptrdiff_t index_of(const Record& condition) const {
        const auto& all = battle_.all(victory_kind);
        return std::ranges::distance(all.begin(), std::ranges::find(all, condition.id(), &Record::id));
    }

    [[nodiscard]] Possible limits_of(const Key& key) const {
        if (key.path.size() != 3) return {};
        const auto named = [&](const Record& record) {
            return same_name(record.id().view(), key.path[1].view());
        };
        const std::string_view of = key.path[0].view();
        const std::string_view what = key.path[2].view();
        if (const Record* counter = find_by(battle_.all(counter_kind), true, named);
            counter != nullptr && of == "counters" && what == "value")
            return {(*counter)[counter_kind.least], (*counter)[counter_kind.most]};
        // Figures have no known limit if a scripted line adds to them, or if units can change sides.
        const bool may_grow =
            std::ranges::any_of(battle_.units(), [](const Unit& unit) { return unit[any_unit.defects]; }) ||
            std::ranges::any_of(scripted_, [&](const Action& action) {
                return action.command->adds_units || changes_field(action, any_unit.side.slot) ||
                       changes_field(action, battle_.unit_kind().find("figures"));
            });
        if (may_grow || !contains(Strings{"figures", "figures-lost"}, what)) return {};
        if (const Unit* unit = find_by(battle_.units(), true, named); unit != nullptr && of == "units")
            return {0, 1.0 * game_.rules().condition(*unit).full, true};
        const std::vector<SideId> sides = battle_.sides();
        const SideId* side = find_by(sides, key.path[1].view(), [](SideId id) { return fold(id.view()); });
        if (of != "groups" && (of != "sides" || side == nullptr)) return {};
        const SideTotals totals =
            of == "groups"
                ? totals_of(game_, battle_, group_with_id(battle_, key.path[1]).value_or(UnitGroup{}))
                : totals_of(game_, battle_, *side);
        return {0, 1.0 * totals.full, true};
    }

    // Whether `word` selects the unit. An empty word stands for a formula, which may give any unit.
    [[nodiscard]] bool names(const std::string& word, const Unit& unit) const {
        bool found = word.empty();
        Problems().attempt({}, [&] {
            select_units(battle_, word).each_unit(battle_, [&](const Unit& each) {
                found = found || &each == &unit;
            });
        });
        return found;
    }

    [[nodiscard]] bool is_brought_on(const Unit& unit) const {
        const auto names_it = [&](const std::string& word) { return names(word, unit); };
        const auto brings_it_on = [&](const Action& action) {
            const bool moves =
                changes_field(action, any_unit.away.slot) || changes_field(action, any_unit.arrives.slot);
            return moves && std::ranges::any_of(
                                action.arguments.front().mentions,
                                [&](const Mention& mention) { return names_it(mention.units.spelled); });
        };
        return std::ranges::any_of(battle_.all(timer_kind),
                                   [&](const Record& timer) {
                                       return std::ranges::any_of(timer[timer_kind.units].items(), names_it,
                                                                  &Value::text);
                                   }) ||
               std::ranges::any_of(scripted_, brings_it_on);
    }

    const Game& game_;
    const Battle& battle_;
    std::span<const Action> scripted_;
    const Record* last_ = nullptr;  // the first condition that time alone fulfils
    double last_turn_ = HUGE_VAL;
};

}  // namespace

void warn_of_the_impossible(const Game& game, const Battle& battle, std::span<const Action> scripted,
                            const Tree& file, Symbol name, Problems& problems) {
    const Doubter doubter(game, battle, scripted);
    for (const Unit& unit : battle.units()) {
        const Tree* written =
            find_by(file["unit"].items, unit.id().view(), [](const Tree& each) { return each["id"].view(); });
        if (const std::string why = doubter.never_arrives(unit); !why.empty())
            problems.warn({name, written != nullptr ? written->line : 0},
                          fmt::format("{} can never arrive: {}", unit.id(), why));
    }
    for (const Kind* kind : std::array<const Kind*, 2>{&event_kind, &victory_kind}) {
        std::size_t next = 0;
        for (const Record& record : battle.all(*kind)) {
            const Tree& written = file[kind->name()].items.at(next++);
            if (const std::string why = doubter.never_holds(record); !why.empty())
                problems.warn({name, written["when"].line},
                              fmt::format("this condition can never hold: {}", why));
        }
    }
}

}  // namespace referee
