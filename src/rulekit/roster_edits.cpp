#include "rulekit/roster_edits.h"

#include <set>

#include "battle/groups.h"
#include "formula/arithmetic.h"
#include "text/unicode.h"

namespace referee {
namespace {

// If a removed casualty holds this name, renames it to NAME-lostN so that the name can be reused.
void free_name(Battle& battle, Symbol name) {
    const Unit* holder = find_by(battle.units(), true, [&](const Unit& unit) {
        return unit[any_unit.removed] && fold(unit.id().view()) == fold(name.view());
    });
    if (holder == nullptr) return;
    const Symbol old = holder->id();
    Unit renamed = *holder;
    for (int number = 1; battle.unit(id_of(renamed)) != nullptr; ++number)
        renamed.rename(Symbol(fmt::format("{}-lost{}", old, number)));
    battle.remove(*holder);
    battle.add(renamed);
    for (const Unit& unit : battle.units()) {
        for (Slot slot = 0; slot < unit.size(); ++slot) {
            if (unit.spec(slot).type == FieldType::unit && unit.at(slot).symbol() == old)
                battle.set(unit, slot, renamed.id());
        }
    }
}

Increment read_increment(const Kind& unit_kind, std::string_view field, char sign, std::string_view by) {
    const Strings names = unit_kind.public_names();
    const Slot slot = unit_kind.find(fold(names[pick(field, names, "field")])).value();
    const FieldSpec& spec = unit_kind.fields()[slot];
    if (spec.type != FieldType::number && spec.type != FieldType::amount)
        bad_input("{0} is not a number, so it cannot go up or down; write {0}=VALUE", spec.name);
    const Value amount = spec.type == FieldType::number
                             ? Value(to_integer(Value::of(by), spec.name, any_tally))
                             : Value(to_amount(Value::of(by), spec.name, any_tally));
    return {slot, sign == '+' ? amount.number() : -amount.number(),
            fmt::format("{}{}={}", spec.name, sign, amount.text())};
}

}  // namespace

Assignment incremented(const Unit& unit, const Increment& increment) {
    const Bounds bounds = unit.spec(increment.slot).bounds;
    return {increment.slot,
            tidy(settled(std::clamp(unit.at(increment.slot).number() + increment.by,
                                    static_cast<double>(bounds.least), static_cast<double>(bounds.most))))};
}

void add_to_edit(Edit& edit, const Parameter& parameter, const std::string& word,
                 const Vocabulary& vocabulary) {
    const std::string plain = plain_dashes(word);
    const std::size_t equals = plain.find('=');
    if (equals == std::string::npos) {
        for (const std::string& item : split(word, ',')) vocabulary.add_item(edit.items, item, {});
    } else if (contains(parameter.choices, fold(plain.substr(0, equals + 1)))) {
        if (edit.count) bad_input("count is given twice; keep one");
        edit.count = parse_count(plain.substr(equals + 1), "count", {1, limits::units});
    } else if (parameter.adjusts && equals > 0 && (plain[equals - 1] == '+' || plain[equals - 1] == '-')) {
        edit.increments.push_back(read_increment(vocabulary.unit_kind(), plain.substr(0, equals - 1),
                                                 plain[equals - 1], plain.substr(equals + 1)));
    } else {
        vocabulary.add_item(edit.items, word, {});
    }
}

void await_arrival(const Battle& battle, Items& items) {
    const Assignment* turn = items.find(any_unit.arrives.slot);
    if (turn != nullptr && turn->value.integer() > 0 && items.find(any_unit.away.slot) == nullptr)
        items.fields.push_back({any_unit.away.slot, turn->value.integer() > battle.turn()});
}

void explain_items(Context& c, const Items& items) {
    for (const Said& said : items.said) {
        c.aloud.remark("{} lasts until {}you set no-{}.", said.word,
                       c.game().vocabulary().is_attached(said.word) ? "" : "the unit moves, or ", said.word);
    }
    if (std::ranges::any_of(group_fields,
                            [&](Field<Symbol> field) { return items.find(field.slot) != nullptr; })) {
        for (const std::string& warning : c.aloud ? group_warnings(c.battle()) : Strings{})
            c.aloud.warn("{}", warning);
    }
    const Assignment* player = items.find(any_unit.player.slot);
    if (player == nullptr || player->value.text().empty()) return;
    const std::string name = player->value.text();
    Strings taken = each(c.battle().sides(), &Symbol::str);
    for (const Unit& unit : c.battle().roster()) taken.push_back(unit.id().str());
    taken.emplace_back("all");
    if (!matches(name, taken, Match::exact).empty())
        c.aloud.warn("{} already names a unit or a side, so it cannot stand for the player's units", name);
}

void check_new_names(Context& c, const std::vector<UnitId>& ids, SideId side) {
    Battle& battle = c.battle();
    for (const UnitId id : ids) free_name(battle, id);
    free_name(battle, side);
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

void check_roster(Context& c, Battle::Mark since) {
    c.follow_changes();
    const Battle& battle = c.battle();
    for (const Unit& unit : battle.units()) {
        check_links(battle, unit);
        c.game().rules().check(battle, unit);
    }
    for (const Change& change : battle.changes_since(since)) {
        const bool links = change.op == Change::Op::set && change.spec().type == FieldType::unit;
        if (const Unit* unit = links ? battle.unit(UnitId(change.id)) : nullptr)
            c.game().rules().check_new_links(battle, *unit);
    }
}

}  // namespace referee
