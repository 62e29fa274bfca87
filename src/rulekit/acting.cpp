#include "rulekit/acting.h"

#include "rulekit/debts.h"

namespace referee {

void act(Context& c, const Cast& cast, bool one_of_several, FunctionRef<void()> deed) {
    act(c, cast, one_of_several, c.given.command->additions.get(), deed);
}

void act(Context& c, const Cast& cast, bool one_of_several, const Additions* additions,
         FunctionRef<void()> deed) {
    // What a house file had an earlier unit do may have taken this one off the roster.
    if (c.refusal() || (one_of_several && c.battle().unit(cast[0].front().id()) != cast[0].front().roster))
        return;
    if (auto refusal = additions != nullptr ? additions->forbids(c, cast) : std::nullopt) {
        if (one_of_several && !c.given.force) return c.pass_over(cast[0].front().id(), *refusal);
        c.object(std::move(*refusal));
        if (c.refusal()) return;
    }
    c.note_act();
    // First, so that what follows can make the same thing owed again.
    for (const Party& party : cast[0]) pay_debts(c.battle(), *c.given.command, party.id());
    const auto carry_through = [&] {
        if (additions == nullptr) return deed();
        const Keys keys = c.result.noting(deed);
        if (!c.refusal() && !c.forecasting()) additions->follow(c, cast, keys);
    };
    one_of_several ? c.result.under(cast[0].front().id(), carry_through) : carry_through();
}

Rule as_one_act(void (*rule)(Context&)) {
    return [rule](Context& c) {
        if (c.given.command->additions == nullptr) return rule(c);
        const Parameter* named = c.given.command->taking(Takes::units);
        const std::vector<Party> units =
            named != nullptr && !named->is_option() ? c.units.all(Units(*named)) : std::vector<Party>{};
        act(c, {units}, [&] { rule(c); });
    };
}

void act_as(Context& c, const Party& party, bool one_of_several, Act part, const Party* target) {
    act(c, {std::span(&party, 1), std::span(target, target != nullptr ? 1 : 0)}, one_of_several,
        [&] { part(party); });
}

void each_able(Context& c, const Units& operand, Barred barred, Act act) {
    for (const Party& party : c.units.able(operand, barred)) act_as(c, party, c.given.is_list(operand), act);
}

void each_named_or_owing(Context& c, Barred barred, FunctionRef<bool(const Unit&)> owes, Act act) {
    c.units.require_if_quick(operand::unit);
    if (c.given.has(operand::unit)) return each_able(c, operand::unit, barred, act);
    std::vector<Party> owing;
    for (const Unit& unit : c.battle().units()) {
        if (owes(unit) || (has_debt(c.battle(), *c.given.command, id_of(unit)) && !unit[any_unit.removed] &&
                           !barred(Party(unit))))
            owing.push_back(c.units.party(unit));
    }
    if (owing.empty()) c.aloud.heading("Nobody owes a {} check", c.given.command->name);
    for (const Party& party : owing) act_as(c, party, owing.size() > 1, act);
}

std::optional<Party> target_for(Context& c, const Party& actor, const Units& actors, const Units& targets,
                                Barred no_target) {
    if (!c.given.is_list(targets) || !c.given[pair_off]) return c.units.first(targets, no_target);
    return c.units.first(targets, no_target, c.units.place_among(actors, *actor.roster));
}

void each_against(Context& c, const Units& actors, Barred barred, const Units& targets, Barred no_target,
                  FunctionRef<void(const Party& actor, const Party& target)> act) {
    for (const Party& actor : c.units.able(actors, barred)) {
        if (const auto target = target_for(c, actor, actors, targets, no_target))
            act_as(c, actor, c.given.is_list(actors), [&](const Party&) { act(actor, *target); }, &*target);
    }
}

bool when_a_list(const Battle& /*battle*/, const Action& given) {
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
