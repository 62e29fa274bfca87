#include "formula/formula.h"

#include <cmath>

#include "formula/arithmetic.h"
#include "formula/checker.h"
#include "formula/throws.h"
#include "text/names.h"

namespace referee {
namespace {

class Evaluator {
public:
    Evaluator(const Syntax& source, Environment& env, const Throwing& throwing, Trace* trace)
        : source_(source), env_(env), throwing_(throwing), trace_(trace) {}

    Value value(const Expression& part, Aim aim = {}) {
        if (trace_ == nullptr) return work_out(part, aim);
        Trace* outer = std::exchange(trace_, &trace_->parts.emplace_back(Trace{&part}));
        const Value result = trace_->value = work_out(part, aim);
        trace_ = outer;
        return result;
    }
    [[nodiscard]] std::int64_t rounds() const { return rounds_; }
    Pool thrown(const Expression& dice) { return throw_pool(dice.dice, throw_of(dice), *throwing_.chance); }

private:
    using Op = Expression::Op;

    template <class... Args>
    [[noreturn]] void fault(const Expression& at, fmt::format_string<Args...> format, Args&&... args) const {
        source_.fail_at(at.start, fmt::format(format, std::forward<Args>(args)...));
    }

    [[nodiscard]] double as_number(const Expression& part, const Value& result) const {
        if (result.is_text())
            fault(part, "{} is '{}' this time, where a number is needed{}", source_.text_of(part),
                  result.text(), source_.text_of(part) == "range" ? "; give the range in inches" : "");
        // A missing value becomes NaN, which propagates through the arithmetic.
        return result.is_none() ? NAN : amount_of(result);
    }
    double number(const Expression& part) { return as_number(part, value(part)); }
    double known_number(const Expression& part) {
        const double result = number(part);
        if (std::isnan(result)) fault(part, "{} has no value now", source_.text_of(part));
        return result;
    }
    bool holds(const Expression& part) {
        const double result = number(part);
        return !std::isnan(result) && result != 0;
    }
    [[nodiscard]] Value as_value(const Expression& part, double result) const {
        constexpr double largest = 1e15;
        if (std::abs(result) > largest) fault(part, "{} is too large a number", source_.text_of(part));
        return std::isnan(result) ? Value{} : Value(settled(result));
    }

    Throw throw_of(const Expression& dice) {
        const double count = std::max(known_number(dice.parts[0]), 0.0);
        if (count != std::floor(count))
            fault(dice, "{} dice cannot be thrown; round them with floor or ceil", spoken_value(count));
        check_dice_limit(static_cast<std::int64_t>(std::min<double>(count, limits::tally)));
        Die die = dice.dice.die;
        if (dice.parts.size() > 1) {
            const double sides = known_number(dice.parts[1]);
            if (sides != std::floor(sides) || sides < 1 || sides > limits::die_sides)
                fault(dice.parts[1], "a die cannot have {} sides; it needs a whole number from 1 to {}",
                      spoken_value(sides), limits::die_sides);
            die.sides = static_cast<int>(sides);
        }
        return {.purpose = throwing_.purpose,
                .die = die,
                .count = static_cast<int>(count),
                .by = throwing_.by,
                .hint = throwing_.hint,
                .listing = throwing_.listing};
    }

    // Puts the terms added to a single throw into `sum`. Returns what `sum` cannot hold, such as a half.
    double itemise(const Expression& thrown, Sum& sum) {
        static const Symbol bonus{"bonus"};
        Term written{bonus, 0, throwing_.itemised.value_or(Source::published)};
        double rest = 0;
        for (const Expression& part :
             thrown.op == Op::sum ? std::span(thrown.parts) : std::span<const Expression>{}) {
            if (part.has_dice || part.op == Op::pool) continue;
            const int sign = part.inverted ? -1 : 1;
            const double amount = sign * known_number(part);
            if (part.op == Op::modifiers) {
                const Sum& share = modifiers_of(part);
                if (!part.parts.empty()) sum.side = share.side;
                for (const Term& term : share.terms) sum.add({term.name, sign * term.value, term.source});
                sum.dropped.insert(sum.dropped.end(), share.dropped.begin(), share.dropped.end());
            } else if (amount != std::floor(amount) || std::abs(amount) > limits::number) {
                rest += amount;
            } else if (part.op == Op::constant) {
                written.value += static_cast<int>(amount);
            } else if (amount != 0) {
                sum.add({term_name(part), static_cast<int>(amount), written.source});
            }
        }
        sum.add(written);
        return rest;
    }
    [[nodiscard]] Symbol term_name(const Expression& part) const {
        if (part.op == Op::cell) return part.chart->name;
        return part.op == Op::variable || part.op == Op::field || part.op == Op::key
                   ? part.key.path.back()
                   : Symbol(source_.text_of(part));
    }
    const Sum& modifiers_of(const Expression& part) {
        return env_.modifiers(part.parts.empty() ? std::nullopt : std::optional(part.parts[0].variable));
    }

