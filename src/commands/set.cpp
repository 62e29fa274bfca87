#include "rulekit/lasting.h"
#include "rulekit/roster_edits.h"
#include "scenario/status.h"

namespace referee {
namespace {

const Param<Takes::items> changed_items{{.name = "item", .many = true, .adjusts = true}};

struct Fields {
    const Unit& unit;
    void report(Sink& sink) const { report_record(unit, sink); }
};

// A field that names one unit, given several: aboard=truck1..5.
struct Pairing {
    Slot slot;
    std::vector<UnitId> units;
};

std::vector<Pairing> take_pairings(const Battle& battle, Items& items) {
    std::vector<Pairing> pairings;
    std::erase_if(items.fields, [&](const Assignment& field) {
        const FieldSpec& spec = battle.unit_kind().fields()[field.slot];
        const std::string typed = field.value.text();
        if (spec.type != FieldType::unit || typed.empty() || fold(typed) == "none") return false;
        Pairing pairing{field.slot, {}};
        for (const std::string& name : is_display_name(battle, typed) ? Strings{typed} : split(typed, '+')) {
            const Selector selector = select_units(battle, name);
            if (selector.scope != Selector::Scope::unit && selector.scope != Selector::Scope::run)
                return false;
            pairing.units.insert(pairing.units.end(), selector.ids.begin(), selector.ids.end());
        }
        if (pairing.units.size() > 1) pairings.push_back(pairing);
        return pairing.units.size() > 1;
    });
    return pairings;
}

// Attaching a unit, such as a general, detaches it from any other unit.
void detach_from_others(Context& c, const Items& items, const std::vector<Party>& parties) {
    for (const Slot slot : c.game().vocabulary().attachments()) {
        const Assignment* attached = items.find(slot);
        if (attached == nullptr || attached->value.symbol().empty()) continue;
        for (const Unit& other : c.battle().units()) {
            if (other.at(slot) != attached->value || find_by(parties, &other, &Party::roster) != nullptr)
                continue;
            c.battle().set(other, slot, Symbol{});
            c.aloud.say("{} leaves {}.", UnitId(attached->value.symbol()), id_of(other));
        }
    }
}

void set(Context& c) {
    const Battle::Mark start = c.battle().mark();
    Edit edit = c.given[changed_items];
    Items& items = edit.items;
    const std::vector<Increment>& increments = edit.increments;
    for (const Increment& increment : increments) {
        if (items.find(increment.slot) != nullptr ||
            find_by(increments, increment.slot, &Increment::slot) != &increment)
            bad_input("{} is given twice; keep one", c.battle().unit_kind().fields()[increment.slot].name);
        items.spelled.push_back(increment.spelled);
    }
    const std::vector<Pairing> pairings = take_pairings(c.battle(), items);
    resolve_references(c.battle(), items, Match::prefix);
    await_arrival(c.battle(), items);
    const std::vector<Party> parties = c.units.all(operand::unit);
    if (parties.empty()) return;
    if (c.aloud)
        c.aloud.heading("Set {}: {}", join(as_runs(each<UnitId>(parties, &Party::id)), ", "),
                        join(items.spelled, ", "));
    detach_from_others(c, items, parties);
    if (const Assignment* side = items.find(any_unit.side.slot))
        check_new_names(c, {}, SideId(side->value.symbol()));
    for (std::size_t i = 0; i < parties.size(); ++i) {
        const Unit& unit = *parties[i].roster;
        std::vector<Assignment> fields = with_lasting(unit, items, c.game().vocabulary());
        for (const Increment& increment : increments) fields.push_back(incremented(unit, increment));
        for (const Pairing& pairing : pairings) {
            if (pairing.units.size() > parties.size())
                bad_input("{} names {} units, for only {}; name one for each, or fewer",
                          unit.spec(pairing.slot).name, pairing.units.size(), parties.size());
            fields.push_back({pairing.slot, pairing.units[i % pairing.units.size()]});
        }
        c.battle().assign(unit, c.game().altered(unit, fields));
    }
    explain_items(c, items);
    check_roster(c, start);
    if (parties.size() > 1) return;
    const Party now(*parties.front().roster);
    if (c.outer() == nullptr)
        c.aloud.say("Now {}, with {}.", c.aloud.introduce_armed(now),
                    counted(c.game().rules().condition(now.seen).figures, "figure"));
    c.result.put_all(Fields{now.seen});
}

}  // namespace

std::vector<Command> set_commands() {
    return {{.name = "set",
             .summary = "correct anything about a unit",
             .example = "set blue1..4 hard",
             .topic = Topic::roster,
             .effect = Effect::edit,
             .parameters = {operand::unit, changed_items},
             .sets_up = true,
             .in_report = false,
             .everyday = true,
             .run = set}};
}

}  // namespace referee
