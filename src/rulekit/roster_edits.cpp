#include "rulekit/roster_edits.h"

#include <set>

#include "battle/groups.h"
#include "formula/arithmetic.h"
#include "text/unicode.h"

namespace referee {
namespace {

// A removed casualty gives up its id when that is wanted again, and goes on under another.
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

}  // namespace

Assignment Increment::from(const Unit& unit) const {
    const Bounds bounds = unit.spec(slot).bounds;
    return {slot, tidy(settled(std::clamp(unit.at(slot).number() + by, static_cast<double>(bounds.least),
                                          static_cast<double>(bounds.most))))};
}

std::vector<Increment> take_increments(const Kind& unit_kind, Strings& words) {
    std::vector<Increment> increments;
    std::erase_if(words, [&](const std::string& typed) {
        const std::string word = plain_dashes(typed);
        const std::size_t equals = word.find('=');
        if (equals == std::string::npos || equals == 0 ||
            (word[equals - 1] != '+' && word[equals - 1] != '-'))
            return false;
        const Strings names = unit_kind.public_names();
        const Slot slot =
            unit_kind.find(fold(names[pick(word.substr(0, equals - 1), names, "field")])).value();
        const FieldSpec& spec = unit_kind.fields()[slot];
        if (spec.type != FieldType::number && spec.type != FieldType::amount)
            bad_input("{0} is not a number, so it cannot go up or down; write {0}=VALUE", spec.name);
        const Value amount = Value::of(word.substr(equals + 1));
        const Value by = spec.type == FieldType::number ? Value(to_integer(amount, spec.name, any_tally))
                                                        : Value(to_amount(amount, spec.name, any_tally));
        increments.push_back({slot, word[equals - 1] == '+' ? by.number() : -by.number(),
                              fmt::format("{}{}={}", spec.name, word[equals - 1], by.text())});
        return true;
    });
    return increments;
}

Items read_items(const Vocabulary& vocabulary, const Strings& words) {
    Items items;
    for (const std::string& word : words) {
        const bool has_text = word.find('=') != std::string::npos;
        for (const std::string& item : has_text ? Strings{word} : split(word, ','))
            vocabulary.add_item(items, item, {});
    }
    return items;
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

void check_whole_roster(Context& c) {
    for (const Unit& unit : c.battle().units()) {
        check_links(c.battle(), unit);
        c.game().rules().check(c.battle(), unit);
    }
}

}  // namespace referee
