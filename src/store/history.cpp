#include "store/history.h"

#include "store/entry_codec.h"
#include "text/json.h"
#include "text/words.h"

namespace referee {

Changes History::Step::changes(const Battle& battle) const {
    if (const Tree* net = record.find("changes")) return decode_changes(*net, battle);
    Changes all;
    for (const Tree& entry : record["entries"].items)
        std::ranges::copy(decode_changes(entry["changes"], battle), std::back_inserter(all));
    return all;
}

std::string History::Step::label() const {
    if (const Tree* label = record.find("label")) return label->text();
    const std::vector<Tree>& entries = record["entries"].items;
    if (entries.empty()) return "an empty step";
    if (entries.size() > 1)
        return fmt::format("#{} to #{}, a script", entries.front()["entry"].text(),
                           entries.back()["entry"].text());
    const Strings words = each(entries.front()["words"].items, &Tree::text);
    return fmt::format("#{} {}", entries.front()["entry"].text(),
                       words.empty() ? "a hand edit" : quote_words(words));
}

History::Step History::top_at(const Link& link) const {
    Step step{link, journal_.read(link)};
    if (!step.is("move")) return step;
    return {step.link_to("top"), journal_.read(step.link_to("top"))};
}

History::Step History::below(const Step& step) const {
    return top_at(step.link_to("parent"));
}

Link History::tip() const {
    const Step latest{head_, journal_.read(head_)};
    return latest.is("move") ? latest.link_to("tip") : head_;
}

void History::stage(std::string_view kind, const Tree& members, const JsonArray& entries) {
    JsonObject record;
    record.add("kind", Tree::of_text(kind));
    record.add("parent", Tree::of_text(kind == "start" ? "" : head_.text()));
    record.add("last", Tree::of(last_entry_));
    for (const Tree& member : members.items) record.add(member.key, member);
    if (!entries.empty()) record.add("entries", entries);
    head_ = journal_.stage(std::move(record));
}

void History::start(const Tabletop& tabletop, Entry* first) {
    Tree members;
    members.add("format", format_version);
    members.add_text("rules", tabletop.ruleset().name);
    members.add("changes", encode_changes(changes_between(tabletop.battle().blank(), tabletop.battle())));
    JsonArray entries;
    if (first != nullptr) {
        first->number = last_entry_ = 1;
        first->ruling.changes.clear();
        entries.push(encode_entry(*first));
    }
    stage("start", members, entries);
}

void History::record(Entry& entry) {
    entry.number = ++last_entry_;
    open_entries_.push(encode_entry(entry));
}

void History::close_step() {
    if (!open_entries_.empty()) stage("play", {}, std::exchange(open_entries_, {}));
}

void History::rewrite(int first, const std::vector<Entry>& entries, std::span<const Change> net,
                      const std::string& label) {
    Tree members;
    members.add("first", first);
    members.add_text("label", label);
    members.add("changes", encode_changes(net));
    JsonArray list;
    for (const Entry& entry : entries) list.push(encode_entry(entry));
    stage("rewrite", members, list);
}

void History::move_to(const Step& top, const Link& tip) {
    last_entry_ = top.record["last"].integer();
    Tree members;
    members.add_text("top", top.link.text());
    members.add_text("tip", tip.text());
    stage("move", members);
}

Attempt<Strings> History::undo(Battle& battle, int steps) {
    Strings undone;
    Step top = top_at(head_);
    for (; std::ssize(undone) < steps; top = below(top)) {
        if (top.is("start")) {
            const std::string_view reason =
                top.record.find("entries") != nullptr ? "since the battle began" : "since history was lost";
            if (undone.empty()) return Refusal{fmt::format("there is nothing to undo {}", reason)};
            return Refusal{
                fmt::format("only {} can be undone {}", counted(std::ssize(undone), "step"), reason)};
        }
        battle.unplay_all(top.changes(battle));
        undone.push_back(top.label());
    }
    move_to(top, tip());
    return undone;
}

Attempt<Strings> History::redo(Battle& battle, int steps) {
    const Link now = top_at(head_).link;
    const Link furthest = tip();
    std::vector<Link> ahead;
    for (Step step = top_at(furthest); step.link != now; step = below(step)) ahead.push_back(step.link);
    if (steps > std::ssize(ahead)) {
        if (ahead.empty()) return Refusal{"there is nothing to redo"};
        return Refusal{fmt::format("only {} can be redone", counted(std::ssize(ahead), "step"))};
    }
    Strings redone;
    Step top;
    for (; std::ssize(redone) < steps; ahead.pop_back()) {
        top = top_at(ahead.back());
        battle.play_all(top.changes(battle));
        redone.push_back(top.label());
    }
    move_to(top, furthest);
    return redone;
}

std::vector<Entry> History::entries(const Battle& battle, int from) const {
    std::vector<Entry> found;
    int superseded = limits::tally;  // entries from this number on have been found, or were rewritten
    const auto take = [&](const Tree& list, bool opens) {
        for (std::size_t i = list.items.size(); i-- > 0;) {
            const int number = list.items[i]["entry"].integer();
            if (number < superseded && number >= from)
                found.emplace_back(decode_entry(list.items[i], battle)).opens = opens;
            superseded = std::min(superseded, number);
        }
    };
    std::string open;
    open_entries_.append_to(open);
    take(from_json(open).value_or(Tree{}), false);
    for (Link next = head_; next && superseded > from;) {
        const Step step = top_at(next);
        take(step.record["entries"], step.is("start"));
        if (step.is("rewrite")) superseded = std::min(superseded, step.record["first"].integer());
        next = step.link_to("parent");
    }
    std::ranges::reverse(found);
    return found;
}

History::Rebuilt History::rebuild(Rulesets rulesets) {
    std::vector<Link> chain;
    Step step = top_at(head_);
    last_entry_ = step.record["last"].integer();
    for (; !step.is("start"); step = below(step)) chain.push_back(step.link);
    if (step.record["format"].integer() > format_version)
        fail(Exit::storage, "{} is from a newer referee; upgrade to read it", journal_.path());
    const auto* ruleset = find_by(rulesets, step.record["rules"].view(), &Ruleset::name);
    if (ruleset == nullptr) fail(Exit::storage, "{} is for an unknown ruleset", journal_.path());
    Battle battle((*ruleset)->kinds);
    battle.play_all(step.changes(battle));
    for (; !chain.empty(); chain.pop_back()) battle.play_all(top_at(chain.back()).changes(battle));
    return {**ruleset, std::move(battle)};
}

}  // namespace referee
