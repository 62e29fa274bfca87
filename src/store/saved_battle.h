#pragma once

#include "store/battle_file.h"
#include "store/history.h"

// A battle's two files. The battle file holds the state, so play never has to read the history; the journal
// holds every change, so undo and recovery never have to run a rule. A database was rejected: a referee can
// read, mend and copy these by hand.
namespace referee {

// A battle on disk, open for one command. Nothing is written until `commit`, which appends to the journal
// and then renames a new battle file into place. The rename is the moment that the command happens.
class SavedBattle {
public:
    // A reader takes no lock: a rename is atomic, and the journal only grows.
    enum class Access : std::uint8_t { read, write };
    enum class IfPresent : std::uint8_t { refuse, keep_aside };
    enum class Remedy : std::uint8_t {
        none,
        rebuilt,   // the battle file, from the journal
        mended,    // the journal
        returned,  // to later play in the journal
    };

    static std::unique_ptr<SavedBattle> open(Disk& disk, const std::string& path, Rulesets rulesets,
                                             Access access);
    // `first` becomes entry 1.
    static std::unique_ptr<SavedBattle> create(Disk& disk, const std::string& path, Tabletop tabletop,
                                               Entry& first, IfPresent if_present);
    // Applies the first remedy that is called for. `force` accepts another battle's journal, or one that can
    // be read only in part.
    static std::unique_ptr<SavedBattle> recover(Disk& disk, const std::string& path, Rulesets rulesets,
                                                bool force);

    [[nodiscard]] Access access() const { return lock_ ? Access::write : Access::read; }
    [[nodiscard]] Tabletop& tabletop() { return tabletop_.value(); }
    [[nodiscard]] History& history() { return history_.value(); }
    // The entries from a number on. Any gap among them becomes a notice.
    [[nodiscard]] Timeline timeline(int from);
    // All that is wrong with the journal, for which it reads the whole history.
    [[nodiscard]] std::vector<Problem> journal_problems();
    // What the referee should know of the files: a hand edit, lost history, new tables.
    [[nodiscard]] Strings take_notices() { return std::exchange(notices_, {}); }
    [[nodiscard]] bool had_battle_file() const { return old_text_.has_value(); }
    [[nodiscard]] bool has_faults() const { return !faults_.empty(); }
    [[nodiscard]] Remedy remedy() const { return remedy_; }
    // Those that were found, and any that the remedy mended.
    [[nodiscard]] const std::vector<Gap>& gaps() const { return gaps_; }
    // The name under which the commit will keep an old or damaged file; empty if there is none.
    [[nodiscard]] const std::string& kept_as() const { return kept_as_; }

    // The same for another line of play, which becomes a battle of its own.
    [[nodiscard]] const std::string& other_kept_as() const { return other_.name; }

    // False if nothing has changed. If it fails, the files are as they were.
    bool commit();

    SavedBattle(Disk& disk, const std::string& path, Access access);

private:
    void read_old_file();
    // The record that the old file names, if that can still be made out.
    [[nodiscard]] Link old_head() const { return surviving_link(old_text_.value_or("")); }
    Journal& open_journal(const Link& head);
    // A notice, which is also a problem for `check`.
    void note_fault(std::string fault);
    void load(Rulesets rulesets);
    [[nodiscard]] BattleFile parse_old_file(Rulesets rulesets);
    void notice_later_play(const Link& head);
    void notice_other_play(const Link& end);
    // False if the journal cannot say what the battle was before.
    bool take_in_hand_edit(Rulesets rulesets);
    // Keeps the history that is left when the journal stops short of the battle. False if none of it fits.
    bool bridge_lost_records(Rulesets rulesets, const BattleFile& file);

    // In recovery.cpp.
    bool mend_journal();
    void keep_other_play(Rulesets rulesets);
    void rebuild_damaged_file(Rulesets rulesets, bool force);
    // False if the way from here to there cannot be read.
    bool cross_to(const Link& later);
    void rebuild_other_play(const Link& later, Rulesets rulesets, bool force);
    void note_return(bool keeps_old);
    void rebuild_at(const Link& head, Rulesets rulesets, bool force);
    // For a battle from the journal that would not open as a file.
    void repair_if_spoilt();
    void accept_damage(const Link& readable, bool force);
    [[nodiscard]] bool is_another_battle() const;
    void refuse_another_battle() const;

    // In commit.cpp.
    [[noreturn]] void fail_to_save(std::error_code cause) const;
    void write_file(const std::string& path, std::string_view text) const;
    void keep_old_files() const;
    bool put_back();

    Disk& disk_;
    std::string shown_;  // the path as the user gave it
    std::string path_;   // with symbolic links followed, so that the rename leaves them be
    File lock_;
    std::optional<std::string> old_text_;
    std::optional<Journal> journal_;
    std::optional<Tabletop> tabletop_;
    std::optional<Battle> opened_;  // as it was read from the file, for a writer
    std::optional<History> history_;
    Strings notices_;
    std::string kept_as_;
    bool keeps_journal_ = true;
    Remedy remedy_ = Remedy::none;
    std::vector<Gap> gaps_;
    Strings faults_;
    Link stranger_;  // the end of another battle's journal
    Strings comments_;
    struct {
        std::string name;
        std::string text;
        std::vector<Link> line;
    } other_;
};

// Whether there is a journal to recover a battle from.
bool journal_exists(const Disk& disk, const std::string& path);

}  // namespace referee