    Value single_throw(const Expression& part, Aim aim) {
        Throw dice = throw_of(*part.single_throw());
        Sum sum{throwing_.side};
        const double rest = itemise(part, sum);
        dice.sum = &sum;
        if (rest == 0) dice.aim = aim;
        if (trace_ != nullptr) trace_->note = rest == 0 ? "" : fmt::format("with {}", spoken_value(rest));
        return as_value(part, throw_total(part.single_throw()->dice, dice, *throwing_.chance) + rest);
    }

    Value count(const Expression& each_die) {
        const Expression& faces = *each_die.parts[0].looked_into();
        Throw dice = faces.op == Op::dice ? throw_of(faces) : Throw{};
        Sum sum{throwing_.side};
        const double rest = itemise(each_die.parts[0], sum);
        const double need = known_number(each_die.parts[1]);
        dice.sum = &sum;
        if (faces.op == Op::dice)
            return throw_count(faces.dice, dice, each_die.relation, settled(need - rest), *throwing_.chance);
        const double added = rest + sum.total();
        if (trace_ != nullptr)
            trace_->note =
                fmt::format("dice of {}{} {} {}", faces.key.text,
                            added == 0 ? "" : fmt::format(" {}{}", added > 0 ? "+" : "", spoken_value(added)),
                            sign_of(each_die.relation), spoken_value(need));
        return count_in(env_.pool(faces.variable), each_die.relation, settled(need - added));
    }

    Value extreme_face(const Expression& part) {
        const Expression& faces = part.parts[0];
        const Pool::End end = part.op == Op::highest ? Pool::End::highest : Pool::End::lowest;
        return faces.op == Op::dice ? thrown(faces).at(end) : env_.pool(faces.variable).at(end);
    }

    // A field that names no unit is "none".
    static std::string_view word_of(const Value& text) {
        return text.symbol().empty() ? "none" : text.symbol().view();
    }

    Value comparison(const Expression& part) {
        // What a throw needs is worked out first, so that the players can be told.
        const bool aimed = part.parts[0].single_throw() != nullptr && !part.parts[1].has_dice;
        const Value need = aimed ? value(part.parts[1]) : Value{};
        const Value left =
            value(part.parts[0], need.is_number() ? aim_for(part.relation, need.number()) : Aim{});
        const Value right = aimed ? need : value(part.parts[1]);
        const bool unequal = part.relation == Relation::unequal;
        if (left.is_none() || right.is_none()) return unequal && env_.nothing_differs;
        if ((left.is_text() || right.is_text()) && (unequal || part.relation == Relation::equal))
            return unequal != (left.is_text() && right.is_text() &&
                               (part.exact ? left == right : same_name(word_of(left), word_of(right))));
        const double against = as_number(part.parts[1], right);  // first, so an error names the right side
        return satisfies(part.relation, compared(as_number(part.parts[0], left), against));
    }

    // Folds one more part into a sum, product, min or max.
    double combined(Op op, double so_far, const Expression& part) {
        const double next = number(part);
        if (op == Op::sum) return settled(part.inverted ? so_far - next : so_far + next);
        if (op != Op::product) return std::isnan(next) || (op == Op::min) == (next < so_far) ? next : so_far;
        if (part.inverted && next == 0)
            fault(part, "it divides by zero, since {} is 0", source_.text_of(part));
        return as_number(part, as_value(part, part.inverted ? so_far / next : so_far * next));
    }

    Value numbers(const Expression& part) {
        const bool extreme = part.op == Op::min || part.op == Op::max;
        double result = extreme ? number(part.parts[0]) : (part.op == Op::product ? 1 : 0);
        for (const Expression& each : std::span(part.parts).subspan(extreme ? 1 : 0))
            result = combined(part.op, result, each);
        return as_value(part, result);
    }

    std::vector<Member> members(const Expression& list) {
        if (list.op == Op::units) return env_.units(list.key);
        if (list.op == Op::variable && !env_.variable(list.variable).value.is_text())
            return env_.variable(list.variable).units;
        // A word that names units, such as a unit's side.
        return env_.units(Key(work_out(list, {}).text()));
    }

