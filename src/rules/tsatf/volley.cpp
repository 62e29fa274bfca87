#include "rules/tsatf/volley.h"

#include "rulekit/range_bands.h"

#include <cmath>

namespace referee::tsatf {
namespace {

struct Bracket {
    Symbol band;
    std::size_t number;  // which of a pair of numbers applies
    Inches distance;
    Inches normal;  // the weapon's range, undoubled
    bool reaches = true;
};

Bracket bracket_of(const Context& c, const WeaponRow& weapon, Mount mount, Range range) {
    const Charts& charts = charts_of(c);
    std::vector<Inches> limits = weapon.ranges();
    if (mount == horse && weapon.on_horse.given()) limits = {weapon.on_horse()};
    if (mount == camel && weapon.on_camel.given()) limits = {weapon.on_camel()};
    std::vector<Symbol> bands =
        limits.size() == 1 ? std::vector{normal_band} : std::vector{short_band, long_band};
    const Inches normal = limits.back();
    const std::size_t last_number = limits.size() - 1;
    if (const Arm arm = weapon.arm(); arm == Arm::rifle || arm == Arm::machine_gun || arm == Arm::pistol) {
        limits.push_back({normal.value * charts.fire.double_range()});
        bands.push_back(double_band);
    }
    // "normal" and "short" both mean the nearest band.
    const Symbol named = range.band == normal_band || range.band == short_band ? bands.front() : range.band;
    for (std::size_t i = 0; i < bands.size(); ++i) {
        if (named.empty() ? range.inches <= limits[i] : named == bands[i]) {
            return {bands[i], std::min(i, last_number), named.empty() ? range.inches : limits[i], normal};
        }
    }
    return {bands.back(), last_number, limits.back(), normal, false};
}

Column column_for(const Party& target) {
    if (target[troops.cover] != no_cover) return target[troops.cover] == soft ? Column::soft : Column::hard;
    return target[troops.mount] != foot || target[troops.formation] == open_order ? Column::open_order
                                                                                  : Column::close_order;
}

// Counts down from figures to dice, noting each step.
class Count {
public:
    Count(Context& c, Volley& volley) : c_(c), volley_(volley) {}

