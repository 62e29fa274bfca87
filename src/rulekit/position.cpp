#include "rulekit/position.h"

#include "rulekit/lasting.h"

namespace referee {

void break_ambush(Context& c, const Unit& unit) {
    if (!unit[any_unit.hidden]) return;
    c.battle().set(unit, any_unit.hidden, false);
    c.aloud.say("{} comes out of ambush: put it on the table.", id_of(unit));
}

void leave_ground(Context& c, const Unit& unit, std::optional<Slot> cover) {
    break_ambush(c, unit);
    if (cover && unit.at(*cover) != unit.spec(*cover).initial) {
        if (c.aloud && !c.quick())
            c.aloud.say("{} leaves its {} cover.", id_of(unit), unit.at(*cover).symbol());
        c.battle().set(unit, *cover, unit.spec(*cover).initial);
    }
    std::vector<Said> lasting = lasting_of(unit, c.game().vocabulary());
    const auto ended =
        std::ranges::stable_partition(lasting, [](const Said& said) { return !said.until_it_moves; });
    if (ended.empty()) return;
    c.aloud.remark("No longer set for {}: {}.", id_of(unit), join(each(ended, &Said::text), ", "));
    lasting.erase(ended.begin(), ended.end());
    c.battle().set(unit, any_unit.lasting, as_lasting(lasting));
}

}  // namespace referee
