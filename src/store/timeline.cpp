#include "store/timeline.h"

#include <limits>

#include "store/difference.h"
#include "store/entry_codec.h"
#include "text/words.h"

namespace referee {
namespace {

int number_of(const Tree& entry, int otherwise) {
    return entry.find("entry") != nullptr ? std::clamp(entry["entry"].integer(), 0, limits::tally)
                                          : otherwise;
}

// Follows a chain back to its start, or until `visit` returns false. Passes null for an unreadable record,
// and carries on from that record's parent if the link is legible, or else from the whole record written
// before it.
void follow_back(const Journal& journal, Link next, FunctionRef<bool(const JournalRecord*)> visit) {
    std::size_t reached = std::numeric_limits<std::size_t>::max();
    while (next) {
        const auto record = journal.find(next);
        if (!visit(record ? &*record : nullptr)) return;
        if (record) {
            reached = std::min(reached, record->link().offset);
            next = record->link_to(record->is("move") ? "top" : "parent");
            continue;
        }
        if (auto parent = next.offset < reached ? journal.parent_of_damaged(next) : std::nullopt) {
            reached = next.offset;
            next = std::move(*parent);
            continue;
        }
        const auto follows_lost = [&journal, lost = next.offset](const Link& link) {
            const auto whole = journal.find(link);
            return !whole || whole->link_to("parent").offset >= std::max<std::size_t>(lost, 1);
        };
        do {
            next = journal.before(reached);
            reached = next.offset;
        } while (next && follows_lost(next));
    }
}

}  // namespace

std::string Gap::what_is_lost() const {
    if (first > last) return "an undo, a redo or a correction is lost";
    return first == last ? fmt::format("entry {} is lost", first)
                         : fmt::format("entries {} to {} are lost", first, last);
}

Timeline::Timeline(const Journal& journal, const Link& head, int last_entry, const Tabletop& now, int from)
    : journal_(journal), now_(now), from_(from) {
    trace(head, last_entry);
    std::ranges::reverse(stretches_);
    std::ranges::reverse(gaps_);
    if (!gaps_.empty()) bridge_gaps();
}

void Timeline::trace(const Link& head, int last_entry) {
    int superseded = last_entry + 1;
    bool below_gap = false;
    follow_back(journal_, head, [&](const JournalRecord* record) {
        if (record == nullptr) {
            if (!stretches_.empty() && stretches_.back().link)
                superseded = std::min(
                    superseded, number_of(journal_.read(stretches_.back().link).first_entry(), superseded));
            if (gaps_.empty() && superseded <= from_) return false;
            gaps_.push_back({.last = superseded - 1});
            stretches_.push_back({{}, superseded});
            return below_gap = true;
        }
        if (std::exchange(below_gap, false))
            gaps_.back() = {journal_.line_after(record->link()), record->last_entry() + 1, gaps_.back().last};
        superseded = std::min(superseded, record->last_entry() + 1);
        // Past a gap, all of the history is needed to tell what was lost.
        if (gaps_.empty() && superseded <= from_) return false;
        if (!record->is("move")) stretches_.push_back({record->link(), superseded});
        if (record->is("rewrite")) superseded = std::clamp((*record)["first"].integer(), 0, superseded);
        return true;
    });
}

// Nothing if this battle's start is lost: any earlier start in the journal belongs to another battle.
std::optional<Battle> Timeline::start_of_this_battle() const {
    const auto start = journal_.find(stretches_.front().link);
    if (!start || !start->is("start") || (*start)["rules"].view() != now_.ruleset().name) return std::nullopt;
    Battle battle(now_.ruleset().kinds);
    battle.play_all(start->changes(battle));
    if (battle.header()[header_kind.seed] != now_.battle().header()[header_kind.seed]) return std::nullopt;
    return battle;
}

void Timeline::bridge_gaps() {
    const auto is_gap = [](const Stretch& stretch) { return !stretch.link; };
    opening_ = start_of_this_battle();
    if (!opening_) {
        stretches_.erase(stretches_.begin(), std::ranges::find_if(stretches_, is_gap));
        gaps_.front().first = 1;
    }
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < stretches_.size(); ++i) {
        if (is_gap(stretches_[i])) places.push_back(i);
    }
    Battle after(now_.battle());
    backwards(Stretches(stretches_).subspan(places.back() + 1), 0, [&](const Entry& entry) {
        after.unplay_all(entry.ruling.changes);
        after.forget_changes();
    });
    Battle before(opening_ ? *opening_ : opening_.emplace(after));
    forwards(Stretches(stretches_).first(places.front()), 0, [&](const Entry& entry) {
        before.play_all(entry.ruling.changes);
        before.forget_changes();
    });
    for (std::size_t i = places.front(); i < places.back(); ++i) stretches_[i].text_only = true;
    for (std::size_t i = 0; i < gaps_.size(); ++i) {
        Entry entry = stand_in(gaps_[i], places[i], before, i + 1 == gaps_.size() ? after : before);
        if (entry.number > 0) stretches_[places[i]].stand_in = std::make_shared<Entry>(std::move(entry));
    }
}

