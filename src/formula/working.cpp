#include <array>

#include "formula/arithmetic.h"
#include "formula/formula.h"
#include "text/names.h"

namespace referee {
namespace {

class Explainer {
public:
    explicit Explainer(const Syntax& source) : source_(source) {}

    // The working of a whole step, without the step's value, which is shown beside it.
    [[nodiscard]] Strings whole(const Trace& trace) const {
        const Expression& part = *trace.part;
        if (part.op == Op::each) return by_unit(trace);
        if (part.op == Op::cell) return {fmt::format("{} at {}", part.chart->name, trace.note)};
        if (part.op == Op::band) return {fmt::format("{} at {}", part.parts[0].chart->name, trace.note)};
        if (part.op == Op::choice) return {chosen(trace)};
        if (part.op == Op::count && !part.has_dice) return {trace.note};
        if (is_name(part) || part.op == Op::constant) return {std::string(source_.text_of(part))};
        return {is_test(part) ? fact(trace) : within(trace)};
    }

private:
    using Op = Expression::Op;

    static bool is_name(const Expression& part) {
        return part.op == Op::key || part.op == Op::last || part.op == Op::variable || part.op == Op::field;
    }

    static bool is_test(const Expression& part) {
        return part.op == Op::compare || part.op == Op::all_of || part.op == Op::any_of ||
               part.op == Op::negation;
    }

    // Units with the same working share a line.
    [[nodiscard]] Strings by_unit(const Trace& trace) const {
        constexpr std::size_t most_named = 4;
        std::vector<std::pair<std::string, Strings>> alike;
        for (const Trace& one : trace.parts)
            group_for(alike, is_test(*one.part) ? fact(one) : within(one)).push_back(one.unit.str());
        Strings lines = each(alike, [](const auto& group) {
            const Strings runs = as_runs(group.second);
            const std::string who =
                runs.size() > most_named ? counted(std::ssize(group.second), "unit") : join(runs, ", ");
            return fmt::format("{}{}: {}", group.second.size() > 1 ? "each of " : "", who, group.first);
        });
        return lines.empty() ? Strings{"no units"} : lines;
    }

    [[nodiscard]] std::string chosen(const Trace& trace) const {
        const Trace& taken = trace.parts[1];
        return taken.part->op == Op::choice ? fmt::format("{} and {}", chosen(taken), fact(trace.parts[0]))
                                            : fmt::format("{}, as {}", within(taken), fact(trace.parts[0]));
    }

    // The true statement that a test found, whether it passed or failed: a failed a > b gives a <= b.
    [[nodiscard]] std::string fact(const Trace& trace) const {
        const Expression& part = *trace.part;
        if (part.op == Op::brackets || part.op == Op::negation) return fact(trace.parts[0]);
        if (part.op == Op::all_of || part.op == Op::any_of) {
            // One part decides a failed `and`, or an `or` that holds.
            const bool decided = trace.value.flag() == (part.op == Op::any_of);
            return decided ? fact(trace.parts.back())
                           : join(each(trace.parts, [&](const Trace& one) { return fact(one); }), " and ");
        }
        if (part.op != Op::compare) return within(trace);
        const Trace& left = *find_by(trace.parts, part.parts.data(), &Trace::part);
        const Trace& right = *find_by(trace.parts, &part.parts[1], &Trace::part);
        if (left.value.is_text() && right.part->op == Op::constant)
            return is_name(*left.part)
                       ? fmt::format("{} is {}", left.part->key.path.back(), left.value.text())
                       : "it is " + within(left);
        // In the order of `Relation`.

        constexpr std::array<std::string_view, 6> if_false{"!=", "=", ">=", ">", "<=", "<"};
        return fmt::format("{} {} {}", within(left),
                           trace.value.flag() ? sign_of(part.relation)
                                              : if_false.at(static_cast<std::size_t>(part.relation)),
                           within(right));
    }

    static std::string named(const Trace& trace) {
        const Symbol name = trace.part->key.path.back();
        if (trace.value.is_none()) return fmt::format("no {}", name);
        if (trace.value.is_flag()) return fmt::format("{}{}", trace.value.flag() ? "" : "not ", name);
        return trace.value.is_text() ? trace.value.text()
                                     : fmt::format("{} {}", spoken_value(trace.value), name);
    }

    // The user's own text, with each evaluated part replaced by its working.
    [[nodiscard]] std::string with_parts(const Trace& trace) const {
        std::string text;
        std::size_t done = trace.part->start;
        for (const Expression& part : trace.part->parts) {
            const Trace* worked = find_by(trace.parts, &part, &Trace::part);
            if (worked == nullptr) continue;
            text.append(source_.text, done, part.start - done).append(within(*worked));
            done = part.end;
        }
        return join(split_any(text.append(source_.text, done, trace.part->end - done), " \t\n"), " ");
    }

    [[nodiscard]] std::string within(const Trace& trace) const {
        const Expression& part = *trace.part;
        const std::string value = spoken_value(trace.value);
        if (is_name(part)) return named(trace);
        if (part.op == Op::count)
            return part.has_dice ? value + " passing" : fmt::format("{} ({})", value, trace.note);
        // Dice have a row of their own.
        if (part.op == Op::dice || part.single_throw() != nullptr)
            return fmt::format("{} thrown{}{}", value, trace.note.empty() ? "" : " ", trace.note);
        if (part.op == Op::negation && is_name(part.parts[0])) return named(trace.parts[0]);
        switch (part.op) {
            case Op::modifiers:
                return value + " modifiers";
            case Op::cell:
                return fmt::format("{} ({} at {})", value, part.chart->name, trace.note);
            case Op::band:
                return fmt::format("{} ({} at {})", value, part.parts[0].chart->name, trace.note);
            case Op::choice:
                return fmt::format("({})", chosen(trace));
            case Op::each:
                return fmt::format("{} ({})", value, join(by_unit(trace), "; "));
            default:
                return with_parts(trace);
        }
    }

    const Syntax& source_;
};

}  // namespace

Strings Formula::working(const Trace& trace) const {
    return Explainer(*syntax_).whole(trace);
}

}  // namespace referee
