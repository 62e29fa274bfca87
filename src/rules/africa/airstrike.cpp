#include "rules/africa/combat.h"
#include "rules/africa/missions.h"

namespace referee::africa {
namespace {

const Param<Takes::nothing> western_flag{{.name = "--western", .about = "use the table for Western forces"}};
const Param<Takes::nothing> on_target_flag{
    {.name = "--on-target", .about = "the strike was on target, so it kills with no roll"}};

struct Arrival {
    Strike outcome;
    Scatter scatter{};

    void report(Sink& sink) const {
        sink.put("outcome", outcome);
        sink.put("clock", scatter.clock);
        sink.put("scatter", scatter.inches);
    }
};

void request_aircraft(Context& c) {
    request_mission(c, air, {}, c.given[western_flag]);
}

void announce_arrival(Context& c, const Record* request, const Arrival& arrival) {
    if (arrival.outcome == crash)
        return c.aloud.say("The plane crashes. Its side has a morale penalty this turn.");
    if (arrival.outcome == no_show) return c.aloud.say("The plane never comes.");
    if (arrival.outcome == on_target) {
        c.aloud.say("On target: everything under the template is killed.");
    } else if (arrival.outcome == friendly_fire) {
        c.aloud.say("Friendly fire: the opponent chooses where it falls.");
    } else {
        c.aloud.say("A {} strike: it falls {}\" toward {} o'clock from the point chosen.", arrival.outcome,
                    arrival.scatter.inches, arrival.scatter.clock);
    }
    const Cell<Inches>& width = charts_of(c).support(air).template_width;
    c.aloud.say("Place the {} template, then: airstrike hit UNIT...{}",
                sourced(width().text(), width.source()), mission_option(c.battle(), request));
}

void fly_in(Context& c, const Record* request) {
    const auto& chart = charts_of(c).airstrike;
    const bool western = c.given[western_flag] || (request != nullptr && (*request)[mission.western]);
    c.aloud.heading("{} arrives, on the {} table",
                    request != nullptr ? "Mission " + request->id().str() : "The air strike",
                    western ? "Western" : "African");
    const auto arrival = c.resolve({}, [&](Chance& chance) {
        const int roll = chance.total({.purpose = "arrival",
                                       .die = chart.dice().die,
                                       .count = chart.dice().count,
                                       .by = requester(request),
                                       .aim = aim_high,
                                       .hint = "read on the air strike table"});
        Arrival result{chart.outcomes[(western ? chart.western : chart.african).row_for(roll)]};
        if (result.outcome == wide || result.outcome == near) {
            result.scatter =
                throw_scatter(charts_of(c), chance, requester(request), "direction, then inches");
        }
        if (result.outcome == wide) result.scatter.inches *= chart.wide_multiplies();
        return result;
    });
    if (!arrival) return;

    if (request != nullptr) {
        mark_landed(c, *request);
        c.battle().set(*request, mission.outcome, arrival->outcome);
    }
    announce_arrival(c, request, *arrival);
}

void arrive(Context& c) {
    const Record* request = arriving_mission(c, Service::aircraft);
    act(c, {}, [&] { fly_in(c, request); });
}

Symbol effect_of(const Record& request) {
    const Strike outcome = request[mission.outcome];
    if (outcome.empty() || outcome == crash || outcome == no_show) return {};
    return outcome == on_target ? Symbol(on_target) : Symbol("off-target");
}

void bomb_units(Context& c) {
    const Charts& charts = charts_of(c);
    const Record* request = c.given[on_target_flag] && !c.given.has(landed_mission)
                                ? nullptr
                                : hitting_mission(c, Service::aircraft, effect_of);
    const Strike outcome = request != nullptr ? (*request)[mission.outcome] : Strike{};
    if (request != nullptr && (outcome == crash || outcome == no_show)) {
        c.forbid("mission {} ended in a {}, so it hits nobody", request->id(), outcome);
    }
    if (outcome != on_target && !c.given[on_target_flag])
        return attack_each(c, charts.support(air).die(), "The air strike");
    each_able(c, operand::unit, off_the_table, [&](const Party& target) {
        const Damage damage(charts, *target.roster,
                            charts.full_hits(*target.roster) - (*target.roster)[stand.hits]);
        c.aloud.heading("The air strike is on target over {}", c.aloud.introduce(target));
        c.result.put_all(damage);
        inflict(c, *target.roster, damage);
    });
}

}  // namespace

std::vector<Command> airstrike_commands() {
    return {{.name = "airstrike request",
             .summary = "call for an air strike",
             .example = "airstrike request red",
             .topic = Topic::shooting,
             .parameters = {requesting_side, western_flag},
             .chart = "missions",
             .phases = {off_board_phase},
             .gives = {"roll", ResultKey::flag("granted"), "due", ResultKey::word("mission")},
             .odds = "roll granted",
             .is_secret = true,
             .run = as_one_act(request_aircraft)},
            {.name = "airstrike arrive",
             .summary = "see how a strike that is due goes",
             .example = "airstrike arrive",
             .topic = Topic::shooting,
             .parameters = {which_mission, western_flag},
             .chart = "airstrike",
             .phases = {off_board_phase},
             .gives = {ResultKey::word("outcome", {crash, friendly_fire, no_show, wide, near, on_target}),
                       "clock", "scatter"},
             .odds = "outcome",
             .run = arrive},
            {.name = "airstrike hit",
             .summary = "attack the units under the template",
             .example = "airstrike hit blue1 lorry",
             .topic = Topic::shooting,
             .parameters = {several(attacked(in_role(Role::defender, operand::unit))), on_target_flag,
                            landed_mission},
             .chart = "missions",
             .gives = {"hits", "figures_lost", ResultKey::flag("killed")},
             .odds = "hits figures_lost killed",
             .in_turn = one_carries_another,
             .run = bomb_units}};
}

}  // namespace referee::africa
