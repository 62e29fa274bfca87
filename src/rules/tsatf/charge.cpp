#include "rules/tsatf/morale.h"
#include "rules/tsatf/move.h"
#include "scenario/specials.h"

namespace referee::tsatf {
namespace {

const Param<Takes::distance> charge_distance{{.name = "distance", .optional = true}};
const Param<Takes::nothing> declare_flag{
    {.name = "--declare", .about = "stop after the move, so that the defender can fire"}};

using Ending = Id<struct EndingTag>;
const Ending fell_short{"short"}, declared{"declared"}, failed_to_close{"failed-to-close"},
    defender_ran{"defender-ran"}, contact{"melee"};

struct Onset {
    Ending outcome;
    int inches = 0;

    void report(Sink& sink) const {
        sink.put("outcome", outcome);
        sink.put("inches", inches);
    }
};

Bar cannot_charge(const Party& party) {
    if (const Bar bar = wiped_out(party)) return bar;
    if (party[troops.state] == shaken) return {"is shaken, and cannot charge until it rallies"};
    return party[troops.state] == routed ? Bar{"is routed, and cannot charge"} : Bar{};
}

void apply_onset(Context& c, const Party& attacker, const Party& defender, const Onset& onset) {
    Battle& battle = c.battle();
    const Ending outcome = onset.outcome;
    battle.set(*attacker.roster, troops.acted, true);
    battle.set(*attacker.roster, troops.charging, outcome == declared);
    battle.set(*attacker.roster, troops.foe,
               outcome == declared || outcome == contact ? defender.id() : UnitId{});
    if (outcome == fell_short) c.aloud.say("The charge falls short, after {}\".", onset.inches);
    if (outcome == declared)
        c.aloud.say("{} is charging. {} may fire before it closes.", attacker.id(), defender.id());
    if (outcome == contact) c.aloud.say("{} closes, and {} stands.", attacker.id(), defender.id());
    if (outcome == failed_to_close) {
        shake(c, attacker);
        c.aloud.say("{} fails to close, and is shaken.", attacker.id());
    }
    if (outcome == defender_ran) {
        shake(c, defender);
        c.aloud.say("{} closes. {} runs, and is {}.", attacker.id(), defender.id(),
                    (*defender.roster)[troops.state]);
        leave_position(c, defender);
    }
    leave_position(c, attacker);
    note_attack(c, attacker, defender, Noise::none);
}

void charge(Context& c) {
    const Charts& charts = charts_of(c);
    each_against(
        c, operand::attacker, cannot_charge, operand::defender, wiped_out,
        [&](Party attacker, const Party& defender) {
            check_enemies(c, attacker, defender);
            const bool measured = c.given.has(charge_distance);
            const Inches distance = c.given[charge_distance].inches;
            c.aloud.heading("{} charges {}{}", c.aloud.introduce(attacker), c.aloud.introduce(defender),
                            measured ? " from " + distance.text() : "");
            attacker.seen.put(troops.charging, true);
            const auto pace = measured ? std::optional(Pace(charts, attacker)) : std::nullopt;
            if (pace) {
                pace->show(c);
                spend_move(c, attacker);
            }
            const bool declaring = c.given[declare_flag];
            const auto onset = c.resolve(attacker.id(), [&](Chance& chance) {
                const int inches = pace ? pace->inches(chance, nullptr) : 0;
                if (inches < distance.value) return Onset{fell_short, inches};
                if (declaring) return Onset{declared, inches};
                if (!MoraleTest(charts, attacker, Trial::close, attacker_side).resolve(chance).passed)
                    return Onset{failed_to_close, inches};
                return Onset{MoraleTest(charts, defender, Trial::stand, defender_side).resolve(chance).passed
                                 ? contact
                                 : defender_ran,
                             inches};
            });
            if (onset) apply_onset(c, attacker, defender, *onset);
        });
}

}  // namespace

std::vector<Command> charge_commands() {
    return {
        {.name = "charge",
         .summary = "throw to reach, to close and to stand",
         .example = "charge red1 blue1 12 --declare",
         .topic = Topic::close_combat,
         .parameters = {with_words(in_role(Role::unit, operand::attacker), {road, rough}),
                        in_role(Role::unit, operand::defender), charge_distance, declare_flag, pair_off},
         .chart = "morale",
         .gives = {ResultKey::word("outcome", {fell_short, declared, failed_to_close, defender_ran, contact}),
                   "inches"},
         .odds = "outcome",
         .in_turn = when_a_list,
         .run = charge}};
}

}  // namespace referee::tsatf