// The entry that stands for a gap. Its number is 0 if no entry is needed.
Entry Timeline::stand_in(const Gap& gap, std::size_t place, Battle& before, const Battle& after) {
    const std::string heading = fmt::format("The journal was damaged here, and {}", gap.what_is_lost());
    Entry entry = difference(before, after, heading);
    if (gap.first <= gap.last) entry.number = gap.last;
    if (entry.number > 0 || entry.ruling.changes.empty()) return entry;
    // A lost correction leaves no number free, so its stand-in replaces the entry before, with that number.
    std::optional<Entry> latest;
    for (std::size_t i = place; i > 0 && !latest; --i)
        visit_stretch(stretches_[i - 1], 0, false, [&](Entry& earlier) { latest = std::move(earlier); });
    if (!latest || latest->opens) return entry;
    for (std::size_t i = 0; i < place; ++i)
        stretches_[i].superseded = std::min(stretches_[i].superseded, latest->number);
    before.unplay_all(latest->ruling.changes);
    entry.number = latest->number;
    entry.ruling.changes = changes_between(before, after);
    if (!latest->words.empty())
        entry.ruling.lines.front().text = fmt::format("{}. {}", quote_words(latest->words), heading);
    return entry;
}

void Timeline::visit_stretch(const Stretch& stretch, int from, bool reversed, Visit visit) const {
    if (!stretch.link) {
        if (stretch.stand_in == nullptr || stretch.stand_in->number < from ||
            stretch.stand_in->number >= stretch.superseded)
            return;
        Entry entry = *stretch.stand_in;
        return visit(entry);
    }
    const JournalRecord record = journal_.read(stretch.link);
    const std::vector<std::string_view> items = record.entries();
    for (std::size_t done = 0; done < items.size(); ++done) {
        const std::size_t i = reversed ? items.size() - 1 - done : done;
        const Tree tree = entry_tree(items[i]);
        if (const int number = number_of(tree, 0); number >= stretch.superseded || number < from) continue;
        Entry entry = decode_entry(tree, now_.battle());
        entry.opens = record.is("start");
        entry.joins = record.is("play") && (i > 0 || record["continues"].flag());
        if (stretch.text_only) {
            entry.words.clear();
            entry.ruling.changes.clear();
        }
        visit(entry);
    }
}

void Timeline::forwards(Stretches stretches, int from, Visit visit) const {
    for (const Stretch& stretch : stretches) visit_stretch(stretch, from, false, visit);
}

void Timeline::backwards(Stretches stretches, int from, Visit visit) const {
    for (std::size_t i = stretches.size(); i-- > 0;) visit_stretch(stretches[i], from, true, visit);
}

std::vector<Entry> Timeline::entries() const {
    std::vector<Entry> all;
    forwards([&](Entry& entry) { all.push_back(std::move(entry)); });
    return all;
}

Link last_before_damage(const Journal& journal, const Link& head) {
    Link found;
    follow_back(journal, head, [&](const JournalRecord* record) {
        if (record == nullptr || !found) found = record != nullptr ? record->link() : Link{};
        return true;
    });
    return found;
}

}  // namespace referee
