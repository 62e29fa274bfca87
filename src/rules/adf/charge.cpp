#include "rules/adf/mmp.h"
#include "scenario/specials.h"

namespace referee::adf {
namespace {

const Circumstance lead{"lead"};
const Symbol neither{"none"};

// One side of an impact. Its lead unit is first.
struct Front {
    std::vector<Party> units;
    Sum mmp{};
    Sum figures{};
};

struct Impact {
    int attacker_total = 0;
    int defender_total = 0;
    int won_by = 0;
    const OutcomeRow* row = nullptr;

    [[nodiscard]] int margin() const { return std::abs(won_by); }
    void report(Sink& sink) const {
        sink.put("attacker_total", attacker_total);
        sink.put("defender_total", defender_total);
        const Symbol winner = won_by > 0 ? attacker_side : defender_side;
        sink.put("winner", won_by == 0 ? neither : winner);
        sink.put("margin", margin());
        sink.put("outcome", row->id);
        sink.put("fall_back", row->falls_back() ? margin() : 0);
    }
};

Bar cannot_charge(const Party& party) {
    if (const Bar bar = wiped_out(party)) return bar;
    return party[regiment.state] == routed ? Bar{"is routed, and cannot charge"} : Bar{};
}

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

Front form_front(Context& c, std::vector<Party> units, SumSide side) {
    static const Symbol figures{"figures"};
    const Charts& charts = charts_of(c);
    // Chargers have left the cover that the roster gives them, whether or not the charge was declared.
    for (Party& party : units) {
        if (side == attacker_side) party.seen.put(regiment.cover, no_cover);
    }
    share_circumstances(charts, c.game().vocabulary(), units);
    for (Party& party : units)
        party.seen.put(regiment.charging, side == attacker_side || party[regiment.charging]);
    const auto mmp_of = [&](const Party& party) {
        return modified_morale_point(charts, party, charts.mmp.support_at_impact, side);
    };
    auto leading = std::ranges::min_element(units, {}, [&](const Party& party) {
        return std::tuple(-party[regiment.figures], !party.says(lead), mmp_of(party).total());
    });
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

std::string front_text(const Context& c, const Front& front) {
    const std::string others = counted(std::ssize(front.units) - 1, "other");
    return c.introduce(front.units.front()) + (front.units.size() > 1 ? " with " + others : "");
}

// The groups of the declared charge, with what was said of them then.
class Declared {
public:
    std::vector<Party> recall(Context& c, Group group) {
        std::vector<Party> parties;
        for (const Unit* unit : declared_group(c.battle(), group)) {
            const Value said = (*unit)[regiment.charge_items];
            const bool same = !parties.empty() && (*parties.back().roster)[regiment.charge_items] == said;
            if (!same) {
                items_.emplace_back();
                for (const Value& item : said.items())
                    c.game().vocabulary().add_item(items_.back(), item.text(), {"mmp", Role::unit});
            }
            parties.push_back(c.party(*unit, items_.back()));
        }
        if (parties.empty())
            fail(Exit::forbidden,
                 "no charge is under way; name the groups: charge-impact ATTACKERS DEFENDERS");
        // Fire since the declaration may have left the chosen lead weaker than another of its group.
        const auto figures = [](const Party& party) { return party[regiment.figures]; };
        const int most = figures(*std::ranges::max_element(parties, {}, figures));
        for (Party& party : parties) {
            if (figures(party) < most)
                std::erase_if(party.said, [](const Said& said) { return said.word == lead; });
        }
        return parties;
    }

private:
    std::list<Items> items_;
};

void check_groups(Context& c, const std::vector<Party>& attackers, const std::vector<Party>& defenders) {
    for (const Party& attacker : attackers) {
        if (const Party* both = find_by(defenders, attacker.roster, &Party::roster))
            check_enemies(c, attacker, *both);
    }
    check_enemies(c, attackers.front(), defenders.front());
}

void apply_impact(Context& c, const Front& attacker, const Front& defender, const Impact& impact) {
    for (const Party& party : attacker.units) {
        if ((*party.roster)[regiment.charge_place] == 0) use_action(c, party);
        c.battle().set(*party.roster, regiment.cover, no_cover);
    }
    const auto was_declared = [](const Party& party) { return (*party.roster)[regiment.charging]; };
    if (std::ranges::any_of(attacker.units, was_declared)) {
        for (const Unit& unit : c.battle().units()) leave_charge(c.battle(), unit);
    }
    if (impact.won_by == 0) {
        c.say("A tie: the lines stay in contact.");
        for (const Front* front : {&attacker, &defender})
            suffer_outcome(c, *impact.row, 0, std::span(front->units).first(1));
    } else {
        c.say("The {} wins by {}: {}.", impact.won_by > 0 ? "attacker" : "defender", impact.margin(),
              impact.row->id);
        suffer_outcome(c, *impact.row, impact.margin(), (impact.won_by > 0 ? defender : attacker).units);
    }
    note_attack(c, attacker.units.front(), defender.units.front(), Noise::none);
}

void charge_impact(Context& c) {
    const Charts& charts = charts_of(c);
    const bool named = c.has("attackers");
    if (named ? !c.has("defenders") : c.quick())
        bad_input("name both groups, as in: charge-impact 9+8+8 6+6+6+6");
    Declared declared;
    const Front attacker =
        form_front(c, named ? c.parties("attackers", cannot_charge) : declared.recall(c, Group::attackers),
                   attacker_side);
    const Front defender = form_front(
        c, named ? c.parties("defenders", wiped_out) : declared.recall(c, Group::defenders), defender_side);
    check_groups(c, attacker.units, defender.units);
    if (c.narrating()) c.heading("{} charges {}", front_text(c, attacker), front_text(c, defender));
    c.show("attack MMP", attacker.mmp, attacker.units.front().id());
    c.show("defence MMP", defender.mmp, defender.units.front().id());
    c.put("attacker_mmp", attacker.mmp.total());
    c.put("defender_mmp", defender.mmp.total());
    const bool whole = charts.impact_compares().view() == "mmp";
    const auto compared = [&](const Sum& mmp) {
        return mmp.total() - (whole ? 0 : mmp.base.value_or(Term{}).value);
    };
    const int edge = compared(defender.mmp) - compared(attacker.mmp);

    const auto impact = c.resolve({}, [&](Chance& chance) {
        const auto total_of = [&](const Front& front, std::string_view purpose) {
            return chance.total({.purpose = purpose,
                                 .die = charts.impact_dice().die,
                                 .count = charts.impact_dice().count,
                                 .by = front.units.front().thrower(),
                                 .sum = &front.figures,
                                 .aim = aim_high});
        };
        Impact result;
        result.attacker_total = total_of(attacker, "attack");
        result.defender_total = total_of(defender, "defence");
        result.won_by = result.attacker_total - result.defender_total + edge;
        result.row = &charts.outcome(result.margin());
        return result;
    });
    if (!impact) return c.remark("The higher total wins, with {:+} to the attacker for the MMPs.", edge);
    c.show("margin",
           fmt::format("{} - {}  {:+} for the MMPs", impact->attacker_total, impact->defender_total, edge),
           fmt::format("= {}", impact->won_by));
    apply_impact(c, attacker, defender, *impact);
}

void declare_charge(Context& c) {
    Battle& battle = c.battle();
    const auto attackers = c.parties("attackers", cannot_charge);
    const auto defenders = c.parties("defenders", wiped_out);
    check_groups(c, attackers, defenders);
    const std::string names =
        fmt::format("{} charges {}", front_text(c, form_front(c, attackers, attacker_side)),
                    front_text(c, form_front(c, defenders, defender_side)));
    if (!declared_group(battle, Group::attackers).empty())
        c.warn("this replaces a charge that was declared and not finished");
    for (const Unit& unit : battle.units()) leave_charge(battle, unit);
    for (const auto* group : {&attackers, &defenders}) {
        int place = 0;
        for (const Party& party : *group) {
            battle.set(*party.roster, regiment.charging, group == &attackers);
            battle.set(*party.roster, regiment.charge_place, ++place);
            battle.set(*party.roster, regiment.charge_items, Value::list(party.items->spelled));
        }
    }
    for (const Party& party : attackers) {
        use_action(c, party);
        battle.set(*party.roster, regiment.cover, no_cover);
    }
    c.heading("{}", names);
    c.say("The charge is declared. The defenders may fire before the impact.");
}

}  // namespace

std::vector<Command> charge_commands() {
    const auto group = [](std::string_view name, bool optional) {
        return Parameter{.name = name, .takes = Takes::units, .optional = optional, .words = {lead}};
    };
    return {{.name = "charge",
             .summary = "declare a charge, so that defensive fire comes first",
             .example = "charge red1..3 blue1..4",
             .topic = Topic::close_combat,
             .parameters = {group("attackers", false), group("defenders", false)},
             .chart = "mmp",
             .run = declare_charge},
            {.name = "charge-impact",
             .summary = "the dice-down at contact; bare, it finishes a declared charge",
             .example = "charge-impact red1..3 blue1..4,hard",
             .topic = Topic::close_combat,
             .parameters = {group("attackers", true), group("defenders", true)},
             .chart = "mmp",
             .odds = "winner outcome",
             .run = charge_impact}};
}

}  // namespace referee::adf
