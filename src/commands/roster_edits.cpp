#include "commands/roster_edits.h"

#include <set>

namespace referee {

Items read_items(Context& c, const Strings& words, Match sides) {
    Items items;
    for (const std::string& word : words) {
        const bool has_text = word.find('=') != std::string::npos;
        for (const std::string& item : has_text ? Strings{word} : split(word, ','))
            c.game().vocabulary().add_item(items, item, {});
    }
    resolve_references(c.battle(), items, sides);
    return items;
}

void check_new_names(Context& c, const std::vector<UnitId>& ids, SideId side) {
    const Battle& battle = c.battle();
    std::set<std::string> units;
    for (const Unit& unit : battle.units()) units.insert(fold(unit.id().view()));
    const Strings sides = each(battle.sides(), [](SideId known) { return fold(known.view()); });
    for (const UnitId id : ids) {
        if (contains(sides, fold(id.view()))) bad_input("'{}' is a side; give the unit another id", id);
        if (!units.insert(fold(id.view())).second)
            bad_input("there is already a unit '{}'; choose another id, or change it with set", id);
    }
    if (units.contains(fold(side.view()))) bad_input("'{}' is a unit; give the side another id", side);
    if (!contains(sides, fold(side.view()))) c.aloud.remark("Side {} is new.", side);
}

void check_whole_roster(Context& c) {
    for (const Unit& unit : c.battle().units()) {
        check_links(c.battle(), unit);
        c.game().rules().check(c.battle(), unit);
    }
}

}  // namespace referee
