#include "battle/roster.h"

#include <ranges>
#include "text/unicode.h"

namespace referee {
namespace {

// The roster, and the units lost in an earlier battle.
auto nameable(const Battle& battle) {
    return battle.units() | std::views::filter([](const Unit& unit) { return !unit[any_unit.removed]; });
}

constexpr std::string_view everyone = "all";

Selector one_unit(UnitId id) {
    return {.ids = {id}, .spelled = id.str()};
}

std::optional<Selector> select_run(const Battle& battle, std::string_view typed) {
    const std::size_t dots = typed.find("..");
    if (dots == std::string_view::npos) return std::nullopt;
    const auto [stem, first] = split_number(typed.substr(0, dots));
    const auto [last_stem, last] = split_number(typed.substr(dots + 2));
    if (!first || !last || stem.empty() || (!last_stem.empty() && fold(last_stem) != fold(stem)) ||
        *first > *last) {
        bad_input("'{}' is not a run; write it like blue1..4, the lower number first", typed);
    }
    std::vector<std::pair<int, UnitId>> members;
    Strings stems;
    for (const Unit& unit : nameable(battle)) {
        if (const auto [its_stem, number] = split_number(unit.id().view()); number)
            stems.emplace_back(its_stem);
    }
    const std::string whole_stem = stems.at(pick(stem, stems, "run of units"));
    for (const Unit& unit : nameable(battle)) {
        const auto [its_stem, number] = split_number(unit.id().view());
        if (number && its_stem == whole_stem && *number >= *first && *number <= *last)
            members.emplace_back(*number, id_of(unit));
    }
    std::ranges::stable_sort(members, {}, &std::pair<int, UnitId>::first);
    // A run may lack units in the middle, or end at a removed casualty. Any other missing end is a typo.
    for (const int end : {*first, *last}) {
        const bool casualty = battle.unit(UnitId(fmt::format("{}{}", whole_stem, end))) != nullptr;
        if (find_by(members, end, &std::pair<int, UnitId>::first) == nullptr &&
            (!casualty || members.empty())) {
            bad_input("the run {} has no {}{}; 'referee status' lists the units", typed, whole_stem, end);
        }
    }
    Selector run{.scope = Selector::Scope::run,
                 .spelled = fmt::format("{}{}..{}", whole_stem, *first, *last)};
    for (const auto& [number, id] : members) run.ids.push_back(id);
    return run;
}

// The indexes of the ids that "sw1" could stand for, such as swords1.
std::vector<std::size_t> shortened(std::string_view typed, const Strings& ids) {
    const auto [stem, number] = split_number(typed);
    std::vector<std::size_t> found;
    for (std::size_t i = 0; number && !stem.empty() && i < ids.size(); ++i) {
        const auto [its_stem, its_number] = split_number(ids[i]);
        if (its_number == number && fold(its_stem).starts_with(fold(stem))) found.push_back(i);
    }
    return found;
}

// Whether a name is the id of a casualty that has been removed, or a group with no other units.
bool names_the_removed(const Battle& battle, std::string_view typed) {
    bool any = false;
    for (const Unit& unit : battle.units()) {
        if (!same_name(unit.id().view(), typed) && !is_in_group(unit, id_from_name(Symbol(typed)))) continue;
        if (!unit[any_unit.removed]) return false;
        any = true;
    }
    return any;
}

std::vector<UnitGroup> groups_on_roster(const Battle& battle) {
    std::vector<UnitGroup> groups = groups_in(battle);
    std::erase_if(groups, [&](const UnitGroup& group) {
        return std::ranges::none_of(nameable(battle), [&](const Unit& unit) { return group.has(unit); });
    });
    return groups;
}

}  // namespace

UnitId Selector::each_unit(const Battle& battle, FunctionRef<void(const Unit&)> visit) const {
    const auto belongs = [&](const Unit& unit) {
        if (scope == Scope::group) return group.has(unit);
        return scope == Scope::all || unit[any_unit.side] == side;
    };
    if (scope != Scope::unit && scope != Scope::run) {
        for (const Unit& unit : battle.units()) {
            if (!unit[any_unit.removed] && !unit[any_unit.lost_earlier] && belongs(unit)) visit(unit);
        }
    }
    for (const UnitId id : ids) {
        const Unit* unit = battle.unit(id);
        if (unit != nullptr && !(*unit)[any_unit.removed]) {
            visit(*unit);
        } else if (scope == Scope::unit) {
            return id;
        }
    }
    return {};
}

Selector select_units(const Battle& battle, std::string_view typed) {
    if (const Unit* exact = battle.unit(UnitId(Symbol::find(typed)));
        exact != nullptr && !(*exact)[any_unit.removed])
        return one_unit(id_of(*exact));
    if (fold(typed) == everyone) return {.scope = Selector::Scope::all, .spelled = std::string(everyone)};
    if (!is_display_name(battle, typed)) {
        if (auto run = select_run(battle, typed)) return std::move(*run);
    }
    // `names` has ids, then display names, then groups' names. `owners` has what each name stands for.
    const std::vector<SideId> sides = battle.sides();
    Strings ids = each(sides, &Symbol::str);
    for (const Unit& unit : battle.roster()) ids.push_back(unit.id().str());
    Strings names = ids;
    Strings owners = ids;
    for (const Unit& unit : battle.roster()) {
        names.push_back(unit[any_unit.name].str());
        owners.push_back(unit.id().str());
    }
    const std::size_t first_group = names.size();
    const std::vector<UnitGroup> groups = groups_on_roster(battle);
    for (const UnitGroup& group : groups) {
        names.insert(names.end(), {group.name.str(), group.plain.str(), group.id.str()});
        owners.insert(owners.end(), 3, group.spelled().str());
    }
    auto found = matches(typed, ids, Match::exact);
    if (found.empty()) found = matches(typed, names, Match::exact);
    // The full name of a removed unit or group must not match as a prefix of another name.
    if (found.empty() && names_the_removed(battle, typed)) throw RemovedUnit(typed);
    if (found.empty()) found = matches(typed, names);
    if (found.empty()) found = shortened(typed, ids);
    Strings meant;
    for (const std::size_t i : found) {
        if (!contains(meant, owners[i])) meant.push_back(owners[i]);
    }
    if (meant.empty()) {
        std::ranges::copy(group_names(battle), std::back_inserter(ids));
        const std::string hint = suggest(typed, ids);
        bad_input("unknown unit '{}'{}", typed,
                  battle.roster().empty() ? "; the roster is empty, so begin with 'referee add ID side=SIDE'"
                  : looks_integer(typed)  ? "; in a battle name a unit, or describe one with -r RULES"
                  : hint.empty()          ? "; 'referee status' lists the units"
                                          : hint);
    }
    if (meant.size() > 1) ambiguous(typed, meant);
    if (found[0] >= first_group)
        return {.scope = Selector::Scope::group,
                .group = groups[(found[0] - first_group) / 3],
                .spelled = meant[0]};
    if (found[0] >= sides.size()) return one_unit(UnitId(meant[0]));
    return {.scope = Selector::Scope::side, .side = sides[found[0]], .spelled = meant[0]};
}

const Unit& unit_named(const Battle& battle, std::string_view typed) {
    const Selector selector = select_units(battle, typed);
    if (selector.scope != Selector::Scope::unit) bad_input("'{}' is several units; name one", typed);
    return *battle.unit(selector.ids.front());
}

Strings group_names(const Battle& battle) {
    return each(groups_on_roster(battle), [](const UnitGroup& group) { return group.spelled().str(); });
}

bool is_whole_name(const Battle& battle, std::string_view typed) {
    if (const Unit* exact = battle.unit(UnitId(Symbol::find(typed)))) return !(*exact)[any_unit.removed];
    const Symbol as_id = id_from_name(Symbol(typed));
    if (fold(typed) == everyone || typed.find("..") != std::string_view::npos) return !is_digit(typed[0]);
    const auto names_it = [&](const Unit& unit) {
        return same_name(unit.id().view(), typed) || same_name(unit[any_unit.side].view(), typed) ||
               same_name(unit[any_unit.name].view(), typed) || is_in_group(unit, as_id);
    };
    return std::ranges::any_of(battle.roster(), names_it) ||
           (contains(as_id.view(), '-') &&
            contains(each<Symbol>(groups_on_roster(battle), &UnitGroup::id), as_id));
}

SideId side_named(const Battle& battle, std::string_view typed) {
    const std::vector<SideId> sides = battle.sides();
    // A player stands for the side of the first of his units.
    if (matches(typed, each(sides, &Symbol::str)).empty()) {
        for (const Unit& unit : battle.roster()) {
            const Symbol player = unit[any_unit.player];
            if (!player.empty() && fold(player.view()) == fold(typed)) return unit[any_unit.side];
        }
    }
    return sides.at(pick(typed, each(sides, &Symbol::str), "side"));
}

bool is_display_name(const Battle& battle, std::string_view typed) {
    if (typed.find_first_of(",+.") == std::string_view::npos) return false;
    return std::ranges::any_of(battle.roster(), [&](const Unit& unit) {
        return std::ranges::any_of(
            std::array{unit[any_unit.name], unit[any_unit.player], unit[any_unit.group],
                       unit[any_unit.brigade], unit[any_unit.division]},
            [&](Symbol name) {
                return name.view().find_first_of(",+.") != std::string_view::npos &&
                       fold(name.view()) == fold(typed);
            });
    });
}

void check_id(std::string_view id, std::string_view noun) {
    constexpr std::size_t longest = 100;
    if (fold(id).empty()) bad_input("a {} needs an id", noun);
    if (id.size() > longest || id.find_first_of(",+=.<>!#") != std::string_view::npos ||
        id.starts_with('-') || printable(id) != id) {
        bad_input(
            "'{}' cannot be a {}'s id: keep it short, with no , + = . < > ! # or leading -, and put the "
            "rest in its name",
            id, noun);
    }
    if (fold(id) == everyone || fold(id) == "none")
        bad_input("'{}' has its own meaning; give the {} another id", id, noun);
}

void check_unit_limit(std::size_t units) {
    if (units > limits::units)
        throw LimitError(fmt::format("that is beyond the limit of {} units", limits::units));
}

std::vector<UnitId> numbered_ids(std::string_view id, std::optional<int> count) {
    check_id(id, "unit");
    if (!count) return {UnitId(id)};
    check_unit_limit(static_cast<std::size_t>(*count));
    check_id(fmt::format("{}{}", id, *count), "unit");
    std::vector<UnitId> ids;
    for (int number = 1; number <= *count; ++number) ids.emplace_back(fmt::format("{}{}", id, number));
    return ids;
}

void check_links(const Battle& battle, const Unit& unit) {
    for (Slot slot = 0; slot < unit.size(); ++slot) {
        const FieldSpec& spec = unit.spec(slot);
        if (spec.type != FieldType::unit || spec.bookkeeping() || unit.at(slot).symbol().empty()) continue;
        const UnitId named(unit.at(slot).symbol());
        if (battle.unit(named) == nullptr) {
            throw FieldError(
                unit, slot,
                ", but there is no such unit" +
                    suggest(named.view(), each(battle.units(), [](const Unit& u) { return u.id().str(); })));
        }
        const Unit* link = &unit;
        for (std::size_t steps = 0; link != nullptr && steps <= battle.units().size(); ++steps) {
            link = battle.unit(UnitId(link->at(slot).symbol()));
            if (link == &unit)
                throw FieldError(unit, slot, fmt::format(" makes a cycle back to {}; break it", unit.id()));
        }
    }
}

std::optional<SideId> third_side(const Battle& battle, SideId one, SideId another) {
    for (const SideId side : battle.sides()) {
        if (side != one && side != another) return side;
    }
    return std::nullopt;
}

}  // namespace referee
