#include "rulekit/acting.h"

#include "rulekit/debts.h"

namespace referee {
namespace {

void object_to_friends(Context& c, const Cast& cast) {
    for (const Party& attacker : cast[0]) {
        if (find_by(cast[1], attacker.roster, &Party::roster) != nullptr) {
            c.refuse("{} cannot attack itself", attacker.id());
        } else if (const Party* ally =
                       c.quick() ? nullptr : find_by(cast[1], attacker.side(), &Party::side)) {
            c.forbid("{} and {} are both on side {}", attacker.id(), ally->id(), ally->side());
        }
    }
}

}  // namespace

bool act(Context& c, const Cast& cast, bool one_of_several, FunctionRef<void()> deed) {
    return act(c, cast, one_of_several, c.given.command->additions.get(), deed);
}

bool act(Context& c, const Cast& cast, bool one_of_several, const Additions* additions,
         FunctionRef<void()> deed) {
    // A house file's lines for an earlier unit of the list may have taken this unit off the roster.
    if (c.refused() || (one_of_several && c.battle().unit(cast[0].front().id()) != cast[0].front().roster))
        return false;
    for (Objection& objection : additions != nullptr ? additions->forbids(c, cast) : Objections{}) {
        if (one_of_several && !c.given.force) {
            c.pass_over(cast[0].front().id(), std::move(objection));
            return false;
        }
        c.object(std::move(objection));
    }
    const Command& command = *c.given.command;
    if (command.attack != Attack::none) object_to_friends(c, cast);
    // A house file's ruling may have a group fire together, where the ruling that it replaces takes one unit.
    const bool one_by_one = command.users_own && command.attack != Attack::melee;
    for (std::size_t i = 0; command.objects != nullptr && i < (one_by_one ? cast[0].size() : 1); ++i)
        command.objects(c, {one_by_one ? cast[0].subspan(i, 1) : cast[0], cast[1], cast[2]});
    for (const Party& party : cast[0]) c.units.object_to(party, c.units.overdrawn(party));
    c.note_act();
    if (c.stopped()) return true;

    if (c.simulation() != nullptr && command.attack != Attack::none) {
        for (const Party& party : cast[0]) c.simulation()->attackers.push_back(party.id());
    }
    // Pay debts first, so that the deed or a house file's clause can make the same command owed again.
    for (const Party& party : cast[0]) pay_debts(c.battle(), *c.given.command, party.id());
    const auto carry_through = [&] {
        if (additions == nullptr) return deed();
        const Keys keys = c.result.noting(deed);
        if (!c.stopped() && !c.forecasting()) additions->follow(c, cast, keys);
    };
    one_of_several ? c.result.under(cast[0].front().id(), carry_through) : carry_through();
    return true;
}

Rule as_one_act(void (*rule)(Context&)) {
    return [rule](Context& c) { act(c, {}, [&] { rule(c); }); };
}

void spend(Battle& battle, const Unit& unit, const Allowance& allowance) {
    const Value used = unit.at(allowance.used());
    battle.set(
        unit, allowance.used(),
        used.is_flag() ? Value(true) : Value(std::min<std::int64_t>(used.integer() + 1, limits::tally)));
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
        if (is_on_table(unit) && (owes(unit) || (has_debt(c.battle(), *c.given.command, id_of(unit)) &&
                                                 !barred(c.units.party(unit)))))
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

void rally_each(Context& c, Slot state, Barred barred,
                FunctionRef<std::optional<Rallied>(const Party&)> attempt) {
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