    Value each_unit(const Expression& part) {
        const bool testing = part.gather == Op::any_of || part.gather == Op::all_of;
        std::optional<double> result;
        for (const Member& unit : members(part.parts[1])) {
            env_.take_steps(1);
            ++rounds_;
            env_.variable(part.variable).units.assign(1, unit);
            const bool decided = testing && holds(part.parts[0]) == (part.gather == Op::any_of);
            if (!testing)
                result = result ? combined(part.gather, *result, part.parts[0]) : number(part.parts[0]);
            if (trace_ != nullptr) trace_->parts.back().unit = unit.id;
            if (decided) return part.gather == Op::any_of;
        }
        return testing ? Value(part.gather == Op::all_of) : as_value(part, result.value_or(0));
    }

    std::size_t place_in(const Chart& chart, const Headings& headings, const Expression& index) {
        if (index.op == Op::shift) {
            const std::size_t from = place_in(chart, headings, index.parts[0]);
            const double by = known_number(index.parts[1]);
            if (by != std::floor(by))
                fault(index.parts[1], "it cannot shift by {}; round that with floor or ceil",
                      spoken_value(by));
            const std::size_t to = headings.shifted(from, static_cast<std::int64_t>(by));
            if (trace_ != nullptr && to != from)
                trace_->note += fmt::format(", shifted from {}", headings[from]);
            return to;
        }
        const Value wanted = value(index);
        if (wanted.is_none()) fault(index, "{} has no value now", source_.text_of(index));
        const bool reads_zero = index.face_marked_zero > 0 && wanted == Value(index.face_marked_zero);
        const auto place = headings.find(reads_zero ? Value(0) : wanted);
        if (!place && wanted.is_number() && headings.has_bands())
            fault(index, "{} falls between two headings of the chart {}; {}", spoken_value(wanted),
                  chart.name, chart.gap_advice());
        if (!place)
            fault(index, "the chart {} has no {} for {}; add one", chart.name,
                  &headings == &chart.rows ? "row" : "column", wanted.text());
        return *place;
    }

    Value cell(const Expression& part) {
        const Chart& chart = *part.chart;
        const std::size_t row = place_in(chart, chart.rows, part.parts[0]);
        const std::size_t column = part.parts.size() > 1 ? place_in(chart, chart.columns, part.parts[1]) : 0;
        const auto dice =
            part.throws_cells ? chart.dice.find((row * chart.width()) + column) : chart.dice.end();
        if (trace_ != nullptr) {
            trace_->note.insert(0, part.parts.size() > 1
                                       ? fmt::format("{}, {}", chart.rows[row], chart.columns[column])
                                       : chart.rows[row].str());
            if (dice != chart.dice.end()) trace_->note += ": " + chart.at(row, column).text();
        }
        if (dice == chart.dice.end()) return chart.at(row, column);
        Throwing unaimed = throwing_;
        unaimed.aim = {};
        return tidied(amount_of(dice->second->formula().value(env_, unaimed)));
    }

    Value band(const Expression& part) {
        const Chart& chart = *part.parts[0].chart;
        const std::size_t row = place_in(chart, chart.rows, part.parts[0].parts[0]);
        // A range that was typed as a band's name reads that column.
        const Value range = value(part.parts[1]);
        const auto named = range.is_text() ? chart.columns.find(range) : std::nullopt;
        if (range.is_none()) fault(part.parts[1], "{} has no value now", source_.text_of(part.parts[1]));
        const double distance = named ? 0 : as_number(part.parts[1], range);
        // An empty cell is a band that the row does not have.
        std::size_t furthest = 0;
        for (std::size_t column = 0; column < chart.width(); ++column) {
            const double reach = chart.at(row, column).number();
            if (reach > chart.at(row, furthest).number()) furthest = column;
            if (reach == 0 || compared(reach, distance) < 0 || named.value_or(column) != column) continue;
            if (trace_ != nullptr)
                trace_->note = fmt::format("{}, up to {}", chart.rows[row], spoken_value(reach));
            return chart.columns[column];
        }
        const Expression& heading = part.parts[0].parts[0];
        const std::vector<Member> units =
            heading.op == Op::field ? env_.variable(heading.variable).units : std::vector<Member>{};
        env_.out_of_range(fmt::format("{} is out of range: {} reaches {}", spoken_value(range),
                                      chart.rows[row], spoken_value(chart.at(row, furthest))),
                          units.empty() ? UnitId{} : units.front().id);
        if (trace_ != nullptr) trace_->note = fmt::format("{}, out of range", chart.rows[row]);
        return chart.columns[furthest];
    }

    [[nodiscard]] Value of_last(const Expression& part) const {
        if (part.key.path[1].view() == "skipped") return env_.last_skipped;
        if (!env_.last) return {};
        try {
            const Value found = env_.last->at_path(part.key.text.substr(part.key.text.find('.') + 1)).value();
            if (found.is_none()) bad_input("{} is not one value; name a key inside it", part.key.text);
            return as_one_value(found);
        } catch (const Error& error) {
            fault(part, "{}", error.what());
        }
    }

