#include "rulekit/lasting.h"
#include "rulekit/roster_edits.h"
#include "rules/tsatf/men.h"

namespace referee::tsatf {
namespace {

const Param<Takes::text> detachment_id{{.name = "new-id"}};
const Param<Takes::count> figures_detached{
    {.name = "figures", .about = "the figures to detach", .bounds = {1, limits::figures}}};

const Param<Takes::items> detachment_items{{.name = "item", .optional = true, .many = true}};

// Moves up to `count` men from one tally to another, and returns how many it moved.
int move_men(int& from, int& to, int count) {
    const int moved = std::clamp(count, 0, from);
    from -= moved;
    to += moved;
    return moved;
}

// Leaders and key figures go only if they are named, or if there is nobody else.
Men detach(Men& rest, int figures, const Items& items) {
    Men men;
    const auto take = [&](Rank rank, int count) {
        const std::size_t at = index_of(rank);
        count -= move_men(rest.fit.at(at), men.fit.at(at), count);
        return count - move_men(rest.wounded.at(at), men.wounded.at(at), count);
    };
    for (const auto& [field, rank] :
         {std::pair(troops.leaders, Rank::leader), std::pair(troops.key, Rank::key)}) {
        const Assignment* named = items.find(field.slot);
        if (named != nullptr &&
            (take(rank, static_cast<int>(named->value.integer())) > 0 || men.figures() > figures))
            bad_input("{}={} is more than the unit has, or than are detached",
                      troops.fields()[field.slot].name, named->value.text());
    }
    if (const Assignment* named = items.find(troops.wounded.slot)) {
        constexpr std::size_t others = index_of(Rank::other);
        const int wanted = static_cast<int>(named->value.integer()) - men.all_wounded();
        if (move_men(rest.wounded[others], men.wounded[others], wanted) < wanted || men.figures() > figures)
            bad_input("wounded={} is more than the unit has, or than are detached", named->value.text());
    }
    for (const Rank rank : {Rank::other, Rank::key, Rank::leader}) take(rank, figures - men.figures());
    return men;
}

void divide(Context& c, const Party& party) {
    const Unit& unit = *party.roster;
    const int figures = c.given[figures_detached];
    const int before = unit[troops.figures];
    if (figures >= before)
        bad_input("{} has {}, so detach fewer than that", unit.id(), counted(before, "figure"));
    const std::vector<UnitId> ids = numbered_ids(trim(c.given[detachment_id]), {});
    Items items = c.given[detachment_items].items;
    c.aloud.heading("{} divides", c.aloud.introduce(party));
    check_unit_limit(c.battle().units().size() + 1);
    check_new_names(c, ids, unit[troops.side]);

    // Past losses are shared in proportion, so each part is about as near its critical test as the whole was.
    Men rest(unit);
    Men men = detach(rest, figures, items);
    const int losses = std::max(unit[troops.strength] - before, 0) * figures / before;
    move_men(rest.incapacitated, men.incapacitated, losses - move_men(rest.killed, men.killed, losses));
    Unit part = unit;
    part.rename(ids.front());
    part.put(troops.strength, figures + losses);
    part.reset(troops.foe, troops.charging, troops.charge_items, troops.foe_items);
    const Unit& added = c.battle().add(part);
    c.battle().set(unit, troops.strength, std::max(unit[troops.strength] - figures - losses, 0));
    put_men(c.battle(), unit, rest);
    put_men(c.battle(), added, men);

    std::erase_if(items.fields, [](const Assignment& field) {
        return field.slot == troops.leaders.slot || field.slot == troops.key.slot ||
               field.slot == troops.wounded.slot;
    });
    resolve_references(c.battle(), items, Match::prefix);
    c.battle().assign(added, c.game().altered(added, with_lasting(added, items, c.game().vocabulary())));
    c.aloud.say("{} takes {}, and {} keeps {}.", c.aloud.introduce(Party(added)), counted(figures, "figure"),
                id_of(unit), rest.figures());
    if (added[troops.leaders] == 0 && unit[troops.leaders] > 0)
        c.aloud.remark("To send a leader with them, undo and add leaders=1.");
    c.result.put("added", added.id());
}

void split_unit(Context& c) {
    if (c.given.is_list(operand::unit)) bad_input("name one unit to split");
    if (const auto party = c.units.first(operand::unit, wiped_out))
        act(c, {std::span(&*party, 1)}, [&] { divide(c, *party); });
}

}  // namespace

std::vector<Command> split_commands() {
    return {{.name = "split",
             .summary = "detach some figures as a new unit",
             .example = "split red1 scouts 5 leaders=1",
             .topic = Topic::roster,
             .effect = Effect::edit,
             .parameters = {anywhere(operand::unit), detachment_id, figures_detached, detachment_items},
             .gives = {ResultKey::word("added")},
             .sets_up = true,
             .in_report = false,
             .adds_units = true,
             .run = split_unit}};
}

}  // namespace referee::tsatf
