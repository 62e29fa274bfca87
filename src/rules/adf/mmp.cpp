#include "rules/adf/mmp.h"

namespace referee::adf {

Sum modified_morale_point(const Charts& charts, Party party, const Cell<int>& most_support, SumSide side) {
    if (Said* supports = find_by(party.said, support, &Said::word))
        supports->count = std::min(supports->count, most_support());
    Sum all;
    charts.mmp.modifiers.add_to(all, party, Role::unit);
    std::ranges::stable_sort(all.terms, std::greater{},
                             [](const Term& term) { return std::abs(term.value); });
    Sum mmp{side, basic_morale_point(charts, party.seen), {}, all.dropped};
    int best = 0;
    int worst = 0;
    for (const Term& term : all.terms) {
        const bool counts = charts.mmp.modifiers.outside_limit(term.name) ||
                            (term.value < 0 ? ++best <= charts.mmp.best() : ++worst <= charts.mmp.worst());
        (counts ? mmp.terms : mmp.dropped).push_back(term);
    }
    mmp.add(own_modifier(party.own));
    mmp_step(mmp, party);
    return mmp;
}

namespace {

Sum present_morale_point(Party party) {
    const Context& c = *party.context;
    const Charts& charts = charts_of(c);
    if (party[regiment.charge_place] > 0) {
        const DeclaredCharge charge = charge_of(c.battle(), *party.roster);
        const auto supports = [&](const Unit* other) {
            return other != party.roster && (*other)[regiment.state] != routed;
        };
        party.suppose(support, static_cast<int>(std::ranges::count_if(
                                   (*party.roster)[regiment.charging] ? charge.attackers : charge.defenders,
                                   supports)));
    }
    return modified_morale_point(charts, std::move(party), charts.mmp.support_for_morale, unit_side);
}

}  // namespace

std::span<const DerivedField> DeadlyField::derived_fields() const {
    static const std::array fields{
        DerivedField{Symbol("bmp"),
                     [](const Party& party) {
                         return basic_morale_point(charts_of(*party.context), party.seen).value;
                     }},
        DerivedField{Symbol("mmp"), [](const Party& party) { return present_morale_point(party).total(); },
                     "mmp"}};
    return fields;
}

Throw morale_throw(Context& c, const Party& party, std::string_view purpose) {
    const Charts& charts = charts_of(c);
    const Sum mmp = present_morale_point(party);
    c.aloud.show("MMP", mmp, party.id());
    c.result.put("mmp", mmp.total());
    return {.purpose = purpose,
            .die = charts.morale_dice().die,
            .count = charts.morale_dice().count,
            .by = party.thrower(),
            .aim = {Aim::Kind::at_least, mmp.total()}};
}

State grade_after(const OutcomeRow& row, State state) {
    const auto place = [](Symbol grade) {
        return static_cast<int>(std::ranges::find(grades, State(grade)) - grades.begin());
    };
    const int dropped =
        std::max(place(state) + row.grades(), row.at_least.given() ? place(row.at_least()) : 0);
    return grades.at(std::min(static_cast<std::size_t>(dropped), grades.size() - 1));
}

int figures_lost_to(const Charts& charts, const OutcomeRow& row, const Unit& unit) {
    int left = unit[regiment.figures];
    if (row.stands() > 0)
        left = std::min(left, figures_after_stands(charts, unit, unit[regiment.stands_lost] + row.stands()));
    return unit[regiment.figures] - std::max(0, left - row.figures());
}

void suffer_outcome(Context& c, const OutcomeRow& row, int lost_by, std::span<const Party> group) {
    Battle& battle = c.battle();
    for (const Party& party : group) {
        battle.set(*party.roster, regiment.state, grade_after(row, party[regiment.state]));
        if (!row.falls_back()) continue;
        leave_position(c, *party.roster);
        leave_charge(battle, *party.roster);
    }
    for (const State grade : grades) {
        std::vector<UnitId> ids;
        for (const Party& party : group) {
            if (c.aloud && (*party.roster)[regiment.state] == grade) ids.push_back(party.id());
        }
        if (ids.empty()) continue;
        const std::string move = fmt::format("{} back {}\" and ", ids.size() > 1 ? "fall" : "falls", lost_by);
        c.aloud.say("{} {}{} {}.", in_words(as_runs(ids), "and"), row.falls_back() ? move : "",
                    ids.size() > 1 ? "are" : "is", grade);
    }
    const Unit& lead = *group.front().roster;
    lose_figures(c, lead, figures_lost_to(charts_of(c), row, lead));
}

}  // namespace referee::adf
