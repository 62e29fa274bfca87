#include "rules/africa/combat.h"

namespace referee::africa {
namespace {

const Circumstance losses{"losses"}, leader_lost{"leader-lost"}, made_kill{"made-kill"},
    plane_crashed{"plane-crashed"}, earlier_checks{"checks"};

const RuleStep need_step{"need", "the highest roll that passes"};

// The stands killed this turn, and which commands owe morale checks for them.
class Casualties {
public:
    Casualties(const Charts& charts, const Battle& battle) : charts_(charts), battle_(battle) {
        for (const Unit& unit : battle.units()) {
            if (killed_this_turn(unit)) dead_.push_back(&unit);
        }
    }

    [[nodiscard]] bool leader_of(const Unit& unit) const {
        return find_by(dead_, unit[stand.leader], &Unit::id) != nullptr;
    }

    [[nodiscard]] int in_command_of(const Unit& unit) const {
        return static_cast<int>(std::ranges::count_if(dead_, [&](const Unit* dead) {
            if ((*dead)[stand.leader] != unit[stand.leader]) return false;
            return !unit[stand.leader].empty() ||
                   ((*dead)[stand.side] == unit[stand.side] && charts_.arm(*dead) != Arm::leader);
        }));
    }

    [[nodiscard]] bool empty_vehicle(const Unit& unit) const {
        return unit[stand.weapon] == unarmed && charts_.arm(unit) == Arm::vehicle &&
               std::ranges::none_of(battle_.units(), [&](const Unit& other) {
                   return other[stand.aboard] == id_of(unit) && !is_out(other) && is_on_table(other);
               });
    }

    [[nodiscard]] bool shake(const Unit& unit) const {
        return !dead_.empty() && unit[stand.state] == ok && !unit[stand.checked] && !unit[stand.away] &&
               charts_.arm(unit) != Arm::leader && (leader_of(unit) || in_command_of(unit) > 0) &&
               !empty_vehicle(unit);
    }

private:
    const Charts& charts_;
    const Battle& battle_;
    std::vector<const Unit*> dead_;
};

bool lost_a_plane(const Battle& battle, SideId side) {
    return std::ranges::any_of(battle.all(mission), [&](const Record& request) {
        return request[mission.outcome] == crash && request[mission.landed] == battle.turn() &&
               request[mission.side] == side;
    });
}

void take_flight(Context& c, const Unit& unit) {
    Battle& battle = c.battle();
    battle.set(unit, stand.state, fleeing);
    battle.set(unit, stand.order, no_order);
    battle.set(unit, stand.static_order, {});
    const Unit* leader = battle.unit(unit[stand.leader]);
    if (leader == nullptr || (*leader)[stand.type] != lieutenant || (*leader)[stand.state] != ok ||
        !is_on_table(*leader))
        return;
    const auto still_his = [&](const Unit& other) {
        return other[stand.leader] == id_of(*leader) && other[stand.state] == ok;
    };
    if (std::ranges::any_of(battle.units(), still_his)) return;
    c.aloud.say("That was his last unit, so {} flees with it.", id_of(*leader));
    take_flight(c, *leader);
}

Bars has_checked(const Context& /*context*/, const Party& party) {
    return Bars().untimely((*party.roster)[stand.checked], "has already checked morale this turn");
}
const Allowance one_morale_check{[] { return stand.checked.slot; }, has_checked};

void check_morale(Context& c, Party party, const Casualties& casualties) {
    static const Symbol base{"base"};
    const Charts& charts = charts_of(c);
    party.suppose(losses, casualties.in_command_of(party.seen));
    party.suppose(earlier_checks, party[stand.checks]);
    if (casualties.leader_of(party.seen)) party.suppose(leader_lost);
    if (party[stand.made_kill]) party.suppose(made_kill);
    if (lost_a_plane(c.battle(), party.side())) party.suppose(plane_crashed);
    Sum need{unit_side, term(base, charts.morale.base)};
    charts.morale.modifiers.add_to(need, party, Role::unit);
    need.add(own_modifier(party.own));
    need_step(need, party);

    c.aloud.heading("{} checks morale", c.aloud.introduce(party));
    c.aloud.show("need", need, party.id());
    c.result.put("need", need.total());
    const auto test = c.resolve(party.id(), [&](Chance& chance) {
        return take_test(chance, {.purpose = "morale",
                                  .die = charts.morale.dice().die,
                                  .count = charts.morale.dice().count,
                                  .by = party.thrower(),
                                  .aim = {Aim::Kind::at_most, need.total()}});
    });
    if (!test) return;

    spend(c.battle(), *party.roster, one_morale_check);
    c.battle().set(*party.roster, stand.checks, party[stand.checks] + 1);
    if (test->passed) return c.aloud.say("{} passes.", party.id());
    c.aloud.say("{} fails: turn it about. It flees until it leaves the table.", party.id());
    take_flight(c, *party.roster);
}

Bars never_checks(const Party& party) {
    return Bars()
        .impossible(is_out(party.seen) || is_out(*party.roster), "is out of the battle")
        .forbidden(charts_of(*party.context).arm(party.seen) == Arm::leader,
                   "is a leader, and leaders never check morale")
        .with(unable_to_act(party));
}

void morale(Context& c) {
    const Casualties casualties(charts_of(c), c.battle());
    const auto exempt = [&](const Party& party) {
        return never_checks(party).forbidden(
            c.given.is_list(operand::unit) && casualties.empty_vehicle(party.seen),
            "is an empty, unarmed vehicle");
    };
    each_named_or_owing(
        c, exempt, [&](const Unit& unit) { return casualties.shake(unit); },
        [&](const Party& party) { check_morale(c, party, casualties); });
}

}  // namespace

void add_owed_morale(const Game& game, const Battle& battle, std::vector<Owed>& owed) {
    const Casualties casualties(charts_of(game), battle);
    for (const Unit& unit : battle.units()) {
        if (!casualties.shake(unit)) continue;
        owed.push_back({game.action("morale").of(unit),
                        casualties.leader_of(unit) ? "leader killed" : "a loss in the command", &unit,
                        [](Battle& its, const Record& of) { its.set(of, stand.checked, true); }});
    }
}

std::vector<Command> morale_commands() {
    return {{.name = "morale",
             .summary = "check morale; with no unit, for all who owe a check",
             .example = "morale blue2,leader-present",
             .topic = Topic::morale,
             .parameters = {maybe(several(operand::unit))},
             .chart = "morale",
             .phases = {morale_phase},
             .allowance = &one_morale_check,
             .bars = {never_checks},
             .steps = {&need_step},
             .gives = {"need", "roll", ResultKey::flag("passed")},
             .odds = "roll passed",
             .run = morale}};
}

}  // namespace referee::africa
