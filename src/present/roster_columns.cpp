#include "present/roster_columns.h"

#include <numeric>

#include "battle/groups.h"
#include "present/roster_page.h"
#include "scenario/points.h"
#include "text/unicode.h"

namespace referee {
namespace {

std::string score_of(const View& view, SideId side) {
    const SideTotals totals = totals_of(view.game(), view.battle(), side);
    const Record* record = view.battle().find(side_kind, side);
    const bool scores = record != nullptr && !(*record)[side_kind.points].empty() &&
                        sees_points(view.game(), view.whole(), side, view.viewer());
    return fmt::format(
        "lost {}{}", std::max(0, totals.full - totals.figures),
        scores ? fmt::format(", {} pts", points_of(view.game(), view.whole(), side).text()) : "");
}

std::string with_strength(const Condition& condition, const std::string& how) {
    if (condition.presence == Presence::out) return how;
    return std::string(
        trim(fmt::format("{}{} {}", condition.figures,
                         condition.figures < condition.full ? fmt::format("/{}", condition.full) : "", how)));
}

Tone tone_for(const Unit& unit, const Condition& condition) {
    if (condition.presence == Presence::out || unit[any_unit.away]) return Tone::dim;
    if (condition.presence == Presence::broken) return Tone::bad;
    return condition.figures < condition.full || condition.hurt > 0 ? Tone::warn : Tone::plain;
}

}  // namespace

RosterColumns::RosterColumns(const View& view, const std::vector<UnitId>& to_act,
                             const std::vector<UnitId>& in_the_news, int columns)
    : columns_(columns) {
    constexpr std::array side_tones{Tone::first_side, Tone::second_side, Tone::other_side};
    constexpr int longest = 20;
    const std::vector<SideId> sides = view.battle().sides();
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const Tone side = side_tones.at(std::min(i, side_tones.size() - 1));
        full_.push_back({{cut_to(shown_name(view.battle(), sides[i]).str(), longest)},
                         score_of(view, sides[i]),
                         side,
                         side,
                         true});
        brief_.push_back(full_.back());
        bare_.push_back(full_.back());
        for (const Unit& unit : view.battle().roster()) {
            if (unit[any_unit.side] != sides[i]) continue;
            const Condition condition = view.game().rules().condition(unit);
            const Tone tone = tone_for(unit, condition);
            const bool acts = contains(to_act, id_of(unit));
            const std::array matters{contains(in_the_news, id_of(unit)),
                                     tone == Tone::bad,
                                     acts && tone == Tone::warn,
                                     acts,
                                     tone == Tone::warn,
                                     tone != Tone::dim};
            full_.push_back({{unit.id().str()},
                             with_strength(condition, how_it_stands(view, unit)),
                             side,
                             tone,
                             false,
                             acts,
                             static_cast<int>(std::ranges::find(matters, true) - matters.begin()) + 1});
            const std::string how =
                unit[any_unit.away] ? "away" : join(view.game().rules().describe(unit).brief, " ");
            brief_.emplace_back(full_.back()).text = cut_to(with_strength(condition, how), longest);
            bare_.emplace_back(full_.back()).text =
                condition.presence == Presence::out ? "out"
                : unit[any_unit.away]               ? "away"
                                                    : with_strength(condition, tone == Tone::bad ? "!" : "");
        }
    }
}

// Numbered units that follow each other, and are alike in all that is shown, share a cell.
RosterColumns::Cells RosterColumns::in_runs(const Cells& cells) {
    Cells runs;
    for (const Cell& cell : cells) {
        Cell* last = runs.empty() ? nullptr : &runs.back();
        const auto [stem, number] = split_number(cell.ids.front());
        if (last != nullptr && !last->is_heading && number && last->text == cell.text &&
            last->to_act == cell.to_act && last->ids.back() == fmt::format("{}{}", stem, *number - 1)) {
            last->ids.push_back(cell.ids.front());
            last->rank = std::min(last->rank, cell.rank);
        } else {
            runs.push_back(cell);
        }
    }
    return runs;
}

std::optional<Grid> RosterColumns::laid_out(const Cells& cells, int lines) const {
    constexpr int narrowest_cell = 8;
    if (std::cmp_greater(cells.size(), lines * (columns_ / narrowest_cell))) return std::nullopt;
    const auto spans = each<std::array<Span, 2>>(cells, [](const Cell& cell) {
        const std::string_view mark = cell.to_act ? to_act_mark : "  ";
        const std::string name =
            cell.ids.size() == 1
                ? cell.ids.front()
                : fmt::format("{}..{}", cell.ids.front(), split_number(cell.ids.back()).second.value_or(0));
        return std::array<Span, 2>{
            {{fmt::format("{}{}", cell.is_heading ? "" : mark, name), cell.side}, {cell.text, cell.tone}}};
    });
    for (std::size_t height = 1; std::cmp_less_equal(height, lines); ++height) {
        // A side's name does not stand alone at the foot of a column.
        std::vector<std::size_t> places;
        for (const Cell& cell : cells) {
            const std::size_t next = places.empty() ? 0 : places.back() + 1;
            places.push_back(next + (cell.is_heading && height > 2 && next % height == height - 1 ? 1 : 0));
        }
        std::vector<int> widths(((places.back() / height) + 1) * 2);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            for (const std::size_t part : {0U, 1U}) {
                int& widest = widths[(places[i] / height * 2) + part];
                widest = std::max(widest, width(printable(spans[i].at(part).text)) + 2);
            }
        }
        if (std::accumulate(widths.begin(), widths.end(), -2) > columns_) continue;
        Grid grid{.rows = std::vector(height, Grid::Row(widths.size())), .indent = 0};
        for (std::size_t i = 0; i < cells.size(); ++i)
            std::ranges::copy(spans[i], &grid.rows[places[i] % height][places[i] / height * 2]);
        return grid;
    }
    return std::nullopt;
}

std::optional<Grid> RosterColumns::whole(int lines) const {
    if (full_.empty()) return Grid{};
    if (auto grid = laid_out(full_, lines)) return grid;
    if (auto grid = laid_out(brief_, lines)) return grid;
    if (auto grid = laid_out(in_runs(brief_), lines)) return grid;
    return laid_out(in_runs(bare_), lines);
}

Grid RosterColumns::part(int lines) const {
    constexpr std::size_t most_side_by_side = 6;
    const Cells all = in_runs(brief_);
    std::vector<std::size_t> order(all.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return all[i].rank; });
    order.resize(std::min(order.size(), static_cast<std::size_t>(std::max(lines, 0)) * most_side_by_side));
    for (; !order.empty(); order.pop_back()) {
        std::vector<std::size_t> kept = order;
        std::ranges::sort(kept);
        Cells cells = each<Cell>(kept, [&](std::size_t i) { return all[i]; });
        std::size_t left_out = brief_.size();
        for (const Cell& cell : cells) left_out -= cell.ids.size();
        cells.push_back({{fmt::format("{} more", left_out)}, "in status", Tone::dim, Tone::dim});
        if (auto grid = laid_out(cells, lines)) return std::move(*grid);
    }
    return {};
}

}  // namespace referee
