#include "rules/adf/front.h"

#include "scenario/specials.h"

namespace referee::adf {
namespace {

// Copies each unit's circumstances to its whole group, except `lead` and outside-limit ones (officer).
void share_circumstances(const Charts& charts, const Vocabulary& vocabulary, std::vector<Party>& units) {
    Items shared;
    for (const Party& party : units) {
        for (const Said& said : party.said) {
            if (said.word == lead || charts.mmp.modifiers.outside_limit(said.word)) continue;
            vocabulary.add_said(shared, said, {"mmp", Role::unit});
        }
        if (party.items == nullptr) continue;
        if (const Assignment* cover = party.items->find(regiment.cover.slot))
            vocabulary.add_field(shared, cover->slot, cover->value, Match::exact);
    }
    // The units of a run share their items, so count a typed +N once and not once for each unit.
    for (std::size_t i = 0; i < units.size(); ++i) {
        if (i == 0 || units[i].items != units[i - 1].items) shared.own += units[i].own;
    }
    const auto stands_firm = [](const Party& party) { return party[regiment.state] != routed; };
    const auto firm = static_cast<int>(std::ranges::count_if(units, stands_firm));
    for (Party& party : units) {
        for (const Said& said : shared.said) {
            if (!party.says(said.word)) party.said.push_back(said);
        }
        for (const Assignment& field : shared.fields) party.seen.put(field.slot, field.value);
        party.own = shared.own;
        party.suppose(support, firm - (stands_firm(party) ? 1 : 0));
    }
}

}  // namespace

Bars cannot_charge(const Party& party) {
    return no_regiment(party).forbidden(party[regiment.state] == routed, "is routed, and cannot charge");
}

Front form_front(Context& c, std::vector<Party> units, SumSide side) {
    static const Symbol figures{"figures"};
    const Charts& charts = charts_of(c);
    // Chargers have left the ground that the roster gives them, whether or not the charge was declared.
    for (Party& party : units) {
        if (side != attacker_side) continue;
        party.seen.put(regiment.cover, no_cover);
        if (party[regiment.charge_place] == 0) std::erase_if(party.said, std::mem_fn(&Said::until_it_moves));
    }
    share_circumstances(charts, c.game().vocabulary(), units);
    for (Party& party : units)
        party.seen.put(regiment.charging, side == attacker_side || party[regiment.charging]);
    const auto mmp_of = [&](const Party& party) {
        return modified_morale_point(charts, party, charts.mmp.support_at_impact, side);
    };
    // Ranked in turn, so that the house values are listed in one order under any compiler.
    const auto ranks = each<std::tuple<int, bool, int>>(units, [&](const Party& party) {
        return std::tuple(-party[regiment.figures], !party.says(lead), mmp_of(party).total());
    });
    auto leading = units.begin() + (std::ranges::min_element(ranks) - ranks.begin());
    const auto marked = std::ranges::find_if(units, [](const Party& party) { return party.says(lead); });
    if (marked != units.end() && !leading->says(lead)) leading = marked;
    std::rotate(units.begin(), leading, leading + 1);
    Front front{std::move(units)};
    front.mmp = mmp_of(front.units.front());
    front.figures = {side, Term{figures, front.units.front()[regiment.figures]}};
    return front;
}

Phrase front_text(const Context& c, const Front& front) {
    const std::string others = counted(std::ssize(front.units) - 1, "other");
    return phrase("{}{}", c.aloud.introduce(front.units.front()),
                  front.units.size() > 1 ? " with " + others : "");
}

void object_to_joining(Context& c, const Cast& cast, const DeclaredCharge& charge) {
    for (const std::span<const Party> group : cast) {
        if (const Party* engaged =
                find_by(group, true, [&](const Party& party) { return charge.has(*party.roster); }))
            c.forbid("{} is in the charge of {}; finish that first with charge-impact, or skip it",
                     engaged->id(), charge.text());
    }
}

void object_to_groups(Context& c, const Cast& cast) {
    for (const auto& [group, foes] : {std::pair(cast[0], cast[1]), std::pair(cast[1], cast[0])}) {
        const auto is_of_the_foe = [&foes = foes](const Party& party) {
            return find_by(foes, party.side(), &Party::side) != nullptr;
        };
        const Party* enemy = find_by(group, true, is_of_the_foe);
        const bool mixed = find_by(group, false, [&group = group](const Party& party) {
                               return party.side() == group.front().side();
                           }) != nullptr;
        if (enemy != nullptr && mixed && !c.quick()) {
            const Party* other =
                find_by(group, false, [&](const Party& party) { return party.side() == enemy->side(); });
            c.refuse("{} and {} are on different sides, so neither supports the other", other->id(),
                     enemy->id());
        }
        const auto figures = [](const Party& party) { return party[regiment.figures]; };
        const auto rank = [&](const Party& party) { return std::pair(figures(party), party.says(lead)); };
        const Party& strongest = *std::ranges::max_element(group, {}, rank);
        const Party* marked = find_by(group, true, [](const Party& party) { return party.says(lead); });
        if (marked != nullptr && !strongest.says(lead))
            c.forbid("{} cannot lead with {}, when {} has {}", marked->id(),
                     counted(figures(*marked), "figure"), strongest.id(), figures(strongest));
    }
}

}  // namespace referee::adf
