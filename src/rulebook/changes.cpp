#include "rulebook/changes.h"

#include <cmath>

#include "commands/nested.h"
#include "formula/arithmetic.h"
#include "rulebook/scene.h"

namespace referee {
namespace {

// Whether a formula is a variable plus an amount that does not depend on that variable.
bool only_adds_to(std::size_t variable, const Expression& part) {
    using Op = Expression::Op;
    const auto uses = [&](const Expression& inner) {
        bool found = false;
        inner.walk([&](const Expression& each) {
            found = found || (each.op == Op::variable && each.variable == variable);
        });
        return found;
    };
    if (part.op == Op::choice)
        return !uses(part.parts[0]) && only_adds_to(variable, part.parts[1]) &&
               only_adds_to(variable, part.parts[2]);
    if (part.op != Op::sum && part.op != Op::brackets) return part.op == Op::variable && uses(part);
    const Expression* term = find_by(part.parts, true, uses);
    return std::ranges::count_if(part.parts, uses) == 1 && !term->inverted && only_adds_to(variable, *term);
}

class ChangedStep {
public:
    // `variables` has one for each step that the formula may read, with its own step last.
    using Variables = std::vector<std::pair<const RuleStep*, std::size_t>>;
    ChangedStep(Formula formula, Layout layout, Variables variables)
        : formula_(std::move(formula)), layout_(std::move(layout)), variables_(std::move(variables)) {
        std::erase_if(layout_.units,
                      [&](const Layout::Units& units) { return !formula_.mentions(units.variable); });
        std::erase_if(layout_.operands,
                      [&](const Layout::Given& operand) { return !formula_.mentions(operand.variable); });
    }

    double operator()(Context& c, const Cast& cast, double built_in, std::string* working) const {
        Scene scene(c, layout_, cast, Scene::Moment::as_seen);
        for (const auto& [step, variable] : variables_)
            scene.variable(variable).value =
                step == variables_.back().first ? built_in : group_for(c.steps_taken, step);
        Trace trace;
        double value = 0;
        // Odds take the step again for each outcome, and the limit is for one.
        const std::int64_t steps_before = c.steps();
        blaming(c,
                [&] { value = checked(formula_.value(scene, {}, working != nullptr ? &trace : nullptr)); });
        c.steps() = steps_before;
        if (working != nullptr) *working = join(formula_.working(trace), "; ");
        return value;
    }

private:
    [[nodiscard]] double checked(const Value& value) const {
        const RuleStep& step = *variables_.back().first;
        const auto fault = [&](std::string_view why) {
            formula_.syntax().fail_at(
                0, fmt::format("it comes to {}, but the step {} {}",
                               value.is_none() ? "nothing" : spoken_value(value), step.name, why));
        };
        if (value.is_none() || value.is_text()) fault("must be a number");
        const double number = amount_of(value);
        if (const double parts = number * (step.halves ? 2 : 1); parts != std::floor(parts))
            fault(fmt::format("must be a whole number{}; round it with floor or ceil",
                              step.halves ? " or a half" : ""));
        if (number < static_cast<double>(step.bounds.least))
            fault(fmt::format("cannot be less than {0}; put max(..., {0}) round it", step.bounds.least));
        if (number > static_cast<double>(step.bounds.most))
            fault(fmt::format("cannot be more than {}", step.bounds.most));
        return number;
    }

    Formula formula_;
    Layout layout_;
    Variables variables_;
};

void read_change(const Section& cell, const RuleStep& step, const Command& row, RulingNames& names,
                 Rulebook& book) {
    names.declare_built_in_operands(row);
    names.no_dice_advice = "a changed step works with the ruling's own dice; for others, replace the ruling";
    ChangedStep::Variables variables;
    for (const RuleStep* earlier : row.steps) {
        variables.emplace_back(earlier, names.declare(earlier->name, {}));
        if (earlier == &step) break;
    }
    const std::vector<Written> texts = cell.texts();
    if (texts.size() != 1)
        return cell.problem(fmt::format(R"(it must be one formula, such as "{} + 1")", step.name));
    if (auto formula = names.read(texts.front(), Formula::Wanted::number, cell.problems())) {
        const bool only_adds = only_adds_to(variables.back().second, formula->root());
        book.changes.push_back(
            {&step, only_adds, ChangedStep(std::move(*formula), names.layout, std::move(variables))});
    }
}

}  // namespace

void read_changes(const Section& changes, const Command& row, const Game& game, Vocabulary& vocabulary,
                  Rulebook& book) {
    const Strings steps = each(row.steps, &RuleStep::name);
    if (changes.has_value())
        changes.problem(R"(name the step that it changes, as in: change.dice = "dice - 1")");
    for (const Section& cell : changes.rows()) {
        if (const auto found = matches(cell.name().view(), steps, Match::exact); !found.empty()) {
            RulingNames names(game, book.assumptions);
            read_change(cell, *row.steps[found.front()], row, names, book);
            names.offer_words(row.chart, vocabulary);
            continue;
        }
        cell.pass_over();
        cell.problems().add(
            cell.place(),
            fmt::format("{} has no step '{}'{}", row.plain_name(), cell.name(),
                        steps.empty() ? ", nor any other; add a forbid or a then, or replace the ruling"
                                      : suggest(cell.name().view(), steps)));
    }
}

}  // namespace referee
