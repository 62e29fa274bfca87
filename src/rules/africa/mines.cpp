#include "rules/africa/combat.h"

namespace referee::africa {
namespace {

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
    const MineType type = field != nullptr ? (*field)[minefield.type] : MineType(c.word("field"));
    const bool at_risk = (type == anti_tank) == (charts.arm(party.seen) == Arm::vehicle);
    Sum lookout{unit_side};
    lookout.add(own_modifier(std::exchange(party.own, 0)));
    const PlainAttack blast(charts, charts.mines.attack_die(), nullptr, party);
    c.heading("{} enters {} mines", c.introduce(party), type);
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

    if (crossing->outcome == no_effect) return c.say("No effect: these mines do not touch it.");
    if (field != nullptr) c.battle().set(*field, minefield.met, true);
    if (crossing->outcome == spotted) return c.say("The mines are spotted in time.");
    c.say("A mine detonates.");
    inflict(c, *party.roster, crossing->damage);
}

void mines(Context& c) {
    for (const Party& party : c.parties("unit", off_the_table)) {
        const Context::UnitResults results(c, party.id(), c.is_list("unit"));
        cross(c, party, c.battle().find(minefield, c.word("field")));
    }
}

}  // namespace

std::vector<Command> mines_commands() {
    return {{.name = "mines",
             .summary = "a unit enters a minefield",
             .example = "mines lorry anti-tank",
             .topic = Topic::movement,
             .parameters = {{.name = "unit", .takes = Takes::units},
                            {.name = "field",
                             .takes = Takes::record,
                             .choices = {anti_tank.str(), anti_personnel.str()},
                             .kinds = {&minefield}}},
             .chart = "mines",
             .odds = "hits outcome killed",
             .run = mines}};
}

}  // namespace referee::africa
