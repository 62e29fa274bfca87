#include "store/history.h"

#include <limits>

#include "store/entry_codec.h"
#include "store/landmarks.h"
#include "text/words.h"

namespace referee {
namespace {

// A long script is cut into records of about this size, so that nothing need ever hold all of it.
constexpr std::size_t record_bytes = std::size_t{128} * 1024;

// The label of the step that begins with `record`, and ends with entry number `last_entry`.
std::string label_of(const JournalRecord& record, int last_entry) {
    if (record["label"].is_text()) return record["label"].text();
    const Tree first = record.first_entry();
    if (first.items.empty()) return "an empty step";
    if (first["entry"].integer() != last_entry &&
        (record.last_entry() != last_entry || record.entries().size() > 1))
        return fmt::format("#{} to #{}, a script", first["entry"].text(), last_entry);
    const Strings words = each(first["words"].items, &Tree::text);
    return fmt::format("#{} {}", first["entry"].text(),
                       words.empty() ? "(a change with no command)" : quote_words(words));
}

void play_record(Battle& battle, const JournalRecord& record) {
    battle.play_all(record.changes(battle));
    battle.forget_changes();
}

}  // namespace

History::Draft& History::begin(std::string_view kind) {
    stage_draft(true);
    return draft_.emplace(Draft{kind, last_entry_});
}

void History::stage_draft(bool more) {
    if (!draft_) return;
    const Draft draft = std::move(*draft_);
    draft_.reset();
    JsonObject record;
    record.add("kind", Tree::of_text(draft.kind));
    record.add("parent", Tree::of_text(draft.kind == "start" ? "" : head_.text()));
    record.add("last", Tree::of(draft.last_entry));
    if (more) record.add("more", Tree::of(true));
    if (leaves_) record.add("leaves", Tree::of_text(std::exchange(leaves_, {}).text()));
    for (const Tree& member : draft.members.items) record.add(member.key, member);
    if (draft.entry_count > 1) record.add("changes", encode_changes(condensed(draft.changes)));
    if (!draft.entries.empty()) record.add("entries", draft.entries);
    head_ = journal_.stage(std::move(record));
}

const Link& History::head() {
    stage_draft(true);
    return head_;
}

const Link& History::finish() {
    if (!draft_ && journal_.has_staged()) resume();
    stage_draft(false);
    return head_;
}

JournalRecord History::top_at(const Link& link) const {
    JournalRecord record = journal_.read(link);
    return record.is("move") ? journal_.read(record.link_to("top")) : std::move(record);
}

JournalRecord History::below(const JournalRecord& step) const {
    return top_at(step.link_to("parent"));
}

Link History::tip() {
    const JournalRecord latest = journal_.read(head());
    return latest.is("move") ? latest.link_to("tip") : head_;
}

void History::start(const Ruleset& ruleset, const Battle& battle, Entry* first) {
    if (first != nullptr) first->number = last_entry_ = 1;
    Draft& draft = begin("start");
    draft.members.add("format", format_version);
    draft.members.add_text("rules", ruleset.name);
    draft.members.add("changes", encode_changes(changes_between(battle.blank(), battle)));
    close_step();
    if (first == nullptr) return;
    first->ruling.changes.clear();
    draft.entries.push(encode_entry(*first));
}

void History::record(Entry& entry, const Battle* after) {
    const bool continues = std::exchange(step_open_, true);
    const bool fits = continues && draft_ && draft_->entries.bytes() < record_bytes &&
                      draft_->members.find("battle") == nullptr;
    Draft& draft = fits ? *draft_ : begin("play");
    if (continues && !fits) draft.members.add("continues", true);
    entry.number = draft.last_entry = ++last_entry_;
    draft.entries.push(encode_entry(entry));
    ++draft.entry_count;
    std::ranges::copy(entry.ruling.changes, std::back_inserter(draft.changes));
    if (after == nullptr || entry.number % entries_a_landmark != 0) return;
    const Tree landmark = landmark_after(journal_, head_, entry.number, *after);
    for (const Tree& member : landmark.items) draft.members.add(member.key, member);
}

void History::rewrite(int first, const std::vector<Entry>& entries, std::span<const Change> net,
                      const std::string& label) {
    Draft& draft = begin("rewrite");
    draft.members.add("first", first);
    draft.members.add_text("label", label);
    draft.members.add("changes", encode_changes(net));
    for (const Entry& entry : entries) draft.entries.push(encode_entry(entry));
    close_step();
}

void History::mend(const Ruleset& ruleset, const Timeline& timeline) {
    leaves_ = left_behind();
    const int last = std::exchange(last_entry_, 0);
    bool started = false;
    timeline.forwards([&](Entry& entry) {
        last_entry_ = entry.number - 1;
        if (!std::exchange(started, true)) start(ruleset, timeline.opening(), entry.opens ? &entry : nullptr);
        if (!entry.joins) close_step();
        if (!entry.opens) record(entry);
    });
    if (!started) start(ruleset, timeline.opening(), nullptr);
    close_step();
    // The last entry number given out may have been dropped, but must not be given out again.
    draft_.value().last_entry = last_entry_ = last;
}

void History::move_to(const JournalRecord& top, const Link& tip) {
    last_entry_ = top.last_entry();
    Draft& draft = begin("move");
    draft.members.add_text("top", top.link().text());
    draft.members.add_text("tip", tip.text());
    close_step();
}

void History::resume() {
    const Link furthest = tip();
    move_to(top_at(head_), furthest);
}

void History::note_kept(const Link& other) {
    resume();
    draft_.value().members.add_text("kept", other.text());
}

Attempt<Strings> History::undo(Battle& battle, int steps) {
    Strings undone;
    JournalRecord top = top_at(head());
    for (int last = top.last_entry(); std::ssize(undone) < steps;) {
        if (top.is("start")) {
            const std::string_view reason =
                top.entries().empty() ? "since history was lost" : "since the battle began";
            if (undone.empty()) return Refusal{fmt::format("there is nothing to undo {}", reason)};
            return Refusal{
                fmt::format("only {} can be undone {}", counted(std::ssize(undone), "step"), reason)};
        }
        battle.unplay_all(top.changes(battle));
        battle.forget_changes();
        const bool begins_step = !top["continues"].flag();
        if (begins_step) undone.push_back(label_of(top, last));
        top = below(top);
        if (begins_step) last = top.last_entry();
    }
    move_to(top, tip());
    return undone;
}

std::optional<std::vector<std::vector<Link>>> History::steps_ahead() {
    const Link now = top_at(head()).link();
    std::vector<std::vector<Link>> ahead;
    bool within_step = false;
    try {
        for (JournalRecord record = top_at(tip()); record.link() != now; record = below(record)) {
            if (!std::exchange(within_step, record["continues"].flag())) ahead.emplace_back();
            ahead.back().push_back(record.link());
        }
    } catch (const Error&) {
        return std::nullopt;
    }
    return ahead;
}

History::Redo History::what_redo_finds() {
    const auto latest = journal_.find(head());
    if (!latest || latest->link_to("tip") == latest->link_to("top")) return Redo::nothing;
    const auto ahead = journal_.find(latest->link_to("top")) ? steps_ahead() : std::nullopt;
    if (!ahead) return Redo::damaged;
    return ahead->empty() ? Redo::nothing : Redo::possible;
}

void History::discard_redo() {
    const JournalRecord top = top_at(head());
    move_to(top, top.link());
}

Attempt<Strings> History::redo(Battle& battle, int steps) {
    auto found = steps_ahead();
    if (!found)
        fail(Exit::storage, "what was undone cannot be redone, since {} is damaged there", journal_.path());
    std::vector<std::vector<Link>>& ahead = *found;
    const Link furthest = tip();
    if (steps > std::ssize(ahead)) {
        if (ahead.empty()) return Refusal{"there is nothing to redo"};
        return Refusal{fmt::format("only {} can be redone", counted(std::ssize(ahead), "step"))};
    }
    Strings redone;
    for (; std::ssize(redone) < steps; ahead.pop_back()) {
        const std::vector<Link>& step = ahead.back();
        for (std::size_t i = step.size(); i-- > 0;) play_record(battle, journal_.read(step[i]));
        const JournalRecord top = journal_.read(step.front());
        redone.push_back(label_of(journal_.read(step.back()), top.last_entry()));
        if (std::ssize(redone) == steps) move_to(top, furthest);
    }
    return redone;
}

Timeline History::timeline(const Tabletop& now, int from) {
    return {journal_, head(), last_entry_, now, from};
}

std::optional<Timeline> History::timeline_near(Tabletop& now, int from) {
    const auto landmark = landmark_for(journal_, head(), from);
    if (!landmark) return std::nullopt;
    Battle battle = now.battle().blank();
    battle.play_all(decode_changes((*landmark)["battle"], battle));
    now.battle().become(battle);
    return Timeline(journal_, landmark->link(), landmark->last_entry(), now, from);
}

Link History::left_behind() {
    if (leaves_) return leaves_;
    std::size_t reached = std::numeric_limits<std::size_t>::max();
    for (Link next = head(); next;) {
        auto record = journal_.find(next);
        if (record && (*record)["leaves"].is_text()) return record->link_to("leaves");
        if (record) {
            reached = std::min(reached, record->link().offset);
            next = record->link_to("parent");
            // A move's parent may have been undone, so damage to it goes unnoticed. Then follow `top`.
            if (record->is("move") && !journal_.find(next) && next != record->link_to("top"))
                next = record->link_to("top");
        } else {
            const auto parent = next.offset < reached ? journal_.parent_of_damaged(next) : std::nullopt;
            next = parent ? *parent : journal_.before(reached);
            reached = std::min(reached, next.offset);
        }
    }
    return {};
}

std::optional<bool> History::cross_to(const Link& other, Battle& battle) {
    Link own = head();
    Link theirs = other;
    std::vector<Link> ahead;
    bool took_back = false;
    while (own != theirs) {
        const bool is_own = own.offset > theirs.offset;
        Link& later = is_own ? own : theirs;
        const auto record = journal_.find(later);
        if (!record || record->is("start")) return std::nullopt;
        later = record->link_to(record->is("move") ? "top" : "parent");
        if (record->is("move")) continue;
        if (is_own) battle.unplay_all(record->changes(battle));
        if (!is_own) ahead.push_back(record->link());
        took_back = took_back || is_own;
    }
    for (; !ahead.empty(); ahead.pop_back()) play_record(battle, journal_.read(ahead.back()));
    return took_back;
}

History::Rebuilt History::rebuild(Rulesets rulesets) {
    std::vector<Link> chain;
    JournalRecord step = top_at(head());
    const int last = step.last_entry();
    for (; !step.is("start"); step = below(step)) chain.push_back(step.link());
    if (step["format"].integer() > format_version)
        fail(Exit::storage, "{} is from a newer referee; upgrade to read it", journal_.path());
    const auto* ruleset = find_by(rulesets, step["rules"].view(), &Ruleset::name);
    if (ruleset == nullptr) fail(Exit::storage, "{} is for an unknown ruleset", journal_.path());
    Battle battle((*ruleset)->kinds);
    play_record(battle, step);
    for (; !chain.empty(); chain.pop_back()) play_record(battle, journal_.read(chain.back()));
    last_entry_ = last;
    return {**ruleset, std::move(battle)};
}

}  // namespace referee
