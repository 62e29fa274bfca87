#include "battle/groups.h"

#include <set>

#include "base/per_thread.h"
#include "text/names.h"

namespace referee {
namespace {

// A function, since Clang's optimiser would copy a constant from any_unit before that is initialised.
std::array<Field<Symbol>, 4> naming_fields() {
    return {any_unit.division, any_unit.brigade, any_unit.group, any_unit.player};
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

std::vector<UnitGroup> groups_in(const Battle& battle) {
    std::vector<UnitGroup> groups;
    const auto fields = naming_fields();
    for (const Unit& unit : battle.units()) {
        if (std::ranges::all_of(fields, [&](Field<Symbol> field) { return unit[field].empty(); })) continue;
        for (const Field<Symbol> field : fields) {
            if (unit[field].empty()) continue;
            const Symbol id = id_from_name(unit[field]);
            if (!id.empty() && find_by(groups, id, &UnitGroup::id) == nullptr)
                groups.push_back({id, unit[field]});
        }
    }
    return groups;
}

Strings group_warnings(const Battle& battle) {
    Strings warnings;
    for (const UnitGroup& group : groups_in(battle)) {
        std::set<std::string_view> sides;
        std::set<std::string_view> divisions;
        for (const Unit& unit : battle.units()) {
            const auto names_it = [&](Field<Symbol> field) { return id_from_name(unit[field]) == group.id; };
            if (std::ranges::any_of(group_fields, names_it)) sides.insert(unit[any_unit.side].view());
            if (names_it(any_unit.brigade)) divisions.insert(id_from_name(unit[any_unit.division]).view());
        }
        const bool is_an_id = std::ranges::any_of(battle.units(), [&](const Unit& unit) {
            return same_name(unit.id().view(), group.id.view()) ||
                   same_name(unit[any_unit.side].view(), group.id.view());
        });
        if (sides.size() > 1 || divisions.size() > 1)
            warnings.push_back(
                fmt::format("{} is in more than one {}, and stands for all of those units; if they are "
                            "apart, name them apart",
                            group.name, sides.size() > 1 ? "side" : "division"));
        if (is_an_id && !sides.empty())
            warnings.push_back(fmt::format(
                "{} is also the id of a unit or a side, so as an operand it means that; rename one",
                group.name));
    }
    return warnings;
}

}  // namespace referee
