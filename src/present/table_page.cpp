#include "present/table_page.h"

#include "present/roster_columns.h"
#include "present/roster_page.h"
#include "present/ruling_page.h"
#include "text/unicode.h"

namespace referee {
namespace {

enum class Detail : std::uint8_t { working, outcomes, run_together };

Page entry_page(const Entry& entry, Detail detail) {
    Ruling ruling;
    Phrases outcomes;
    for (const Line& line : entry.ruling.lines) {
        if (line.style == Line::Style::outcome) outcomes.push_back(line.text);
        if (detail == Detail::working || line.style != Line::Style::working) ruling.lines.push_back(line);
    }
    if (detail == Detail::run_together && !outcomes.empty())
        ruling.lines = {{Line::Style::outcome, join(outcomes, " ")}};
    return spoken_page(ruling, entry.number);
}

Page entries_page(std::span<const Entry> entries, Detail detail) {
    Page page;
    for (const Entry& entry : entries) page.append(entry_page(entry, detail));
    return page;
}

Page heading_of(const View& view, int columns) {
    const Battle& battle = view.battle();
    const std::string moment = fmt::format("turn {}, {}", battle.turn(), battle.phase());
    const std::string title =
        cut_to(printable(battle_title(view.game(), battle)), columns - width(moment) - 2);
    Page page{.title = battle_title(view.game(), battle)};
    page.add(Paragraph{fmt::format("{}: {}", title, moment), Tone::strong});
    if (view.victory().winner != no_winner)
        page.add(Paragraph{view.victory().announcement(battle), Tone::good});
    return page;
}

// Shares out the lines between the heading and the footer.
class Room {
public:
    Room(const Screen& screen, int lines) : screen_(screen), left_(lines) {}

    [[nodiscard]] int left() const { return left_; }
    void take(int lines) { left_ -= lines; }
    void take(const Page& page) { take(lines_of(page, screen_)); }
    // Puts `fuller` in place of `page`, if there is room.
    bool improve(Page& page, Page fuller) {
        const int more = lines_of(fuller, screen_) - lines_of(page, screen_);
        if (more > left_) return false;
        take(more);
        page = std::move(fuller);
        return true;
    }

private:
    const Screen& screen_;
    int left_;
};

}  // namespace

Page table_page(const View& view, const TableNews& news, const Screen& screen) {
    Page page = heading_of(view, screen.width);
    Room room(screen, screen.height - 2);  // a line above the rulings, and one below
    for (const Page* fixed : std::array<const Page*, 2>{&page, &news.footer}) room.take(*fixed);
    // The roster keeps to one share while it can, so that it stays still from one ruling to the next.
    const int share = room.left() * 2 / 3;
    room.take(news.reply);

    const std::size_t older = news.entries.size() - std::min(news.fresh, news.entries.size());
    const auto fresh = std::span(news.entries).subspan(older);
    std::vector<UnitId> in_the_news = news.owing;
    for (const Entry& entry : fresh) {
        for (const Change& change : entry.ruling.changes) {
            if (change.op != Change::Op::set || !change.spec().bookkeeping())
                in_the_news.emplace_back(change.id);
        }
    }
    const RosterColumns roster(view, news.to_act, in_the_news, screen.width);
    Page latest = entries_page(fresh, Detail::run_together);
    room.take(latest);
    std::optional<Grid> grid = roster.whole(std::min(share, room.left()));
    if (!grid) grid = roster.whole(room.left() - 1);
    if (!grid) grid = roster.part(std::min(share, room.left()));
    room.take(static_cast<int>(grid->rows.size()));
    page.add(std::move(*grid));

    const bool has_room = room.improve(latest, entries_page(fresh, Detail::outcomes));
    if (has_room) room.improve(latest, entries_page(fresh, Detail::working));
    Page notices;
    if (const std::string text = join(notices_of(view), " "); !text.empty())
        room.improve(notices, {.blocks = {Paragraph{cut_to(text, screen.width * 3 / 2), Tone::dim}}});
    constexpr int roomy = 12;
    Page rulings;
    for (std::size_t i = older; has_room && i-- > 0;) {
        Page earlier;
        if (!room.improve(earlier, entry_page(news.entries[i],
                                              room.left() >= roomy ? Detail::working : Detail::outcomes)))
            break;
        earlier.append(std::move(rulings));
        rulings = std::move(earlier);
    }
    rulings.append(std::move(latest));

    page.append(std::move(notices));
    const std::string marks =
        news.to_act.empty() ? "" : fmt::format("{}to act   ", RosterColumns::to_act_mark);
    page.add(Paragraph{marks + rulings.legend(), Tone::dim});
    page.append(std::move(rulings));
    page.append(news.reply);
    for (int blank = news.fills_window ? room.left() : 0; blank >= 0; --blank) page.add(Paragraph{});
    page.append(news.footer);
    return page;
}

}  // namespace referee
