#pragma once

#include "rulekit/ruling.h"
#include "rulekit/tabletop.h"
#include "store/journal.h"

namespace referee {

inline constexpr int format_version = 1;

// A battle's past, as a chain of journal records. Nothing here runs a rule: steps are undone, redone and
// rebuilt from their stored changes.
//
// A record is one of:
//   start    the first entry, or a snapshot where earlier history was lost
//   play     the entries of one command or script
//   rewrite  entries that replace all from some number on, and the net changes
//   move     an undo or redo: names the step now on top, and the furthest that redo can reach
class History {
public:
    History(Journal& journal, Link head, int last_entry)
        : journal_(journal), head_(std::move(head)), last_entry_(last_entry) {}

    [[nodiscard]] const Link& head() const { return head_; }
    [[nodiscard]] int last_entry() const { return last_entry_; }

    // Begins a new chain with the battle as it stands, and with its first entry if it is a new one.
    void start(const Tabletop& tabletop, Entry* first);
    // Numbers an entry and adds it to the open step.
    void record(Entry& entry);
    // Makes the entries recorded so far one step to undo.
    void close_step();
    void rewrite(int first, const std::vector<Entry>& entries, std::span<const Change> net,
                 const std::string& label);

    // Each returns what the steps were. More steps than there are is refused, with the battle left part-way.
    Attempt<Strings> undo(Battle& battle, int steps);
    Attempt<Strings> redo(Battle& battle, int steps);

    // The entries from a number on, in order, as far back as history goes.
    [[nodiscard]] std::vector<Entry> entries(const Battle& battle, int from) const;
    // The battle that the chain leads to. No tables are loaded, so it works even if today's would refuse it.
    struct Rebuilt {
        const Ruleset& ruleset;
        Battle battle;
    };
    [[nodiscard]] Rebuilt rebuild(Rulesets rulesets);

private:
    struct Step {
        Link link;
        Tree record;

        [[nodiscard]] bool is(std::string_view kind) const { return record["kind"].view() == kind; }
        [[nodiscard]] Link link_to(std::string_view key) const { return Link::parse(record[key].view()); }
        [[nodiscard]] Changes changes(const Battle& battle) const;
        [[nodiscard]] std::string label() const;
    };

    // The step that is on top once a record has been written.
    [[nodiscard]] Step top_at(const Link& link) const;
    [[nodiscard]] Step below(const Step& step) const;
    [[nodiscard]] Link tip() const;
    void stage(std::string_view kind, const Tree& members, const JsonArray& entries = {});
    void move_to(const Step& top, const Link& tip);

    Journal& journal_;
    Link head_;
    int last_entry_;
    JsonArray open_entries_;
};

}  // namespace referee
