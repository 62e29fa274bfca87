#include "rules/adf/front.h"

#include "scenario/specials.h"

namespace referee::adf {
namespace {

// What is said of one unit holds for its whole group, except who leads and who has an officer with him.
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
    // A run repeats its items for each unit, so a signed number counts once for each time it was typed.
    for (std::size_t i = 0; i < units.size(); ++i) {
        if (i == 0 || units[i].items != units[i - 1].items) shared.own += units[i].own;
    }
    for (Party& party : units) {
        for (const Said& said : shared.said) {
            if (!party.says(said.word)) party.said.push_back(said);
        }
        for (const Assignment& field : shared.fields) party.seen.put(field.slot, field.value);
        party.own = shared.own;
        party.suppose(support, static_cast<int>(units.size()) - 1);
    }
}

}  // namespace

Bar cannot_charge(const Party& party) {
    if (const Bar bar = no_regiment(party)) return bar;
    return party[regiment.state] == routed ? Bar{"is routed, and cannot charge"} : Bar{};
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
    if (marked != units.end() && !leading->says(lead)) {
        c.forbid("{} cannot lead with {}, when {} has {}", marked->id(),
                 counted((*marked)[regiment.figures], "figure"), leading->id(), (*leading)[regiment.figures]);
        leading = marked;
    }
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

void check_groups(Context& c, const std::vector<Party>& attackers, const std::vector<Party>& defenders) {
    for (const Party& attacker : attackers) {
        if (const Party* both = find_by(defenders, attacker.roster, &Party::roster))
            check_enemies(c, attacker, *both);
    }
    check_enemies(c, attackers.front(), defenders.front());
}

}  // namespace referee::adf
