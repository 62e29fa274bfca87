#include "rules/adf/rules.h"
#include "scenario/specials.h"

namespace referee::adf {
namespace {

const RuleStep figures_step{"figures", "how many figures fire", none_or_more};
const RuleStep row_step{"row", "the fire chart's row, counting from 1; it stops at the ends"};
const RuleStep roll_step{.name = "roll", .about = "the dice, with their modifiers", .by_chance = true};
const RuleStep column_step{.name = "column", .about = "the chart's column, likewise", .by_chance = true};
const RuleStep loss_step{
    .name = "figures_lost", .about = "the chart's cell", .bounds = none_or_more, .by_chance = true};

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
std::size_t row_for(const Charts& charts, int figures) {
    const std::vector<FireRow>& rows = charts.fire.rows;
    const auto above =
        std::ranges::upper_bound(rows, figures, {}, [](const FireRow& row) { return row.figures.least; });
    if (above == rows.begin()) return 0;
    const bool higher =
        above != rows.end() && charts.fire.between == Between::higher && !(above - 1)->figures.holds(figures);
    return static_cast<std::size_t>(above - rows.begin()) - (higher ? 0 : 1);
}

int fewest_figures(const Charts& charts) {
    return charts.fire.between == Between::higher ? 1 : charts.fire.rows.front().figures.least;
}

std::optional<Fusillade> fire_once(Context& c, const Party& firer, const Party& target) {
    const Charts& charts = charts_of(c);
    const WeaponRow& weapon = charts.weapon(firer[regiment.weapon]);
    const Reach::Band& band = weapon.reach.band_at(c.given[operand::range]);

    Sum sum{attacker_side};
    sum.add(term(band.name, band.modifier));
    charts.fire.modifiers.add_to(sum, firer, target);
    sum.add(own_modifier(firer.own + target.own));

    if (c.aloud)
        c.aloud.heading("{} fires on {} {}", c.aloud.introduce_armed(firer), c.aloud.introduce(target),
                        range_text(c.given[operand::range], band.name));
    const auto shifted = [&](const RuleStep& step, std::size_t place, std::size_t count) {
        return static_cast<std::size_t>(
            std::clamp(step(static_cast<int>(place) + 1, firer, &target), 1, static_cast<int>(count)) - 1);
    };
    const int present = firing_figures(charts, firer);
    const int figures = figures_step(present, firer, &target);
    const bool too_few = figures < std::min(present, fewest_figures(charts));
    const FireRow& row =
        charts.fire.rows[shifted(row_step, row_for(charts, figures), charts.fire.rows.size())];
    if (c.aloud)
        c.aloud.show("chart",
                     phrase("{} firing, {} the row for {}", counted(figures, "figure"),
                            too_few ? "too few for" : "on", sourced(row.figures.text(), row.losses.source())),
                     {});
    c.result.put("band", band.name);
    const auto fusillade = c.resolve(firer.id(), [&](Chance& chance) {
        const Throw dice{.purpose = "fire",
                         .die = charts.fire.dice().die,
                         .count = charts.fire.dice().count,
                         .by = firer.thrower(),
                         .sum = &sum,
                         .aim = aim_high,
                         .hint = "read on the fire chart"};
        const int roll = roll_step(chance, dice, firer, &target);
        const std::size_t column =
            shifted(column_step, band_for(charts.fire.rolls(), roll), row.losses().size());
        const int lost = loss_step(too_few ? 0 : row.losses()[column], firer, &target);
        return Fusillade{roll, std::min(lost, (*target.roster)[regiment.figures])};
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

Bars cannot_fire(const Party& party) {
    return no_regiment(party)
        .impossible(party[regiment.weapon] == unarmed && party[regiment.type] != general, "has no weapon")
        .forbidden(party[regiment.state] == routed, "is routed, and cannot fire");
}

void fire(Context& c) {
    const auto cannot_use_the_chart = [&charts = charts_of(c)](const Party& party) {
        const int fewest = fewest_figures(charts);
        const bool too_few = party[regiment.figures] > 0 && party[regiment.figures] < fewest &&
                             party[regiment.weapon] != unarmed && firing_figures(charts, party) < fewest;
        return cannot_fire(party).forbidden(too_few, "has too few figures for the fire chart's first row");
    };
    fire_in_turn<Losses>(c, cannot_use_the_chart, no_regiment, [&](const Party& firer, const Party& target) {
        return fire_once(c, firer, target);
    });
}

}  // namespace

Range DeadlyField::banded(const Context& /*context*/, const Unit& firer, std::optional<Range> range) const {
    return range && is_armed(firer) ? charts.weapon(firer[regiment.weapon]).reach.banded(*range)
                                    : range.value_or(Range{});
}

std::vector<Command> fire_commands() {
    return {{.name = "fire",
             .summary = "shoot, on this project's own fire chart",
             .example = "fire blue1 red1,soft 3",
             .topic = Topic::shooting,
             .parameters = {operand::firer, operand::target, operand::range, pair_off},
             .chart = "fire",
             .attack = Attack::fire,
             .allowance = &an_action_or_reaction,
             .bars = {cannot_fire, no_regiment},
             .objects = object_to_range,
             .steps = {&figures_step, &row_step, &roll_step, &column_step, &loss_step},
             .gives = {ResultKey::word("band"), "roll", "figures_lost"},
             .odds = "figures_lost",
             .in_turn = when_a_list,
             .run = fire}};
}

}  // namespace referee::adf
