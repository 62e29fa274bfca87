#include "formula/arithmetic.h"
#include "formula/formula.h"

namespace referee {
namespace {

class Explainer {
public:
    explicit Explainer(const Syntax& source) : source_(source) {}

    // The whole of a step, whose value is shown beside it.
    [[nodiscard]] std::string whole(const Trace& trace) const {
        const Expression& part = *trace.part;
        if (part.op == Op::cell) return fmt::format("{} at {}", part.chart->name, trace.note);
        if (part.op == Op::band) return fmt::format("{} at {}", part.parts[0].chart->name, trace.note);
        if (part.op == Op::each) return by_unit(trace, "\n");
        if (part.op == Op::choice) return chosen(trace);
        if (is_name(part) || part.op == Op::constant) return std::string(source_.text_of(part));
        return within(trace);
    }

private:
    using Op = Expression::Op;

    static bool is_name(const Expression& part) {
        return part.op == Op::key || part.op == Op::variable || part.op == Op::field;
    }

    [[nodiscard]] std::string by_unit(const Trace& trace, std::string_view between) const {
        constexpr std::size_t most_shown = 12;
        const auto shown = std::span(trace.parts).first(std::min(trace.parts.size(), most_shown));
        Strings parts =
            each(shown, [&](const Trace& one) { return fmt::format("{}: {}", one.unit, within(one)); });
        if (trace.parts.size() > most_shown)
            parts.push_back(fmt::format("and {} more", trace.parts.size() - most_shown));
        return parts.empty() ? "no units" : join(parts, between);
    }

    [[nodiscard]] std::string chosen(const Trace& trace) const {
        const Trace& test = trace.parts[0];
        const std::string why = within(test);
        const bool says_so = amount_of(test.value) != 0 || is_name(*test.part);
        return fmt::format(
            "{}, as {}{}",
            trace.parts[1].part->op == Op::choice ? chosen(trace.parts[1]) : within(trace.parts[1]), why,
            says_so ? "" : " is not so");
    }

    static std::string named(const Trace& trace) {
        const Symbol name = trace.part->key.path.back();
        if (trace.value.is_none()) return fmt::format("no {}", name);
        if (trace.value.is_flag()) return fmt::format("{}{}", trace.value.flag() ? "" : "not ", name);
        return trace.value.is_text() ? trace.value.text()
                                     : fmt::format("{} {}", spoken_value(trace.value), name);
    }

    // The user's own text, with each part that was worked out in its place.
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
        // Dice have a row of their own.
        if (part.op == Op::dice || part.op == Op::count || part.single_throw() != nullptr)
            return fmt::format("{} thrown{}{}", value, trace.note.empty() ? "" : " ", trace.note);
        if (part.op == Op::negation && is_name(part.parts[0])) return named(trace.parts[0]);
        switch (part.op) {
            case Op::modifiers:
                return value + " modifiers";
            case Op::cell:
                return fmt::format("{} ({} at {})", value, part.chart->name, trace.note);
            case Op::band:
                return value;
            case Op::choice:
                return fmt::format("({})", chosen(trace));
            case Op::each:
                return fmt::format("{} ({})", value, by_unit(trace, "; "));
            default:
                return with_parts(trace);
        }
    }

    const Syntax& source_;
};

}  // namespace

std::string Formula::working(const Trace& trace) const {
    return Explainer(*syntax_).whole(trace);
}

}  // namespace referee
