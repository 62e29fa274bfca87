#include "session/screens.h"

#include "present/guide_page.h"
#include "present/table_page.h"
#include "session/side_history.h"

namespace referee {
namespace {

// An entry takes at least two lines, so no screen has room for more.
int first_in_sight(SavedBattle& saved, const Screen& screen) {
    return std::max(saved.history().last_entry() - (screen.height / 2), 0);
}

// A damaged journal costs the screen its rulings, and nothing else.
std::vector<Entry> latest_entries(SavedBattle& saved, const Screen& screen) {
    std::vector<Entry> entries;
    Problems().attempt({}, [&] { entries = saved.timeline(first_in_sight(saved, screen)).entries(); });
    return entries;
}

}  // namespace

Page umpires_screen(SavedBattle& saved, const Guide& guide, Page reply, int seen, const Screen& screen) {
    TableNews news{.entries = latest_entries(saved, screen),
                   .reply = std::move(reply),
                   .footer = guide_footer(guide, saved.tabletop().battle(), screen.width),
                   .to_act = guide.to_act,
                   .owing = each<UnitId>(guide.owed, [](const Owed& item) { return item.action.actor(); })};
    const auto fresh =
        std::ranges::count_if(news.entries, [&](const Entry& entry) { return entry.number > seen; });
    news.fresh = static_cast<std::size_t>(std::max<std::ptrdiff_t>(fresh, news.reply.blocks.empty() ? 1 : 0));
    return table_page(View(saved.tabletop()), news, screen);
}

Page watchers_screen(Job& job, SideId viewer, const Screen& screen) {
    // Far enough back to get past any likely run of secret entries.
    constexpr int furthest_back = 100;
    SavedBattle& saved = job.battle(Job::Access::read);
    const View view(saved.tabletop(), viewer);
    Tabletop seen(view.battle(), saved.tabletop().game());
    const Guide guide = guide_to(seen);
    TableNews news{.fills_window = false};
    if (viewer.empty()) {
        news.entries = latest_entries(saved, screen);
    } else {
        const auto take = [&](const Entry& entry, const Tabletop&, const Tabletop&) {
            if (!entry.opens) news.entries.insert(news.entries.begin(), entry);
        };
        const int from = std::max(saved.history().last_entry() - furthest_back, 0);
        Problems().attempt({}, [&] { each_entry_seen(saved, job.catalogue(), viewer, take, from); });
    }
    // Whether a card is spent depends on hidden units too, so it is not shown.
    news.to_act = units_to_act(seen, guide.commands);
    if (!guide.sentence.empty()) news.footer.add(Paragraph{guide.sentence, Tone::dim});
    return table_page(view, news, screen);
}

}  // namespace referee
