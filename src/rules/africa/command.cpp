#include "rules/africa/combat.h"
#include "rules/africa/difficulty.h"

namespace referee::africa {
namespace {

const Units named_leaders{{.name = "leader", .optional = true, .many = true}};
const Units out_of_range{{.name = "--out", .about = "these units are beyond command range", .many = true}};

struct Control {
    bool functioning = false;
    int range = 0;
    bool by_radio = false;

    void report(Sink& sink) const {
        sink.put("functioning", functioning);
        sink.put("range", range);
        sink.put("radio", by_radio);
    }
};

// Returns the units affected.
Phrases set_control(Context& c, UnitId leader, bool controlled) {
    std::vector<UnitId> ids;
    for (const Unit& unit : c.battle().units()) {
        if (unit[stand.leader] != leader || is_out(unit) || !is_on_table(unit)) continue;
        c.battle().set(unit, stand.controlled, controlled);
        if (c.aloud) ids.push_back(id_of(unit));
    }
    return as_runs(ids);
}

Bars has_taken_command(const Context& /*context*/, const Party& party) {
    return Bars().untimely((*party.roster)[stand.checked], "has already been checked for command this turn");
}
const Allowance one_command_check{[] { return stand.checked.slot; }, has_taken_command};

void check_command(Context& c, const Party& leader) {
    const Charts& charts = charts_of(c);
    const RankRow& rank = *find_by(charts.command.ranks, leader[stand.type], &RankRow::id);
    Sum own{unit_side};
    own.add(own_modifier(leader.own));
    warn_if_dead(c, *leader.roster);
    c.aloud.heading("{} takes command", c.aloud.introduce(leader));
    const auto control = c.resolve(leader.id(), [&](Chance& chance) {
        if (rank.needs.given()) {
            const Throw dice{.purpose = "command",
                             .die = charts.command.die(),
                             .by = leader.thrower(),
                             .sum = &own,
                             .aim = at_least(rank.needs)};
            if (!take_test(chance, dice).passed) return Control{};
        }
        const bool by_radio =
            leader[stand.radio] && DifficultyCheck(charts, radio_task, &leader).resolve(chance).passed;
        const int range = rank.range();  // read first, since a ruling lists its house values as it reads them
        return Control{true, range * (by_radio ? charts.command.radio_multiplies() : 1), by_radio};
    });
    if (!control) return;

    spend(c.battle(), *leader.roster, one_command_check);
    const Phrases units = set_control(c, leader.id(), control->functioning);
    if (control->functioning) {
        c.aloud.say("Functioning: commands out to {}{}.",
                    sourced(fmt::format("{}\"", control->range), rank.range.source()),
                    control->by_radio ? " by radio" : "");
    } else {
        c.aloud.say("Not functioning.{}",
                    units.empty() ? "" : phrase(" Uncontrolled this turn: {}.", join(units, ", ")));
    }
}

std::vector<Party> leaders_to_check(Context& c) {
    const Charts& charts = charts_of(c);
    const auto no_leader = [&](const Party& party) {
        return Bars()
            .impossible(charts.arm(party.seen) != Arm::leader, "is not a leader")
            .with(unable_to_act(party));
    };
    const auto unchecked = [&](const Unit& unit) {
        return !unit[stand.checked] && !unit[stand.away] && !no_leader(Party(unit));
    };
    c.units.require_if_quick(named_leaders);
    const std::vector<Party> named = c.units.able(named_leaders, no_leader);
    std::vector<Party> in_roster_order;
    for (const Unit& unit : c.battle().units()) {
        if (const Party* party = find_by(named, &unit, &Party::roster)) in_roster_order.push_back(*party);
        if (!c.given.has(named_leaders) && unchecked(unit)) in_roster_order.push_back(c.units.party(unit));
    }
    return in_roster_order;
}

void command(Context& c) {
    const std::vector<Party> leaders = leaders_to_check(c);
    if (leaders.empty() && !c.given.has(out_of_range))
        c.aloud.heading("No leader is left to check this turn.");
    for (const Party& leader : leaders)
        act_as(c, leader, c.given.is_list(named_leaders),
               [&](const Party& party) { check_command(c, party); });
    const std::vector<Party> out = c.units.all(out_of_range);
    if (c.stopped()) return;
    for (const Unit& unit : c.battle().units()) {
        if (c.given.has(named_leaders) || charts_of(c).arm(unit) != Arm::leader ||
            (!unable_to_act(Party(unit)) && !unit[stand.away]))
            continue;
        const Phrases units = set_control(c, id_of(unit), false);
        if (!units.empty())
            c.aloud.say("{} is {}. Uncontrolled this turn: {}.", id_of(unit),
                        unit[stand.away] ? "away" : unit[stand.state].view(), join(units, ", "));
    }
    std::vector<UnitId> beyond;
    for (const Party& party : out) {
        c.battle().set(*party.roster, stand.controlled, false);
        beyond.push_back(party.id());
    }
    if (!beyond.empty())
        c.aloud.say("Out of range, and uncontrolled this turn: {}.", join(as_runs(beyond), ", "));
}

}  // namespace

std::vector<Command> command_commands() {
    return {{.name = "command",
             .summary = "see which leaders function this turn, and how far they command",
             .example = "command --out red3",
             .topic = Topic::command,
             .parameters = {named_leaders, out_of_range},
             .chart = "command",
             .phases = {command_phase},
             .allowance = &one_command_check,
             .gives = {ResultKey::flag("functioning"), "range", ResultKey::flag("radio")},
             .odds = "range functioning",
             .run = command}};
}

}  // namespace referee::africa
