#pragma once

#include "store/timeline.h"

namespace referee {

inline constexpr int format_version = 1;

// A battle's past, as a chain of journal records (referee-battle(5) has their kinds). Nothing here runs a
// rule: steps are undone, redone and rebuilt from their stored changes.
class History {
public:
    History(Journal& journal, Link head, int last_entry)
        : journal_(journal), head_(std::move(head)), last_entry_(last_entry) {}

    [[nodiscard]] int last_entry() const { return last_entry_; }

    // Begins a new chain with the battle as it stands. `first` is a new battle's first entry, or null.
    void start(const Ruleset& ruleset, const Battle& battle, Entry* first);
    // Numbers an entry and adds it to the open step. Given the battle after it, may make a landmark.
    void record(Entry& entry, const Battle* after = nullptr);
    // Makes the entries recorded so far one step to undo.
    void close_step() { step_open_ = false; }
    // Makes the next entry part of the step that is on top, so that one undo takes back both.
    void reopen_step() { step_open_ = true; }
    void rewrite(int first, const std::vector<Entry>& entries, std::span<const Change> net,
                 const std::string& label);
    // Writes a timeline that has gaps out again, as a new chain that has none.
    void mend(const Ruleset& ruleset, const Timeline& timeline);
    // Makes the next journal record say that later play was left behind, ending at record `later`.
    void leave_behind(Link later) { leaves_ = std::move(later); }
    // Makes this chain the journal's latest, with nothing changed.
    void resume();
    // Like `resume`, and records that the play ending at `other` is now a battle of its own.
    void note_kept(const Link& other);
    // Ends the commit, and gives the record that the battle file must name.
    const Link& finish();

    // Each returns the steps' labels. Asking for too many steps is refused, with the battle left part-way.
    Attempt<Strings> undo(Battle& battle, int steps);
    Attempt<Strings> redo(Battle& battle, int steps);

    enum class Redo : std::uint8_t { nothing, possible, damaged };
    [[nodiscard]] Redo what_redo_finds();
    void discard_redo();

    [[nodiscard]] const Link& head();
    [[nodiscard]] Timeline timeline(const Tabletop& now, int from);
    // The play from an entry to the next landmark, and turns `now` into the battle there. Nothing if there is
    // no landmark.
    [[nodiscard]] std::optional<Timeline> timeline_near(Tabletop& now, int from);
    // The end of the play that this chain last left behind; empty if it left none.
    [[nodiscard]] Link left_behind();
    // Turns the battle at this chain's head into the battle at `other`, by way of their common ancestor.
    // Returns whether any play had to be undone; nothing, with the battle left part-way, if the chains have
    // no common record.
    std::optional<bool> cross_to(const Link& other, Battle& battle);
    struct Rebuilt {
        const Ruleset& ruleset;
        Battle battle;
    };
    // The battle that the chain leads to. Loads no tables, so works even if the current ones refuse it.
    [[nodiscard]] Rebuilt rebuild(Rulesets rulesets);

private:
    // The latest record waits here until it is known whether it ends its commit.
    struct Draft {
        std::string_view kind;
        int last_entry;
        Tree members{};
        JsonArray entries{};
        int entry_count = 0;
        Changes changes{};  // of the entries
    };

    Draft& begin(std::string_view kind);
    void stage_draft(bool more);
    // The top of the undo stack as of the record at `link`: that record, or the one that a move points to.
    [[nodiscard]] JournalRecord top_at(const Link& link) const;
    [[nodiscard]] JournalRecord below(const JournalRecord& step) const;
    [[nodiscard]] Link tip();
    // The records of each step that can be redone, all latest first. Nothing if one is damaged.
    [[nodiscard]] std::optional<std::vector<std::vector<Link>>> steps_ahead();
    void move_to(const JournalRecord& top, const Link& tip);

    Journal& journal_;
    Link head_;
    int last_entry_;
    std::optional<Draft> draft_;
    bool step_open_ = false;
    Link leaves_;
};

}  // namespace referee
