#include "battle/groups.h"

#include "base/per_thread.h"
#include "text/names.h"

namespace referee {
namespace {

// A function, since Clang's optimiser would copy a constant from any_unit before that is initialised.
std::array<Field<Symbol>, 4> naming_fields() {
    return {any_unit.division, any_unit.brigade, any_unit.group, any_unit.player};
}

// The body that one of a unit's fields names. A player may have units of several sides.
UnitGroup body_of(const Unit& unit, Field<Symbol> field) {
    const Symbol plain = id_from_name(unit[field]);
    return {plain,
            unit[field],
            plain,
            field.slot,
            field.slot == any_unit.player.slot ? SideId{} : unit[any_unit.side],
            field.slot == any_unit.brigade.slot ? id_from_name(unit[any_unit.division]) : Symbol{}};
}

bool is_same_body(const UnitGroup& one, const UnitGroup& other) {
    return one.plain == other.plain && one.field == other.field && one.side == other.side &&
           one.division == other.division;
}

// Adds to its id whatever tells it from the others of its name.
void tell_apart(UnitGroup& body, std::span<const UnitGroup> namesakes) {
    const auto any = [&](auto differs) { return std::ranges::any_of(namesakes, differs); };
    const auto is_like = [&](const UnitGroup& other) { return other.field == body.field; };
    Strings parts{body.plain.str()};
    if (!body.division.empty() && any([&](const UnitGroup& other) {
            return is_like(other) && other.side == body.side && other.division != body.division;
        }))
        parts.insert(parts.begin(), body.division.str());
    if (any([&](const UnitGroup& other) { return is_like(other) && other.side != body.side; }))
        parts.insert(parts.begin(), id_from_name(body.side).str());
    if (parts.size() == 1 || !std::ranges::all_of(namesakes, is_like))
        parts.emplace_back(any_unit.fields()[body.field.value()].name);
    body.id = Symbol(join(parts, "-"));
}

}  // namespace

Symbol id_from_name(Symbol name) {
    // Cached, since a simulation asks for the same few names in every run.
    struct Known : std::unordered_map<Symbol, Symbol, SymbolHash> {};
    const auto [found, fresh] = per_thread<Known>().try_emplace(name);
    if (!fresh) return found->second;
    std::string plain = fold(name.view());
    std::erase(plain, '\'');
    for (char& c : plain) c = is_digit(c) || (c >= 'a' && c <= 'z') || (c & 0x80) != 0 ? c : '-';
    return found->second = Symbol(join(split_any(plain, "-"), "-"));
}

bool is_in_group(const Unit& unit, Symbol id) {
    return std::ranges::any_of(naming_fields(), [&](Field<Symbol> field) {
        return !unit[field].empty() && id_from_name(unit[field]) == id;
    });
}

bool UnitGroup::has(const Unit& unit) const {
    return field ? is_named_by(unit, {*field}) : is_in_group(unit, plain);
}

bool UnitGroup::is_named_by(const Unit& unit, Field<Symbol> naming) const {
    return id_from_name(unit[naming]) == plain && (!field || is_same_body(body_of(unit, naming), *this));
}

std::vector<UnitGroup> groups_in(const Battle& battle) {
    std::vector<std::pair<Symbol, std::vector<UnitGroup>>> by_name;
    const auto fields = naming_fields();
    for (const Unit& unit : battle.units()) {
        for (const Field<Symbol> field : fields) {
            if (unit[field].empty() || id_from_name(unit[field]).empty()) continue;
            const UnitGroup body = body_of(unit, field);
            std::vector<UnitGroup>& known = group_for(by_name, body.plain);
            if (std::ranges::none_of(known, [&](const UnitGroup& each) { return is_same_body(each, body); }))
                known.push_back(body);
        }
    }
    std::vector<UnitGroup> groups;
    for (const auto& named : by_name) {
        const std::vector<UnitGroup>& bodies = named.second;
        // Bodies with the very same units are one, as are a division and the player who is named after it.
        const auto is_in_all_or_none = [&](const Unit& unit) {
            return std::ranges::all_of(
                bodies, [&](const UnitGroup& body) { return body.has(unit) == bodies[0].has(unit); });
        };
        if (bodies.size() == 1 || std::ranges::all_of(battle.units(), is_in_all_or_none)) {
            groups.push_back({named.first, bodies[0].name, named.first});
            continue;
        }
        for (const UnitGroup& body : bodies) tell_apart(groups.emplace_back(body), bodies);
    }
    return groups;
}

std::optional<UnitGroup> group_with_id(const Battle& battle, Symbol id) {
    if (std::ranges::any_of(battle.units(), [&](const Unit& unit) { return is_in_group(unit, id); }))
        return UnitGroup{id, id, id};
    const std::vector<UnitGroup> groups = groups_in(battle);
    const UnitGroup* found = find_by(groups, id, &UnitGroup::id);
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

bool is_a_player(const Battle& battle, const UnitGroup& group) {
    return std::ranges::all_of(battle.units(), [&](const Unit& unit) {
        return !group.has(unit) || group.is_named_by(unit, any_unit.player);
    });
}

Strings group_warnings(const Battle& battle) {
    Strings warnings;
    for (const UnitGroup& group : groups_in(battle)) {
        const bool is_an_id = std::ranges::any_of(battle.units(), [&](const Unit& unit) {
            return same_name(unit.id().view(), group.id.view()) ||
                   same_name(unit[any_unit.side].view(), group.id.view());
        });
        if (is_an_id && !is_a_player(battle, group))
            warnings.push_back(fmt::format(
                "{} is also the id of a unit or a side, so as an operand it means that; rename one",
                group.name));
    }
    return warnings;
}

}  // namespace referee
