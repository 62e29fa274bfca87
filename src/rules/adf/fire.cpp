#include "rules/adf/rules.h"
#include "scenario/specials.h"

namespace referee::adf {
namespace {

struct Fusillade {
    int roll = 0;
    int figures_lost = 0;

    void report(Sink& sink) const {
        sink.put("roll", roll);
        sink.put("figures_lost", figures_lost);
    }
};

struct Losses {
    int figures = 0;

    [[nodiscard]] bool may_have_fallen() const { return figures > 0; }
    void operator+=(const Fusillade& later) { figures += later.figures_lost; }
    void report(Sink& sink) const { sink.put("figures_lost", figures); }
};

int firing_figures(const Charts& charts, const Party& firer) {
    return firer[regiment.figures] *
           (charts.weapon(firer[regiment.weapon]).gun() ? charts.fire.gun_fires_as() : 1);
}

// Between two rows it reads the lower, unless the chart says otherwise.
const FireRow& row_for(const Charts& charts, int figures) {
    const std::vector<FireRow>& rows = charts.fire.rows;
    const auto above =
        std::ranges::upper_bound(rows, figures, {}, [](const FireRow& row) { return row.figures.least; });
    if (above == rows.begin()) return *above;
    const FireRow& below = *(above - 1);
    return above != rows.end() && charts.fire.between == Between::higher && !below.figures.holds(figures)
               ? *above
               : below;
}

std::optional<Fusillade> fire_once(Context& c, const Party& firer, const Party& target) {
    const Charts& charts = charts_of(c);
    const WeaponRow& weapon = charts.weapon(firer[regiment.weapon]);
    const Reach::Band& band = weapon.reach.band_at(c.given[operand::range]);
    const int figures = firing_figures(charts, firer);
    const FireRow& row = row_for(charts, figures);
    Sum sum{attacker_side};
    sum.add(term(band.name, band.modifier));
    charts.fire.modifiers.add_to(sum, firer, target);
    sum.add(own_modifier(firer.own + target.own));

    if (c.aloud) {
        c.aloud.heading("{} fires on {} {}", c.aloud.introduce_armed(firer), c.aloud.introduce(target),
                        range_text(c.given[operand::range], band.name));
        c.aloud.show("chart",
                     phrase("{} firing, on the row for {}", counted(figures, "figure"),
                            sourced(row.figures.text(), row.losses.source())),
                     {});
    }
    c.result.put("band", band.name);
    const auto fusillade = c.resolve(firer.id(), [&](Chance& chance) {
        const int roll = chance.total({.purpose = "fire",
                                       .die = charts.fire.dice().die,
                                       .count = charts.fire.dice().count,
                                       .by = firer.thrower(),
                                       .sum = &sum,
                                       .aim = aim_high,
                                       .hint = "read on the fire chart"});
        return Fusillade{roll, std::min(row.losses()[band_for(charts.fire.rolls(), roll)],
                                        (*target.roster)[regiment.figures])};
    });
    if (!fusillade) return fusillade;
    use_action(c, firer);
    take_fire(c, *target.roster, fusillade->figures_lost);
    note_attack(c, firer, target, Noise::gunfire);
    return fusillade;
}

void object_to_range(Context& c, const Cast& cast) {
    const Party& firer = cast[0].front();
    charts_of(c).weapon(firer[regiment.weapon]).reach.object_to(c, firer, c.given[operand::range]);
}

void fire(Context& c) {
    const auto cannot_fire = [&charts = charts_of(c)](const Party& party) {
        const int fewest =
            charts.fire.between == Between::higher ? 0 : charts.fire.rows.front().figures.least;
        const bool too_few = party[regiment.figures] > 0 && party[regiment.figures] < fewest &&
                             party[regiment.weapon] != unarmed && firing_figures(charts, party) < fewest;
        return no_regiment(party)
            .impossible(party[regiment.weapon] == unarmed && party[regiment.type] != general, "has no weapon")
            .forbidden(party[regiment.state] == routed, "is routed, and cannot fire")
            .forbidden(too_few, "has too few figures for the fire chart's first row");
    };
    fire_in_turn<Losses>(c, cannot_fire, no_regiment, [&](const Party& firer, const Party& target) {
        return fire_once(c, firer, target);
    });
}

}  // namespace

std::vector<Command> fire_commands() {
    return {{.name = "fire",
             .summary = "shoot, on this project's own fire chart",
             .example = "fire blue1 red1,soft 3",
             .topic = Topic::shooting,
             .parameters = {operand::firer, operand::target, operand::range, pair_off},
             .chart = "fire",
             .attack = Attack::fire,
             .allowance = &an_action_or_reaction,
             .objects = object_to_range,
             .gives = {ResultKey::word("band"), "roll", "figures_lost"},
             .odds = "figures_lost",
             .in_turn = when_a_list,
             .run = fire}};
}

}  // namespace referee::adf
