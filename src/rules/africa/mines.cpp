#include "rules/africa/combat.h"

namespace referee::africa {
namespace {

const Param<Takes::record> which_field{
    {.name = "field", .choices = {"anti-tank", "anti-personnel"}, .kinds = {&minefield}}};

using MineOutcome = Id<struct MineOutcomeTag>;
const MineOutcome no_effect{"no-effect"}, spotted{"spotted"}, detonated{"detonated"};

struct Crossing {
    MineOutcome outcome;
    Damage damage{};

    void report(Sink& sink) const {
        sink.put("outcome", outcome);
        damage.report(sink);
    }
};

void cross(Context& c, Party party, const Record* field) {
    const Charts& charts = charts_of(c);
    const MineType type = field != nullptr ? (*field)[minefield.type] : MineType(c.given[which_field]);
    const bool at_risk = (type == anti_tank) == (charts.arm(party.seen) == Arm::vehicle);
    Sum lookout{unit_side};
    lookout.add(own_modifier(std::exchange(party.own, 0)));
    const PlainAttack blast(charts, charts.mines.attack_die(), nullptr, party);
    c.aloud.heading("{} enters {} mines", c.aloud.introduce(party), type);
    const auto crossing = c.resolve(party.id(), [&](Chance& chance) {
        if (!at_risk) return Crossing{no_effect};
        const Throw dice{.purpose = "spotting",
                         .die = charts.mines.die(),
                         .by = party.thrower(),
                         .sum = &lookout,
                         .aim = at_least(charts.mines.spotted)};
        return take_test(chance, dice).passed ? Crossing{spotted}
                                              : Crossing{detonated, blast.resolve(chance)};
    });
    if (!crossing) return;

    if (crossing->outcome == no_effect) return c.aloud.say("No effect: these mines do not touch it.");
    if (field != nullptr) c.battle().set(*field, minefield.met, true);
    if (crossing->outcome == spotted) return c.aloud.say("The mines are spotted in time.");
    c.aloud.say("A mine detonates.");
    inflict(c, *party.roster, crossing->damage);
}

void mines(Context& c) {
    each_able(c, operand::unit, off_the_table,
              [&](const Party& party) { cross(c, party, c.battle().find(minefield, c.given[which_field])); });
}

}  // namespace

std::vector<Command> mines_commands() {
    return {{.name = "mines",
             .summary = "a unit enters a minefield",
             .example = "mines lorry anti-tank",
             .topic = Topic::movement,
             .parameters = {attacked(operand::unit), which_field},
             .chart = "mines",
             .gives = {ResultKey::word("outcome", {no_effect, spotted, detonated}), "hits", "figures_lost",
                       ResultKey::flag("killed")},
             .odds = "hits outcome killed",
             .in_turn = one_carries_another,
             .run = mines}};
}

}  // namespace referee::africa
