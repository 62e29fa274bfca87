#include "rulekit/acting.h"

namespace referee {

void act_as(Context& c, const Party& party, bool one_of_several, Act act) {
    if (c.refusal()) return;
    if (!one_of_several) return act(party);
    c.result.under(party.id(), [&] { act(party); });
}

void each_able(Context& c, const Units& operand, Barred barred, Act act) {
    for (const Party& party : c.units.able(operand, barred)) act_as(c, party, c.given.is_list(operand), act);
}

void each_named_or_owing(Context& c, Barred barred, FunctionRef<bool(const Unit&)> owes, Act act) {
    c.units.require_if_quick(operand::unit);
    if (c.given.has(operand::unit)) return each_able(c, operand::unit, barred, act);
    std::vector<Party> owing;
    for (const Unit& unit : c.battle().units()) {
        if (owes(unit)) owing.push_back(c.units.party(unit));
    }
    if (owing.empty()) c.aloud.heading("Nobody owes a {} check", c.given.command->name);
    for (const Party& party : owing) act_as(c, party, owing.size() > 1, act);
}

std::optional<Party> target_for(Context& c, const Party& actor, const Units& actors, const Units& targets,
                                Barred no_target) {
    if (!c.given[pair_off]) return c.units.first(targets, no_target);
    const std::vector<const Unit*> named = c.given.argument(actors).units(c.battle());
    return c.units.first(targets, no_target,
                         static_cast<std::size_t>(std::ranges::find(named, actor.roster) - named.begin()));
}

void each_against(Context& c, const Units& actors, Barred barred, const Units& targets, Barred no_target,
                  FunctionRef<void(const Party& actor, const Party& target)> act) {
    each_able(c, actors, barred, [&](const Party& actor) {
        if (const auto target = target_for(c, actor, actors, targets, no_target)) act(actor, *target);
    });
}

bool when_a_list(const Battle& /*battle*/, const Request& given) {
    return given.arguments.front().is_list();
}

void rally_each(Context& c, Slot state, Barred out, Barred steady,
                FunctionRef<std::optional<Rallied>(const Party&)> attempt) {
    const auto barred = [&](const Party& party) {
        return out(party) || c.quick() ? out(party) : steady(party);
    };
    each_able(c, operand::unit, barred, [&](const Party& party) {
        c.aloud.heading("{} tries to rally", c.aloud.introduce(party));
        const auto rallied = attempt(party);
        if (!rallied) return;
        if (rallied->passed) c.battle().set(*party.roster, state, rallied->state);
        c.aloud.say("{} {} {}.", party.id(), rallied->passed ? "rallies, and is now" : "fails, and stays",
                    rallied->state);
    });
}

}  // namespace referee