    void keep(int most) {
        volley_.fit_dice = std::min(volley_.fit_dice, most);
        volley_.wounded_dice = std::min(volley_.wounded_dice, most - volley_.fit_dice);
    }
    void share(const Cell<double>& part, std::string_view why) {
        keep(static_cast<int>(std::floor(volley_.dice() * part())));
        note("{} {}", volley_.dice(), why);
    }
    void multiply(const Cell<int>& dice, std::string_view why) {
        volley_.fit_dice *= dice();
        volley_.wounded_dice *= dice();
        note("{} each {}", sourced(std::to_string(dice()), dice.source()), why);
    }
    void become(int dice) {
        const int more = std::max(dice - volley_.dice(), 0);
        (volley_.fit_dice > 0 || volley_.wounded_dice == 0 ? volley_.fit_dice : volley_.wounded_dice) += more;
        keep(dice);
    }
    template <class... Parts>
    void note(Wording<sizeof...(Parts)> wording, const Parts&... parts) {
        if (c_.aloud) working_.push_back(phrase(wording, parts...));
    }
    // Shows the notes since the last call.
    void show() {
        if (!working_.empty())
            c_.aloud.show("dice", join(std::exchange(working_, {}), ", "),
                          fmt::format("= {}", volley_.dice()));
    }

private:
    Context& c_;
    Volley& volley_;
    Phrases working_;
};

void count_crew(const Charts& charts, const WeaponRow& weapon, Volley& volley, Count& count) {
    const int crew = volley.dice();
    (volley.fit_dice > 0 ? volley.fit_dice : volley.wounded_dice) = crew > 0 ? weapon.dice() : 0;
    if (volley.fit_dice > 0) volley.wounded_dice = 0;
    count.note("{} dice for the {}", volley.dice(), weapon.id);
    if (weapon.arm() == Arm::machine_gun && crew < charts.fire.crew())
        count.share(charts.fire.short_crew_share, "with a short crew");
    if (volley.band == double_band) count.share(charts.fire.double_share, "at double range");
}

void count_men(const Charts& charts, Arm arm, const Party& firer, const Party& target, const Bracket& bracket,
               Count& count) {
    const auto& chart = charts.fire;
    const bool in_range = bracket.band != double_band;
    const bool charged =
        target[troops.charging] && (target[troops.foe].empty() || target[troops.foe] == firer.id());
    if (arm == Arm::musket) count.share(chart.musket_share, "with muskets loaded");
    if (arm == Arm::rifle && !in_range) count.share(chart.double_share, "at double range");
    if (firer[troops.charging]) count.share(chart.charging_share, "in the charge");
    if (arm == Arm::pistol) {
        if (charged && in_range) return count.multiply(chart.pistol_charged, "at a charge");
        if (bracket.distance.value <= bracket.normal.value * chart.pistol_near_share())
            return count.multiply(chart.pistol_near, "up close");
        count.multiply(chart.pistol_far, "at this range");
    }
    if (arm != Arm::rifle || !in_range) return;
    if (firer[troops.magazine] == box) count.multiply(chart.magazine_shots, "with box magazines");
    if (firer[troops.magazine] == tubular && charged) count.multiply(chart.magazine_shots, "at a charge");
}

}  // namespace

Range SwordAndFlame::banded(const Context& c, const Unit& firer, std::optional<Range> range) const {
    if (!range || !is_armed(firer)) return range.value_or(Range{});
    return {range->inches,
            bracket_of(c, *charts.weapon(firer[troops.weapon]), firer[troops.mount], *range).band};
}

void object_to_range(Context& c, const Party& firer) {
    const WeaponRow& weapon = *charts_of(c).weapon(firer[troops.weapon]);
    if (const Bracket bracket = bracket_of(c, weapon, firer[troops.mount], c.given[operand::range]);
        !bracket.reaches)
        forbid_range(c, firer, weapon.id, c.given[operand::range], bracket.distance);
}

Volley aim_volley(Context& c, const Party& firer, const Party& target) {
    const Charts& charts = charts_of(c);
    const WeaponRow& weapon = *charts.weapon(firer[troops.weapon]);
    const Bracket bracket = bracket_of(c, weapon, firer[troops.mount], c.given[operand::range]);
    Volley volley;
    volley.band = bracket.band;
    volley.column = column_for(target);
    const auto& needs = weapon.needs.at(index_of(volley.column));
    const double listed = needs().at(bracket.number);
    volley.may_jam = weapon.arm() == Arm::machine_gun && firer[troops.captured];
    volley.wounded_dice = firer[troops.wounded];
    volley.fit_dice = firer[troops.figures] - volley.wounded_dice;

    if (c.aloud)
        c.aloud.heading("{} fires on {} {}", c.aloud.introduce_armed(firer), c.aloud.introduce(target),
                        range_text(c.given[operand::range], volley.band));
    Count count(c, volley);
    count.note("{}", counted(volley.dice(), "figure"));
    if (firer.says(firing)) {
        count.keep(firer.count(firing));
        count.note("{} bearing", volley.dice());
    }
    if (weapon.crewed()) {
        count_crew(charts, weapon, volley, count);
    } else {
        count_men(charts, weapon.arm(), firer, target, bracket, count);
    }
    if (dice_step.is_changed(c)) count.show();
    count.become(dice_step(volley.dice(), firer, &target));
    if (c.given.has(dice_thrown)) {
        if (c.given[dice_thrown] > volley.dice()) {
            bad_input("--throw {} is more than the {} that {} has; it can only throw fewer",
                      c.given[dice_thrown], counted(volley.dice(), "die", "dice"), firer.id());
        }
        count.keep(c.given[dice_thrown]);
        count.note("{} thrown", volley.dice());
    }
    check_dice_limit(volley.dice());
    count.show();
    if (c.aloud)
        c.aloud.show("chart",
                     fmt::format("{} against {}", weapon.id, column_names.at(index_of(volley.column))),
                     phrase("= {}", sourced(Value(listed).text(), needs.source())));
    volley.need = need_step(listed, firer, &target);
    volley.need_source = volley.need == listed ? needs.source() : Source::user;
    return volley;
}

}  // namespace referee::tsatf
