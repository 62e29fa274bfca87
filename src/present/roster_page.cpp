#include "present/roster_page.h"

#include <unordered_map>

#include "battle/groups.h"
#include "scenario/points.h"
#include "text/unicode.h"

namespace referee {
namespace {

// Whole, hurt and lost figures. A large unit is drawn to scale, keeping a mark for each type that it has.
std::string damage_marks(const Condition& condition) {
    constexpr int most_marks = 10;
    const int full = std::max(condition.full, 1);
    const int marks = std::min(condition.full, most_marks);
    const auto scaled = [&](int figures) {
        return figures <= 0 ? 0 : std::max(1, ((figures * marks) + (full / 2)) / full);
    };
    const int lost =
        std::min(scaled(condition.full - condition.figures), marks - (condition.figures > 0 ? 1 : 0));
    const int hurt = std::min(scaled(condition.hurt), marks - lost);
    return repeated("●", marks - lost - hurt) + repeated("◐", hurt) + repeated("○", lost);
}

Tone tone_of(const Condition& condition) {
    if (condition.presence != Presence::fighting) return Tone::bad;
    return condition.figures < condition.full || condition.hurt > 0 ? Tone::warn : Tone::good;
}

// Keeps each division, brigade and group together, in the order in which they first come. Units in none go
// first.
void sort_by_group(std::vector<const Unit*>& units) {
    std::unordered_map<Symbol, std::size_t, SymbolHash> ranks{{Symbol{}, 0}};
    for (const Unit* unit : units) {
        for (const Field<Symbol> field : group_fields)
            ranks.try_emplace(id_from_name((*unit)[field]), ranks.size());
    }
    if (ranks.size() == 1) return;
    std::ranges::stable_sort(units, {}, [&](const Unit* unit) {
        return each<std::size_t>(group_fields,
                                 [&](Field<Symbol> field) { return ranks.at(id_from_name((*unit)[field])); });
    });
}

// Adds a row of totals for each body that the unit is in, and the one before it was not. Returns how many it
// is in.
int add_group_rows(const View& view, std::span<const UnitGroup> groups, const Unit* before, const Unit& unit,
                   Grid& grid) {
    bool fresh = before == nullptr;
    int depth = 0;
    for (const Field<Symbol> field : group_fields) {
        const Symbol id = id_from_name(unit[field]);
        fresh = fresh || id_from_name((*before)[field]) != id;
        depth += id.empty() ? 0 : 1;
        if (!fresh || id.empty()) continue;
        const UnitGroup& group =
            *find_by(groups, true, [&](const UnitGroup& each) { return each.is_named_by(unit, field); });
        const SideTotals totals = totals_of(view.game(), view.battle(), group);
        grid.rows.push_back({{indented(group.id.view(), depth - 1), Tone::strong},
                             {std::string(unit.spec(field.slot).name), Tone::dim},
                             {fmt::format("{}/{}", totals.figures, totals.full), Tone::strong},
                             {},
                             {}});
    }
    return depth;
}

// Beyond this, a side's named units go by their names alone, so that each keeps to one line.
constexpr int widest_caption = 36;

std::string caption(const Game& game, const Unit& unit, bool roomy) {
    // An id made from a name of several words says it already.
    const bool said =
        contains(unit[any_unit.name].view(), ' ') && id_from_name(unit[any_unit.name]) == unit.id();
    const Symbol name = said ? Symbol{} : unit[any_unit.name];
    if (!name.empty() && !roomy) return name.str();
    const std::string what = game.rules().describe(unit).what_and_arms();
    return fmt::format("{}{}{}", name, name.empty() || what.empty() ? "" : ": ", what);
}

void add_unit_changes(const Tabletop& before, const Tabletop& after, const Unit& was, const Unit& is,
                      Strings& orders) {
    const int more =
        after.game()->rules().condition(is).figures - before.game()->rules().condition(was).figures;
    if (more > 0) orders.push_back(fmt::format("put {} back on {}", counted(more, "figure"), is.id()));
    if (more < 0) orders.push_back(fmt::format("remove {} from {}", counted(-more, "figure"), is.id()));
    if (was[any_unit.side] != is[any_unit.side])
        orders.push_back(fmt::format("{} is now on side {}", is.id(), is[any_unit.side]));
    const std::string then = how_it_stands(*before.game(), was);
    const std::string now = how_it_stands(*after.game(), is);
    if (now != then)
        orders.push_back(now.empty() ? fmt::format("clear {}'s markers ({})", is.id(), then)
                                     : fmt::format("mark {}: {}", is.id(), now));
}

constexpr std::string_view secret_mark = " (secret)";

Strings notices_in(const Game& game, const Battle& battle) {
    Strings lines = game.rules().notices(battle);
    for (const Record& timer : battle.all(timer_kind)) {
        if (timer[timer_kind.done]) continue;
        const int due = timer[timer_kind.due];
        lines.push_back(due > 0
                            ? fmt::format("Timer {}: due on turn {}.", timer.id(), due)
                            : fmt::format("Timer {}: waiting for {}.", timer.id(), timer[timer_kind.starts]));
    }
    for (const Record& counter : battle.all(counter_kind)) {
        if (!counter[counter_kind.quiet])
            lines.push_back(fmt::format("Counter {}: {}.", counter.id(), counter[counter_kind.value]));
    }
    return lines;
}

}  // namespace

std::string indented(std::string_view text, int depth) {
    return repeated("  ", std::min(depth, 3)).append(text);
}

std::vector<std::pair<const Unit*, int>> in_command_order(const View& view, SideId side) {
    std::unordered_map<Symbol, std::vector<const Unit*>, SymbolHash> commands;
    for (const Unit& unit : view.battle().roster()) {
        const Unit* commander = view.battle().unit(view.game().rules().commander(unit));
        const bool led =
            commander != nullptr && !(*commander)[any_unit.removed] && (*commander)[any_unit.side] == side;
        if (unit[any_unit.side] == side) commands[led ? commander->id() : Symbol{}].push_back(&unit);
    }
    for (auto& [commander, command] : commands) sort_by_group(command);
    std::vector<std::pair<const Unit*, int>> order;
    std::vector<std::pair<const Unit*, int>> waiting{{nullptr, -1}};
    while (!waiting.empty()) {
        const auto [unit, depth] = waiting.back();
        waiting.pop_back();
        if (unit != nullptr) order.emplace_back(unit, depth);
        const auto& command = commands[unit != nullptr ? unit->id() : Symbol{}];
        for (std::size_t i = command.size(); i-- > 0;) waiting.emplace_back(command[i], depth + 1);
    }
    return order;
}

std::string how_it_stands(const Game& game, const Unit& unit) {
    Strings how = game.rules().describe(unit).how;
    for (const Value& word : unit[any_unit.lasting].items()) how.push_back(word.text());
    if (unit[any_unit.away])
        how.push_back(unit[any_unit.arrives] > 0 ? fmt::format("arrives turn {}", unit[any_unit.arrives])
                                                 : "off the table");
    return join(how, ", ");
}

std::string how_it_stands(const View& view, const Unit& unit) {
    std::string how = how_it_stands(view.game(), unit);
    if (!view.viewer().empty() || how.empty()) return how;
    // A unit that is hidden or away says so already.
    const Unit* open = view.in_the_open().unit(id_of(unit));
    return open == nullptr || how_it_stands(view.game(), *open) == how ? how : how + std::string(secret_mark);
}

std::string side_heading(const View& view, SideId side) {
    const SideTotals totals = totals_of(view.game(), view.battle(), side);
    const Symbol name = shown_name(view.battle(), side);
    const Record* record = view.battle().find(side_kind, side);
    const bool scores = record != nullptr && !(*record)[side_kind.points].empty() &&
                        sees_points(view.game(), view.whole(), side, view.viewer());
    return fmt::format(
        "{}{}{}: {} of {} fighting, {} of {}{}", name,
        fold(name.view()) == fold(side.view()) ? "" : fmt::format(" ({})", side),
        view.viewer().empty() || view.viewer() == side ? "" : ", in sight", totals.fighting,
        counted(totals.units, "unit"), totals.figures, counted(totals.full, "figure"),
        scores ? fmt::format(", points {}", points_of(view.game(), view.whole(), side).text()) : "");
}

Strings notices_of(const View& view) {
    Strings lines = notices_in(view.game(), view.whole());
    if (!view.viewer().empty() || lines.empty()) return lines;
    const Strings open = notices_in(view.game(), view.in_the_open());
    for (std::string& line : lines) {
        if (!contains(open, line)) line.insert(line.size() - 1, secret_mark);
    }
    return lines;
}

std::string battle_title(const Game& game, const Battle& battle) {
    const Symbol title = battle.header()[header_kind.title];
    return title.empty() ? game.title() : title.str();
}

std::string printed_name(const Battle& battle, const Unit& unit) {
    const Symbol name = shown_name(unit);
    if (std::ranges::count(battle.units(), name, [](const Unit& other) { return shown_name(other); }) == 1)
        return name.str();
    const auto number = split_number(unit.id().view()).second;
    return number ? fmt::format("{} {}", name, *number) : fmt::format("{} ({})", name, unit.id());
}

Page roster_page(const View& view) {
    const Battle& battle = view.battle();
    Page page;
    page.add(
        Heading{fmt::format("{}: turn {}, {} phase{}{}", battle_title(view.game(), battle), battle.turn(),
                            battle.phase(), view.viewer().empty() ? "" : ", as seen by ", view.viewer())});
    if (view.victory().winner != no_winner)
        page.add(Paragraph{view.victory().announcement(battle), Tone::good});
    if (battle.units().empty()) page.add(Paragraph{"There are no units yet. Add one with: add ID side=SIDE"});
    const std::vector<UnitGroup> groups = groups_in(view.whole());
    for (const SideId side : battle.sides()) {
        Grid grid{.align = "llr", .whole_ids = true};
        const auto units = in_command_order(view, side);
        const bool roomy = std::ranges::all_of(units, [&](const auto& entry) {
            return width(caption(view.game(), *entry.first, true)) <= widest_caption;
        });
        const Unit* before = nullptr;
        int bodies = 0;
        for (const auto& [unit, depth] : units) {
            if (depth == 0) bodies = add_group_rows(view, groups, std::exchange(before, unit), *unit, grid);
            const Condition condition = view.game().rules().condition(*unit);
            grid.rows.push_back({{indented(unit->id().view(), depth + bodies),
                                  condition.presence == Presence::out ? Tone::dim : Tone::plain},
                                 {damage_marks(condition), tone_of(condition)},
                                 {fmt::format("{}/{}", condition.figures, condition.full)},
                                 {caption(view.game(), *unit, roomy), Tone::dim},
                                 {how_it_stands(view, *unit),
                                  condition.presence == Presence::fighting ? Tone::warn : Tone::bad}});
        }
        if (grid.rows.empty() && totals_of(view.game(), battle, side).units == 0) continue;
        page.add(Heading{side_heading(view, side)});
        page.add(std::move(grid));
    }
    Strings notices = notices_of(view);
    if (!notices.empty()) page.add(Break{});
    for (std::string& notice : notices) page.add(Paragraph{std::move(notice)});
    return page;
}

Page unit_page(const Game& game, const Unit& unit, const std::vector<Prospect>& prospects) {
    const Condition condition = game.rules().condition(unit);
    Page page;
    page.add(
        Heading{fmt::format("{}  {}  {}", unit.id(), damage_marks(condition), how_it_stands(game, unit))});
    Strings fields;
    for (Slot slot = 0; slot < unit.size(); ++slot) {
        const FieldSpec& spec = unit.spec(slot);
        const bool plain = unit.at(slot).text().empty() ||
                           (unit.at(slot) == Value(false) && spec.saved != Saved::unless_implied);
        if (!spec.bookkeeping() && !plain)
            fields.push_back(fmt::format("{}={}", spec.name, unit.at(slot).text()));
    }
    page.add(Paragraph{join(fields, "  "), Tone::plain, 2});
    Strings may;
    std::vector<std::pair<std::string, Strings>> barred;
    for (const auto& [command, why_not] : prospects)
        (why_not ? group_for(barred, *why_not) : may).emplace_back(command->name);
    Grid grid{.indent = 2};
    if (!may.empty()) grid.rows.push_back({{"May:", Tone::strong}, {join(may, ", ")}});
    for (const auto& [why, commands] : barred)
        grid.rows.push_back({{&why == &barred.front().first ? "May not:" : "", Tone::strong},
                             {fmt::format("{}: {}", join(commands, ", "), why), Tone::dim}});
    page.add(std::move(grid));
    return page;
}

Strings table_changes(const Tabletop& before, const Tabletop& after) {
    Strings orders;
    const auto listed = [](const Tabletop& tabletop, UnitId id) {
        const Unit* unit = tabletop.battle().unit(id);
        return unit != nullptr && !(*unit)[any_unit.removed] ? unit : nullptr;
    };
    const auto has_figures_out = [](const Tabletop& tabletop, const Unit& unit) {
        return is_on_table(unit) && !unit[any_unit.hidden] &&
               tabletop.game()->rules().condition(unit).presence != Presence::out;
    };
    for (const Unit& was : before.battle().roster()) {
        const Unit* is = listed(after, id_of(was));
        if (is == nullptr && has_figures_out(before, was))
            orders.push_back(fmt::format("take {} off the table", was.id()));
        if (is != nullptr && *is != was) add_unit_changes(before, after, was, *is, orders);
    }
    for (const Unit& is : after.battle().roster()) {
        if (listed(before, id_of(is)) == nullptr && has_figures_out(after, is))
            orders.push_back(fmt::format("put {} on the table", is.id()));
    }
    return orders;
}

}  // namespace referee
