#include "present/report_page.h"

#include <cmath>

#include "present/chart_parts.h"
#include "present/history_page.h"
#include "present/roster_page.h"
#include "scenario/points.h"

namespace referee {
namespace {

constexpr int log_indent = 6;

bool brings_on_or_off(const Entry& entry, const Kind& unit_kind) {
    return std::ranges::any_of(entry.ruling.changes, [&](const Change& change) {
        return change.kind->is(unit_kind) && change.op == Change::Op::set &&
               change.slot == any_unit.away.slot;
    });
}

std::string likelihood(const Moment& moment) {
    if (!moment.chance) return {};
    constexpr double percent = 100;
    constexpr double rarest_in_percent = 0.0095;
    const double chance = *moment.chance;
    std::string odds = fmt::format("{}{:.0f}%", moment.exact ? "" : "about ", chance * percent);
    if (chance < rarest_in_percent)
        odds = moment.exact && chance > 0 ? fmt::format("1 in {:.0f}", 1 / chance) : "under 1%";
    if (chance > 1 - rarest_in_percent) odds = moment.exact && tidy(chance) == 1 ? "100%" : "over 99%";
    return fmt::format(" The chance of that or more was {}.", odds);
}

}  // namespace

Chronicle::Chronicle(const Tabletop& now, const Catalogue& catalogue, SideId viewer)
    : now_(now), catalogue_(catalogue), viewer_(viewer), sides_(now.battle().sides()), luck_(sides_.size()) {
    for (const Unit& unit : now.battle().units())
        names_[unit.id()] =
            is_stand_in(unit.id()) ? shown_name(unit).str() : printed_name(now.battle(), unit);
}

std::vector<int> Chronicle::figures_in(const Tabletop& tabletop) const {
    return each<int>(
        sides_, [&](SideId side) { return totals_of(*tabletop.game(), tabletop.battle(), side).figures; });
}

std::string Chronicle::named(const Phrase& phrase) const {
    return phrase.naming([&](UnitId id) { return names_.contains(id) ? names_.at(id) : id.str(); });
}

void Chronicle::measure(const Entry& entry, const Tabletop& after) {
    const Command* row = catalogue_.named(entry.ruling.command);
    if (row == nullptr || !row->sets_up)
        opening_.reset();
    else if (!opening_)
        opening_ = {figures_in(after), turns_.size()};
    if (turns_.empty() || turns_.back().first != entry.turn)
        turns_.emplace_back(entry.turn, figures_in(after));
    for (const Thrown& thrown : entry.ruling.dealt.dice) {
        if (const auto side = std::ranges::find(sides_, thrown.by.side); side != sides_.end())
            luck_[static_cast<std::size_t>(side - sides_.begin())].add(thrown);
    }
}

void Chronicle::tell(const Entry& entry, const Cost& cost) {
    const Command* row = catalogue_.named(entry.ruling.command);
    const bool is_bookkeeping =
        (entry.words.empty() && (viewer_.empty() || entry.opens)) || (row != nullptr && !row->in_report);
    // Units that were added before play began are not worth reporting.
    const bool may_set_up =
        entry.turn == 1 && row != nullptr && row->sets_up && row->topic == Topic::roster &&
        std::ranges::all_of(cost.by_side(), [](const auto& side) { return side.second < 0; });
    if (is_bookkeeping && (entry.opens || may_set_up ||
                           (cost.by_side().empty() && !brings_on_or_off(entry, now_.battle().unit_kind()))))
        return;
    if (logged_turn_ != entry.turn && logged_turn_ > 0)
        log_.add(Heading{fmt::format("Turn {}", logged_turn_), 3});
    logged_turn_ = entry.turn;
    // A paragraph for each heading, with what came of it.
    Strings acts;
    for (const Line& line : entry.ruling.lines) {
        if (line.style != Line::Style::heading && line.style != Line::Style::outcome) continue;
        if (line.style == Line::Style::heading || acts.empty()) acts.emplace_back();
        if (!acts.back().empty())
            acts.back() += contains(std::string_view(".!?:"), acts.back().back()) ? " " : ". ";
        acts.back() += named(line.text);
    }
    if (!acts.empty()) log_.add(Paragraph{join(acts, "\n"), Tone::plain, log_indent, label_of(entry)});
    for (const Line::Style style : {Line::Style::heading, Line::Style::outcome})
        mark_sources(log_, entry.ruling, style);
}

void Chronicle::add_result(Report& report) const {
    const Battle& battle = now_.battle();
    const Victory victory = victory_in(*now_.game(), battle, viewer_);
    report.result.add("turn", battle.turn());
    TreeSink result(report.result);
    victory.report(result);
    const std::string_view undecided = battle.all(victory_kind).empty()
                                           ? "The scenario sets no victory conditions."
                                           : "Undecided: no side has met a victory condition.";
    report.page.add(Paragraph{
        victory.winner == no_winner ? std::string(undecided) : victory.announcement(battle), Tone::strong});
    Strings scores;
    for (const Record& side : battle.all(side_kind)) {
        const SideId id(side.id());
        if (!side[side_kind.points].empty() && sees_points(*now_.game(), battle, id, viewer_))
            scores.push_back(
                fmt::format("{} {}", shown_name(battle, id), points_of(*now_.game(), battle, id).text()));
    }
    if (!scores.empty()) report.page.add(Paragraph{fmt::format("Points: {}.", join(scores, ", "))});
    report.page.add(Paragraph{fmt::format("{}, played to turn {}.", now_.game()->title(),
                                          turns_.empty() ? battle.turn() : turns_.front().first),
                              Tone::dim});
}

void Chronicle::add_losses(Page& page) const {
    constexpr std::size_t most_named = 8;
    constexpr double percent = 100;
    const Game& game = *now_.game();
    Grid grid{{"Side", "Figures", "", "Units lost or broken"}, {}, 2, "lrr"};
    for (const SideId side : sides_) {
        const SideTotals totals = totals_of(game, now_.battle(), side);
        Strings gone;
        for (const Unit& unit : now_.battle().units()) {
            const Presence presence =
                unit[any_unit.removed] ? Presence::out : game.rules().condition(unit).presence;
            if (unit[any_unit.side] == side && presence != Presence::fighting && !unit[any_unit.withdrawn] &&
                !unit[any_unit.lost_earlier])
                gone.push_back(names_.at(unit.id()) + (presence == Presence::broken ? " (broken)" : ""));
        }
        if (gone.size() > most_named) {
            gone[most_named - 1] = fmt::format("and {} more", gone.size() - most_named + 1);
            gone.resize(most_named);
        }
        const int lost = std::max(0, totals.full - totals.figures);
        grid.rows.push_back({{shown_name(now_.battle(), side).str()},
                             {fmt::format("{} of {}", lost, totals.full)},
                             {fmt::format("{:.0f}%", percent * lost / std::max(totals.full, 1))},
                             {gone.empty() ? "none" : join(gone, "; ")}});
    }
    if (grid.rows.empty()) return;
    page.add(Heading{"Losses"});
    page.add(std::move(grid));
}

void Chronicle::add_moments(Report& report, const std::vector<Moment>& moments) const {
    Tree& list = report.result.add("moments", Tree::array());
    if (!moments.empty())
        report.page.add(Heading{report.result["winner"].symbol() == no_winner ? "The heaviest blows"
                                                                              : "What decided it"});
    for (const Moment& moment : moments) {
        Tree& item = list.push(Tree{});
        if (viewer_.empty()) item.add("entry", moment.entry.number);
        item.add("turn", moment.entry.turn);
        item.add("clinched", moment.clinched);
        item.add("chance", moment.chance.value_or(1));
        item.add("exact", moment.exact);
        Tree& costs = item.add("cost", Tree{});
        Strings told;
        for (const auto& [side, figures] : moment.cost.by_side()) {
            costs.add(side.view(), figures);
            told.push_back(fmt::format("{} {} {}", shown_name(now_.battle(), side),
                                       figures > 0 ? "lost" : "gained",
                                       counted(std::abs(figures), "fighting figure")));
        }
        const std::vector<Line>& lines = moment.entry.ruling.lines;
        const Line* heading = find_by(lines, Line::Style::heading, &Line::style);
        const auto others = std::ranges::count(lines, Line::Style::heading, &Line::style) - 1;
        report.page.add(
            Paragraph{fmt::format("Turn {}: {}{}.", moment.entry.turn,
                                  heading != nullptr ? named(heading->text) : moment.entry.ruling.command,
                                  others > 0 ? fmt::format(", and {} more with it", others) : ""),
                      Tone::plain, log_indent, label_of(moment.entry)});
        report.page.add(Paragraph{
            fmt::format("{}{}{}{}", in_words(told, "and"), told.empty() ? "" : ".", likelihood(moment),
                        moment.clinched ? " This met the victory condition." : "")
                .substr(told.empty() ? 1 : 0),
            Tone::strong, log_indent});
    }
    if (!moments.empty())
        report.page.add(
            Paragraph{"A figure stops fighting when it is lost, or when its unit breaks.", Tone::dim, 2});
}

void Chronicle::add_strength_and_luck(Report& report) const {
    Plot plot{
        each(turns_, [](const auto& turn) { return turn.first > 0 ? std::to_string(turn.first) : "start"; }),
        {}};
    std::ranges::reverse(plot.steps);
    Grid dice = Luck::blank_grid();
    Tree& sides = report.result.add("sides", Tree{});
    for (std::size_t i = 0; i < sides_.size(); ++i) {
        const Symbol name = shown_name(now_.battle(), sides_[i]);
        Plot::Series series{name.str(), each<int>(turns_, [&](const auto& turn) { return turn.second[i]; })};
        std::ranges::reverse(series.values);
        Tree& side = sides.add(sides_[i].view(), Tree{});
        side.add("figures", Tree::of_numbers(series.values));
        luck_[i].report(side);
        const SideTotals totals = totals_of(*now_.game(), now_.battle(), sides_[i]);
        side.add("figures_lost", std::max(0, totals.full - totals.figures));
        side.add("lost", totals.lost);
        luck_[i].add_row(dice, name);
        plot.series.push_back(std::move(series));
    }
    if (sides_.empty()) return;
    report.page.add(Heading{viewer_.empty() ? "Figures at the end of each turn"
                                            : "Figures in sight at the end of each turn"});
    report.page.add(std::move(plot));
    if (dice.rows.empty()) return;
    report.page.add(Heading{"The dice"});
    report.page.add(std::move(dice));
    report.page.add(
        Paragraph{"Pips are counted from the bad end of each die, so more is always better.", Tone::dim, 2});
}

Report Chronicle::finish(const Tabletop& first, const std::vector<Moment>& moments) {
    if (opening_) turns_.resize(opening_->turns);
    Report report;
    report.page.title = battle_title(*now_.game(), now_.battle()) + ": after-action report";
    report.page.add(Heading{report.page.title, 1});
    add_result(report);
    add_losses(report.page);
    add_moments(report, moments);
    turns_.emplace_back(0, opening_ ? opening_->figures : figures_in(first));
    add_strength_and_luck(report);
    if (log_.blocks.empty()) return report;
    report.page.add(Break{});
    report.page.add(Heading{"The battle, turn by turn"});
    log_.add(Heading{fmt::format("Turn {}", logged_turn_), 3});
    std::ranges::reverse(log_.blocks);
    report.page.append(std::move(log_));
    add_legend(report.page);
    return report;
}

}  // namespace referee
