#include "rules/africa/combat.h"

namespace referee::africa {
namespace {

const Units damaged_stands{{.name = "stand", .many = true, .in_company = true}};
const Units leader_in_contact{
    {.name = "--leader", .about = "the leader in contact with them", .needed = true}};

Bars not_reorganizing(const Party& party) {
    const Order order = party[stand.order];
    return Bars()
        .impossible(is_out(party.seen) || is_out(*party.roster), "is out of the battle")
        .forbidden(order != no_order && order != reorganize_order, "has an order other than reorganize")
        .with(uncontrolled(party))
        .with(unable_to_act(party));
}

// The figures that each stand has once they are pooled.
std::vector<int> refilled(const Charts& charts, const std::vector<const Unit*>& stands) {
    int spare = 0;
    for (const Unit* unit : stands) spare += (*unit)[stand.figures];
    std::vector<int> figures;
    for (const Unit* unit : stands)
        spare -= figures.emplace_back(std::min(spare, charts.figures_at(*unit, 0)));
    return figures;
}

void arrange_pool(Context& c, const Party& leader, const std::vector<Party>& parties) {
    std::vector<const Unit*> stands;
    for (const Party& party : parties) {
        c.battle().set(*party.roster, stand.pools_with, parties.front().id());
        c.battle().set(*party.roster, stand.pool_place, static_cast<int>(stands.size()));
        c.battle().set(*party.roster, stand.acted, true);
        stands.push_back(party.roster);
    }
    if (!c.aloud && !c.result) return;
    const std::vector<int> figures = refilled(charts_of(c), stands);
    c.result.put_whole("figures", Tree::of_numbers(figures));
    c.aloud.heading("{} reorganizes {}", leader.id(), in_words(each<Phrase>(parties, &Party::id), "and"));
    c.aloud.say("At the end of the turn they will have {} figures.",
                in_words(each(figures, [](int n) { return std::to_string(n); }), "and"));
}

void reorganize(Context& c) {
    const Charts& charts = charts_of(c);
    if (!c.given.has(leader_in_contact))
        bad_input("name the leader who is in contact with the stands: --leader LEADER");
    const auto leader = c.units.first(leader_in_contact, [&](const Party& party) {
        return Bars()
            .forbidden(charts.arm(party.seen) != Arm::leader, "is not a leader")
            .forbidden(party[stand.type] == sergeant, "is a sergeant, and cannot reorganize stands")
            .with(not_reorganizing(party));
    });
    const auto parties = c.units.able(damaged_stands, [&](const Party& party) {
        return Bars()
            .forbidden(charts.arm(party.seen) != Arm::infantry, "is not infantry")
            .impossible(leader && !c.quick() && party.side() != leader->side(), "is not on the leader's side")
            .forbidden(!party[stand.damaged], "is not damaged")
            .with(not_reorganizing(party));
    });
    if (!leader || parties.empty()) return;
    if (parties.size() < 2) return c.refuse("it takes at least two damaged stands to reorganize");
    act(c, {parties}, [&] { arrange_pool(c, *leader, parties); });
}

void pool(Context& c, std::vector<const Unit*> stands) {
    const Charts& charts = charts_of(c);
    std::ranges::stable_sort(stands, {}, [](const Unit* unit) { return (*unit)[stand.pool_place]; });
    Training lowest = elite;
    for (const Training training : {regular, militia}) {
        if (std::ranges::any_of(stands,
                                [&](const Unit* unit) { return (*unit)[stand.training] == training; }))
            lowest = training;
    }
    const std::vector<int> figures = refilled(charts, stands);
    for (std::size_t i = 0; i < stands.size(); ++i) {
        const std::vector<Assignment> fields{{stand.figures.slot, figures[i]},
                                             {stand.training.slot, lowest},
                                             {stand.state.slot, figures[i] == 0 ? gone : ok},
                                             {stand.withdrawn.slot, figures[i] == 0}};
        c.battle().assign(*stands[i], c.game().altered(*stands[i], fields));
        if (figures[i] == 0) {
            c.aloud.say("Reorganized: {} has no figures left, and comes off the table.", id_of(*stands[i]));
        } else {
            c.aloud.say("Reorganized: {} has {} ({}).", id_of(*stands[i]), counted(figures[i], "figure"),
                        lowest);
        }
    }
}

}  // namespace

void pool_figures(Context& c) {
    std::vector<std::pair<UnitId, std::vector<const Unit*>>> pools;
    for (const Unit& unit : c.battle().units()) {
        const UnitId first = unit[stand.pools_with];
        if (first.empty() || unit[stand.state] != ok || !is_on_table(unit)) continue;
        group_for(pools, first).push_back(&unit);
    }
    for (const auto& [first, stands] : pools) {
        if (stands.size() > 1) pool(c, stands);
    }
}

std::vector<Command> reorganize_commands() {
    return {{.name = "reorganize",
             .summary = "pool damaged stands' figures at the end of the turn",
             .example = "reorganize red1 red2 --leader boss",
             .topic = Topic::command,
             .parameters = {damaged_stands, leader_in_contact},
             .chart = "reorganize",
             .phases = {reorganize_phase},
             .run = reorganize}};
}

}  // namespace referee::africa
