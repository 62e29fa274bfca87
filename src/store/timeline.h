#pragma once

#include "rulekit/tabletop.h"
#include "store/journal.h"

namespace referee {

// A place where the journal cannot be read.
struct Gap {
    std::size_t line = 1;
    // The numbers of the lost entries. If only an undo or a correction was lost, `first` is past `last`.
    int first = 1;
    int last = 0;

    [[nodiscard]] std::string what_is_lost() const;
};

// The entries of a battle as they now stand, read from the journal one record at a time.
//
// Where the journal is damaged, an entry stands for what was lost. Its changes are the difference between the
// battle played forwards to that point and the battle taken back to it. Between two gaps the battle is not
// known, so entries there keep only their text, and the later gap's entry has their changes too.
class Timeline {
public:
    using Visit = FunctionRef<void(Entry&)>;

    // The entries numbered `from` and later. The journal and the tabletop must outlive this, unchanged.
    Timeline(const Journal& journal, const Link& head, int last_entry, const Tabletop& now, int from);

    void forwards(Visit visit) const { forwards(stretches_, from_, visit); }
    void backwards(Visit visit) const { backwards(stretches_, from_, visit); }
    [[nodiscard]] std::vector<Entry> entries() const;

    // Earliest first.
    [[nodiscard]] const std::vector<Gap>& gaps() const { return gaps_; }
    // The battle before the first entry. It is known only if there are gaps.
    [[nodiscard]] const Battle& opening() const { return opening_.value(); }

private:
    // The entries of one record, or else the entry for a gap.
    struct Stretch {
        Link link{};
        int superseded = 0;  // entries from this number on were undone or rewritten
        bool text_only = false;
        std::shared_ptr<const Entry> stand_in{};
    };
    using Stretches = std::span<const Stretch>;

    void trace(const Link& head, int last_entry);
    void bridge_gaps();
    [[nodiscard]] std::optional<Battle> start_of_this_battle() const;
    [[nodiscard]] Entry stand_in(const Gap& gap, std::size_t place, Battle& before, const Battle& after);
    void visit_stretch(const Stretch& stretch, int from, bool reversed, Visit visit) const;
    void forwards(Stretches stretches, int from, Visit visit) const;
    void backwards(Stretches stretches, int from, Visit visit) const;

    const Journal& journal_;
    const Tabletop& now_;
    int from_;
    std::vector<Stretch> stretches_;
    std::vector<Gap> gaps_;
    std::optional<Battle> opening_;
};

// The last record of a chain that can be reached from its start without crossing a gap; empty if there is
// none.
Link last_before_damage(const Journal& journal, const Link& head);

}  // namespace referee
