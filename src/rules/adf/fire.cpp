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

void take_fire(Context& c, const Unit& target, int figures) {
    if (figures == 0) return c.say("No loss.");
    lose_figures(c, target, figures);
    c.battle().set(target, regiment.owes_check, target[regiment.figures] > 0);
}

// The chart is read down to the nearest row; fewer figures than its first read that.
const FireRow& row_for(const Charts& charts, int figures) {
    const auto above = std::ranges::upper_bound(charts.fire.rows, figures, {}, &FireRow::figures);
    return above == charts.fire.rows.begin() ? *above : *(above - 1);
}

int fire_once(Context& c, const Party& firer, const Party& target) {
    const Charts& charts = charts_of(c);
    check_enemies(c, firer, target);
    const WeaponRow& weapon = charts.weapon(firer[regiment.weapon]);
    const Reach::Band& band = weapon.reach.band_at(c, c.range("range"));
    const int figures = firer[regiment.figures] * (weapon.gun() ? charts.fire.gun_fires_as() : 1);
    const FireRow& row = row_for(charts, figures);
    Sum sum{attacker_side};
    sum.add(term(band.name, band.modifier));
    charts.fire.modifiers.add_to(sum, firer, Role::attacker);
    charts.fire.modifiers.add_to(sum, target, Role::defender);
    sum.add(own_modifier(firer.own + target.own));

    if (c.narrating()) {
        c.heading("{} fires on {} {}", c.introduce_armed(firer), c.introduce(target),
                  range_text(c.range("range"), band.name));
        c.show("chart",
               fmt::format("{} firing, on the row for {}{}", counted(figures, "figure"), row.figures,
                           mark_of(row.losses.source())),
               {});
    }
    c.put("band", band.name);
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
    if (!fusillade) return 0;
    use_action(c, firer);
    take_fire(c, *target.roster, fusillade->figures_lost);
    note_attack(c, firer, target, Noise::gunfire);
    return fusillade->figures_lost;
}

void fire(Context& c) {
    const auto cannot_fire = [](const Party& party) {
        if (const Bar bar = wiped_out(party)) return bar;
        return party[regiment.state] == routed ? Bar{"is routed, and cannot fire"} : Bar{};
    };
    const bool in_turn = c.is_list("firer");
    int lost = 0;
    for (const Party& firer : c.parties("firer", cannot_fire)) {
        if (lost > 0 && c.holds_fire(firer, "target", wiped_out)) continue;
        const Context::UnitResults results(c, firer.id(), in_turn);
        lost += fire_once(c, firer, c.first("target", wiped_out));
    }
    if (in_turn && !c.forecasting()) c.put("figures_lost", lost);
}

void record_losses(Context& c) {
    for (const Party& target : c.parties("unit", wiped_out)) {
        const Context::UnitResults results(c, target.id(), c.is_list("unit"));
        const int figures = std::min(c.count("figures"), (*target.roster)[regiment.figures]);
        c.heading("{} is hit", c.introduce(target));
        c.put("figures_lost", figures);
        take_fire(c, *target.roster, figures);
    }
}

}  // namespace

std::vector<Command> fire_commands() {
    return {
        {.name = "fire",
         .summary = "shoot, on this project's own fire chart",
         .example = "fire blue1 red1,soft 3",
         .topic = Topic::shooting,
         .parameters = {{.name = "firer", .takes = Takes::units, .role = Role::attacker},
                        {.name = "target", .takes = Takes::units, .role = Role::defender},
                        {.name = "range", .takes = Takes::range}},
         .chart = "fire",
         .odds = "figures_lost",
         .in_turn = true,
         .run = fire},
        {.name = "hit",
         .summary = "record figures lost on a paper chart",
         .example = "hit red1 1",
         .topic = Topic::roster,
         .parameters = {{.name = "unit", .takes = Takes::units}, {.name = "figures", .takes = Takes::count}},
         .chart = "fire",
         .run = record_losses}};
}

}  // namespace referee::adf
