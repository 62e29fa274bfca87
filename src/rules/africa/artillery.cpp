#include "rules/africa/combat.h"
#include "rules/africa/missions.h"

namespace referee::africa {
namespace {

const Param<Takes::nothing> mortar_flag{{.name = "--mortar", .about = "mortars, not artillery"}};
const Param<Takes::text> aiming_point{{.name = "place", .optional = true, .many = true, .verbatim = true}};

struct Landing {
    Scatter scatter;

    void report(Sink& sink) const {
        sink.put("direct", scatter.doubles);
        sink.put("clock", scatter.doubles ? 0 : scatter.clock);
        sink.put("scatter", scatter.doubles ? 0 : scatter.inches);
    }
};

Support shelling_type(const Context& c, const Record* request) {
    if (c.given[mortar_flag] && request != nullptr && c.given.has(landed_mission) &&
        (*request)[mission.type] != mortar)
        bad_input("mission {} is not mortar fire; leave out --mortar, or --mission", request->id());
    if (c.given[mortar_flag]) return mortar;
    return request != nullptr ? (*request)[mission.type] : artillery;
}

void request_shelling(Context& c) {
    request_mission(c, shelling_type(c, nullptr),
                    c.given.has(aiming_point) ? std::optional(c.given[aiming_point]) : std::nullopt, false);
}

void land_shells(Context& c, const Record* request) {
    const Charts& charts = charts_of(c);
    const SupportRow& support = charts.support(shelling_type(c, request));
    if (request == nullptr) {
        c.aloud.heading("The {} fire lands", support.id);
    } else {
        c.aloud.heading("Mission {} lands, aimed at {}", request->id(), (*request)[mission.place]);
    }
    const auto landing = c.resolve({}, [&](Chance& chance) {
        return Landing{throw_scatter(charts, chance, requester(request),
                                     "direction, then inches; doubles are a direct hit")};
    });
    if (!landing) return;

    if (request != nullptr) mark_landed(c, *request);
    const Scatter& scatter = landing->scatter;
    c.aloud.say("{}", scatter.doubles
                          ? "Doubles: a direct hit."
                          : fmt::format("It falls {}\" toward {} o'clock.", scatter.inches, scatter.clock));
    c.aloud.say("Place the {} template, then: artillery hit UNIT...{}",
                sourced(support.template_width().text(), support.template_width.source()),
                mission_option(c.battle(), request));
}

void land(Context& c) {
    const Record* request = arriving_mission(c, Service::guns);
    act(c, {}, [&] { land_shells(c, request); });
}

void shell_units(Context& c) {
    const auto effect_of = [](const Record& request) -> Symbol { return request[mission.type]; };
    const bool by_flag = c.given[mortar_flag] && !c.given.has(landed_mission);
    const Support type = shelling_type(c, by_flag ? nullptr : hitting_mission(c, Service::guns, effect_of));
    attack_each(c, charts_of(c).support(type).die(), type == mortar ? "Mortar fire" : "Artillery fire");
}

}  // namespace

std::vector<Command> artillery_commands() {
    return {{.name = "artillery request",
             .summary = "call for artillery or mortars on a place",
             .example = "artillery request red warehouse --mortar",
             .topic = Topic::shooting,
             .parameters = {requesting_side, aiming_point, mortar_flag},
             .chart = "missions",
             .phases = {off_board_phase},
             .gives = {"roll", ResultKey::flag("granted"), "due", ResultKey::word("mission")},
             .odds = "roll granted",
             .is_secret = true,
             .run = as_one_act(request_shelling)},
            {.name = "artillery land",
             .summary = "see where a mission that is due falls",
             .example = "artillery land",
             .topic = Topic::shooting,
             .parameters = {which_mission, mortar_flag},
             .chart = "artillery",
             .phases = {off_board_phase},
             .gives = {ResultKey::flag("direct"), "clock", "scatter"},
             .odds = "scatter direct",
             .run = land},
            {.name = "artillery hit",
             .summary = "attack the units under the template",
             .example = "artillery hit blue1 blue2",
             .topic = Topic::shooting,
             .parameters = {several(attacked(in_role(Role::defender, operand::unit))), mortar_flag,
                            landed_mission},
             .chart = "missions",
             .gives = {"hits", "figures_lost", ResultKey::flag("killed")},
             .odds = "hits figures_lost killed",
             .in_turn = one_carries_another,
             .run = shell_units}};
}

}  // namespace referee::africa
