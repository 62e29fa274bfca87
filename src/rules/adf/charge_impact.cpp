#include "rules/adf/front.h"
#include "scenario/specials.h"

namespace referee::adf {
namespace {

const Symbol neither{"none"};

struct Impact {
    int attacker_total = 0;
    int defender_total = 0;
    int won_by = 0;
    const OutcomeRow* row = nullptr;

    [[nodiscard]] int margin() const { return std::abs(won_by); }
    void report(Sink& sink) const {
        sink.put("attacker_total", attacker_total);
        sink.put("defender_total", defender_total);
        const Symbol winner = won_by > 0 ? attacker_side : defender_side;
        sink.put("winner", won_by == 0 ? neither : winner);
        sink.put("margin", margin());
        sink.put("outcome", row->id);
        sink.put("fall_back", row->falls_back() ? margin() : 0);
    }
};

// Rebuilds the groups of a declared charge, with the items typed at the declaration.
class Declared {
public:
    std::vector<Party> recall(Context& c, const std::vector<const Unit*>& group) {
        std::vector<Party> parties;
        for (const Unit* unit : group) {
            const Value said = (*unit)[regiment.charge_items];
            const bool same = !parties.empty() && (*parties.back().roster)[regiment.charge_items] == said;
            if (!same) {
                items_.emplace_back();
                for (const Value& item : said.items())
                    c.game().vocabulary().add_item(items_.back(), item.text(), {"mmp", Role::unit});
            }
            parties.push_back(c.units.party(*unit, items_.back()));
        }
        // Fire since the declaration may have left the chosen lead weaker than another of its group.
        const auto figures = [](const Party& party) { return party[regiment.figures]; };
        const int most = figures(*std::ranges::max_element(parties, {}, figures));
        for (Party& party : parties) {
            if (figures(party) < most)
                std::erase_if(party.said, [](const Said& said) { return said.word == lead; });
        }
        return parties;
    }

private:
    std::list<Items> items_;
};

void apply_impact(Context& c, const Front& attacker, const Front& defender, const Impact& impact) {
    for (const Party& party : attacker.units) {
        if ((*party.roster)[regiment.charge_place] == 0) use_action(c, party);
        leave_position(c, *party.roster);
    }
    for (const Party& party : defender.units) break_ambush(c, *party.roster);
    for (const Party& party : attacker.units) {
        const Unit& unit = *party.roster;
        if (!unit[regiment.charging]) continue;
        unit[regiment.charge_place] > 0 ? end_charge(c.battle(), unit[regiment.charge_number])
                                        : leave_charge(c.battle(), unit);
    }
    if (impact.won_by == 0) {
        c.aloud.say("A tie: the lines stay in contact.");
        for (const Front* front : {&attacker, &defender})
            suffer_outcome(c, *impact.row, 0, std::span(front->units).first(1));
    } else {
        c.aloud.say("The {} wins by {}: {}.", impact.won_by > 0 ? "attacker" : "defender", impact.margin(),
                    impact.row->id);
        suffer_outcome(c, *impact.row, impact.margin(), (impact.won_by > 0 ? defender : attacker).units);
    }
    note_attack(c, attacker.units.front(), defender.units.front(), Noise::none);
}

void meet(Context& c, const Front& attacker, const Front& defender) {
    const Charts& charts = charts_of(c);
    if (c.aloud) c.aloud.heading("{} charges {}", front_text(c, attacker), front_text(c, defender));
    c.aloud.show("attack MMP", attacker.mmp, attacker.units.front().id());
    c.aloud.show("defence MMP", defender.mmp, defender.units.front().id());
    c.result.put("attacker_mmp", attacker.mmp.total());
    c.result.put("defender_mmp", defender.mmp.total());
    const bool whole = charts.impact_compares().view() == "mmp";
    const auto compared = [&](const Sum& mmp) {
        return mmp.total() - (whole ? 0 : mmp.base.value_or(Term{}).value);
    };
    const int edge = compared(defender.mmp) - compared(attacker.mmp);

    const auto impact = c.resolve({}, [&](Chance& chance) {
        const auto total_of = [&](const Front& front, std::string_view purpose) {
            return chance.total({.purpose = purpose,
                                 .die = charts.impact_dice().die,
                                 .count = charts.impact_dice().count,
                                 .by = front.units.front().thrower(),
                                 .sum = &front.figures,
                                 .aim = aim_high});
        };
        Impact result;
        result.attacker_total = total_of(attacker, "attack");
        result.defender_total = total_of(defender, "defence");
        result.won_by = result.attacker_total - result.defender_total + edge;
        result.row = &charts.outcome(result.margin());
        return result;
    });
    if (!impact)
        return c.aloud.remark("The higher total wins, with {} to the attacker for the MMPs.",
                              fmt::format("{:+}", edge));
    c.aloud.show(
        "margin",
        fmt::format("{} - {}  {:+} for the MMPs", impact->attacker_total, impact->defender_total, edge),
        fmt::format("= {}", impact->won_by));
    apply_impact(c, attacker, defender, *impact);
}

// The first charge that can strike, or the one that the named attackers declared.
std::optional<DeclaredCharge> charge_to_finish(Context& c) {
    const std::vector<const Unit*> named = c.given.argument(attacking_group).units(c.battle());
    for (DeclaredCharge& charge : declared_charges(c.battle())) {
        const auto is_attacker = [&](const Unit* unit) { return contains(charge.attackers, unit); };
        if (charge.can_strike() && std::ranges::all_of(named, is_attacker)) return std::move(charge);
    }
    if (named.empty()) {
        c.refuse("no charge is under way; name the groups: charge-impact ATTACKERS DEFENDERS");
    } else {
        c.refuse("{} has declared no charge; name both groups: charge-impact ATTACKERS DEFENDERS",
                 named.front()->id());
    }
    return std::nullopt;
}

void charge_impact(Context& c) {
    const bool named = c.given.has(defending_group);
    if (!named && c.quick()) bad_input("name both groups, as in: charge-impact 9+8+8 6+6+6+6");
    if (!named && std::ranges::any_of(c.given.argument(attacking_group).mentions,
                                      [](const Mention& mention) { return !mention.items.spelled.empty(); }))
        bad_input("a declared charge keeps what was said of it; to say more, name both groups");
    const auto charge = named ? std::nullopt : charge_to_finish(c);
    if (!named && !charge) return;
    Declared declared;
    auto attackers =
        charge ? declared.recall(c, charge->attackers) : c.units.able(attacking_group, cannot_charge);
    auto defenders =
        charge ? declared.recall(c, charge->defenders) : c.units.able(defending_group, no_regiment);
    if (attackers.empty() || defenders.empty()) return;
    const Front attacker = form_front(c, std::move(attackers), attacker_side);
    const Front defender = form_front(c, std::move(defenders), defender_side);
    act(c, {attacker.units, defender.units}, [&] { meet(c, attacker, defender); });
}

void object_to_impact(Context& c, const Cast& cast) {
    object_to_groups(c, cast);
    for (const DeclaredCharge& charge : declared_charges(c.battle())) {
        const auto declared_it = [&](const Party& party) { return contains(charge.attackers, party.roster); };
        if (charge.can_strike() && std::ranges::none_of(cast[0], declared_it))
            object_to_joining(c, cast, charge);
    }
    for (const Party& party : cast[0]) {
        if (party[regiment.charge_place] == 0 || !owes_check(*party.roster)) continue;
        c.object({Gravity::untimely, "a morale check comes first",
                  fmt::format("{} owes a morale check for the fire that met its charge", party.id())},
                 fmt::format("to take that first, undo and type: morale {}", party.id()));
    }
}

// A charge that was declared has used its action already.
Bars out_of_actions_to_strike(const Context& c, const Party& party) {
    const Unit& unit = *party.roster;
    return unit[regiment.charging] && unit[regiment.charge_place] > 0 ? Bars()
                                                                      : an_action.overdrawn(c, party);
}

}  // namespace

std::vector<Command> charge_impact_commands() {
    static const Allowance an_action_unless_declared{an_action.used, out_of_actions_to_strike,
                                                     an_action.advice};
    return {{.name = "charge-impact",
             .summary = "the dice-down at contact; bare, it finishes a declared charge",
             .example = "charge-impact red1..3 blue1..4,hard",
             .topic = Topic::close_combat,
             .parameters = {maybe(attacking_group), maybe(defending_group)},
             .chart = "mmp",
             .attack = Attack::melee,
             .allowance = &an_action_unless_declared,
             .bars = {cannot_charge, no_regiment},
             .objects = object_to_impact,
             .gives = {"attacker_mmp", "defender_mmp", "attacker_total", "defender_total",
                       ResultKey::word("winner", {attacker_side, defender_side, neither}), "margin",
                       ResultKey::word("outcome"), "fall_back"},
             .odds = "winner outcome",
             .run = charge_impact}};
}

}  // namespace referee::adf
