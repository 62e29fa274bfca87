#include "store/landmarks.h"

#include "store/entry_codec.h"
#include "text/numbers.h"

namespace referee {
namespace {

// Gives up at damage, and once it has passed the entry.
std::optional<JournalRecord> latest_landmark(const Journal& journal, Link next, int entry) {
    int superseded = limits::tally;
    for (std::size_t reached = next.offset + 1; next && next.offset < std::exchange(reached, next.offset);) {
        auto record = journal.find(next);
        if (!record || std::min(record->last_entry(), superseded - 1) < entry) break;
        if ((*record)["battle"].is_array() && record->last_entry() < superseded) return record;
        if (record->is("rewrite")) superseded = std::min(superseded, (*record)["first"].integer());
        next = record->link_to(record->is("move") ? "top" : "parent");
    }
    return std::nullopt;
}

}  // namespace

Tree landmark_after(const Journal& journal, const Link& head, int last, const Battle& battle) {
    Tree earlier;
    if (const auto latest = latest_landmark(journal, head, 0)) {
        for (const Tree& known : (*latest)["earlier"].items) {
            const std::int64_t place = read_integer(known.key).value_or(0) / entries_a_landmark;
            if (place + (place & -place) >= last / entries_a_landmark) earlier.add(known.key, known);
        }
        earlier.add_text(std::to_string(latest->last_entry()), latest->link().text());
    }
    Tree members;
    members.add("earlier", std::move(earlier));
    members.add("battle", encode_changes(changes_between(battle.blank(), battle)));
    return members;
}

std::optional<JournalRecord> landmark_for(const Journal& journal, const Link& head, int entry) {
    auto landmark = latest_landmark(journal, head, entry);
    const auto is_late_enough = [&](const Tree& known) {
        return read_integer(known.key).value_or(0) >= entry;
    };
    while (const Tree* link =
               landmark ? find_by((*landmark)["earlier"].items, true, is_late_enough) : nullptr) {
        auto earlier = journal.find(Link::parse(link->view()));
        if (!earlier || earlier->last_entry() >= landmark->last_entry()) break;
        landmark = std::move(earlier);
    }
    return landmark;
}

}  // namespace referee
