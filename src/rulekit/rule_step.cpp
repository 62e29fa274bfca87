#include "rulekit/rule_step.h"

#include "rulekit/context.h"

namespace referee {
namespace {

const StepChange* change_to(const RuleStep& step, const Context& c) {
    return find_by(c.game().rulebook().changes, &step, &StepChange::step);
}

// Keeps a step's value for the changes to later steps.
double noted(const RuleStep& step, Context& c, double value) {
    if (!c.game().rulebook().changes.empty()) group_for(c.steps_taken, &step) = value;
    return value;
}

Cast cast_of(const Party& actor, const Party* other) {
    return {std::span(&actor, 1), std::span(other, other != nullptr ? 1 : 0)};
}

}  // namespace

bool RuleStep::is_changed(const Context& c) const {
    return change_to(*this, c) != nullptr;
}

double RuleStep::operator()(double built_in, const Party& actor, const Party* other) const {
    Context& c = *actor.context;
    const StepChange* change = change_to(*this, c);
    if (change == nullptr) return noted(*this, c, built_in);
    // Odds take a chance step many times, and in silence.
    const bool shown = c.aloud && !(by_chance && c.forecasting());
    std::string working;
    const double value = change->work_out(c, cast_of(actor, other), built_in, shown ? &working : nullptr);
    if (shown && value != built_in) {
        c.aloud.show_throws();
        c.aloud.show(name, std::move(working), phrase("= {}", sourced(Value(value).text(), Source::user)));
    }
    return noted(*this, c, value);
}

int RuleStep::operator()(int built_in, const Party& actor, const Party* other) const {
    return static_cast<int>((*this)(static_cast<double>(built_in), actor, other));
}

void RuleStep::operator()(Sum& sum, const Party& actor, const Party* other) const {
    static const Symbol changed{"house-rule"};
    Context& c = *actor.context;
    if (const StepChange* change = change_to(*this, c)) {
        const double value = change->work_out(c, cast_of(actor, other), sum.total(), nullptr);
        sum.add({changed, static_cast<int>(value) - sum.total(), Source::user});
    }
    noted(*this, c, sum.total());
}

int RuleStep::operator()(Chance& chance, Throw dice, const Party& actor, const Party* other) const {
    const StepChange* change = change_to(*this, *actor.context);
    if (change == nullptr || !change->only_adds) {
        if (change != nullptr) dice.hint = "then changed by the house rule";
        return (*this)(chance.total(dice), actor, other);
    }
    Sum sum = *dice.sum;
    (*this)(sum, actor, other);
    dice.sum = &sum;
    return static_cast<int>(noted(*this, *actor.context, chance.total(dice)));
}

}  // namespace referee