    Value of_variable(const Expression& part) {
        const Environment::Variable& held = env_.variable(part.variable);
        if (part.op == Op::field && !held.value.is_none())
            fault(part, "{} is {}, which is not a unit", part.key.path[0], held.value.text());
        if (held.units.empty()) return part.op == Op::variable ? held.value : Value{};
        if (part.slot) return env_.field(held.units.front(), *part.slot);
        if (part.op == Op::variable || part.key.path[1].view() == "id") return held.units.front().id;
        return env_.circumstance(held.units.front(), part.key.path[1]);
    }

    Value work_out(const Expression& part, Aim aim) {
        if (part.has_dice && throwing_.itemised && part.single_throw() != nullptr)
            return single_throw(part, aim);
        const auto part_holds = [&](const Expression& each) { return holds(each); };
        switch (part.op) {
            case Op::constant:
                return part.value;
            case Op::key:
                return env_.key(part.key);
            case Op::last:
                return of_last(part);
            case Op::variable:
            case Op::field:
                return of_variable(part);
            case Op::modifiers:
                return modifiers_of(part).total();
            case Op::dice:
                return throw_total(part.dice, throw_of(part), *throwing_.chance);
            case Op::brackets:
                return value(part.parts[0]);
            case Op::compare:
                return comparison(part);
            case Op::all_of:
                return std::ranges::all_of(part.parts, part_holds);
            case Op::any_of:
                return std::ranges::any_of(part.parts, part_holds);
            case Op::negation:
                return !holds(part.parts[0]);
            case Op::choice:
                return value(part.parts[holds(part.parts[0]) ? 1 : 2]);
            case Op::floor:
                return as_value(part, std::floor(number(part.parts[0])));
            case Op::ceil:
                return as_value(part, std::ceil(number(part.parts[0])));
            case Op::round:
                return as_value(part, nearest_whole(number(part.parts[0])));
            case Op::abs:
                return as_value(part, std::abs(number(part.parts[0])));
            case Op::count:
                return count(part.parts[0]);
            case Op::highest:
            case Op::lowest:
                return extreme_face(part);
            case Op::cell:
                return cell(part);
            case Op::band:
                return band(part);
            case Op::each:
                return each_unit(part);
            default:
                return numbers(part);
        }
    }

    const Syntax& source_;
    Environment& env_;
    const Throwing& throwing_;
    Trace* trace_;
    std::int64_t rounds_ = 0;  // iterations of loops over units
};

}  // namespace

Formula::Formula(Syntax syntax, Names& names, Wanted wanted) : type_(check_formula(syntax, names, wanted)) {
    syntax_ = std::make_shared<const Syntax>(std::move(syntax));
    root().walk([&](const Expression&) { ++size_; });
}

Formula Formula::stand_in() {
    Names none;
    Formula formula(parse_formula("0"), none, Wanted::value);
    formula.type_ = {Type::Is::anything};
    return formula;
}

bool Formula::mentions(std::size_t variable) const {
    using Op = Expression::Op;
    return mentions(variable, Op::variable) || mentions(variable, Op::field) || mentions(variable, Op::pool);
}

bool Formula::mentions(std::size_t variable, Expression::Op how) const {
    bool found = false;
    root().walk(
        [&](const Expression& part) { found = found || (part.op == how && part.variable == variable); });
    return found;
}

Pool Formula::pool(Environment& env, const Throwing& throwing) const {
    return Evaluator(*syntax_, env, throwing, nullptr).thrown(root());
}

Value Formula::value(Environment& env, const Throwing& throwing, Trace* trace) const {
    constexpr std::int64_t parts_a_step = 16;
    Trace outer;
    Evaluator evaluator(*syntax_, env, throwing, trace != nullptr ? &outer : nullptr);
    const Value result = evaluator.value(root(), throwing.aim);
    const std::int64_t work = size_ * (1 + evaluator.rounds()) / parts_a_step;
    env.take_steps(work / parts_a_step);
    if (throwing.chance != nullptr) throwing.chance->spend(work);
    if (trace != nullptr) *trace = std::move(outer.parts.front());
    return type_.is == Type::Is::test && result.is_number() ? Value(result.number() != 0) : result;
}

Value Formula::value_of(const Expression& part, Environment& env) const {
    return Evaluator(*syntax_, env, {}, nullptr).value(part);
}

bool Formula::holds(Environment& env) const {
    const Value result = value(env);
    if (result.is_text())
        syntax_->fail_at(0, fmt::format("it is '{}' this time, where a test is needed", result.text()));
    return amount_of(result) != 0;
}

}  // namespace referee
