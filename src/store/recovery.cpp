#include "store/battle_paths.h"
#include "store/difference.h"
#include "store/lineage.h"
#include "store/migration.h"
#include "store/saved_battle.h"

namespace referee {

std::unique_ptr<SavedBattle> SavedBattle::recover(Disk& disk, const std::string& path, Rulesets rulesets,
                                                  bool force) {
    if (!disk.exists(path) && !journal_exists(disk, path))
        fail(Exit::storage, "there is no battle at {}, and no journal to rebuild one from", path);
    auto saved = std::make_unique<SavedBattle>(disk, path, Access::write);
    saved->read_old_file();
    try {
        saved->load(rulesets);
    } catch (const NewerFormat&) {
        throw;
    } catch (const Error&) {
        saved->rebuild_damaged_file(rulesets, force);
        saved->repair_if_spoilt();
        saved->keep_other_play(rulesets);
        return saved;
    }
    const Link later = saved->stranger_ ? saved->stranger_ : saved->history().left_behind();
    if (later && saved->cross_to(later)) {
        saved->mend_journal();
    } else if (saved->remedy_ == Remedy::mended || !saved->gaps_.empty() || saved->mend_journal()) {
        saved->remedy_ = Remedy::mended;
    } else if (later) {
        saved->rebuild_other_play(later, rulesets, force);
    }
    if (saved->remedy_ == Remedy::returned) saved->repair_if_spoilt();
    saved->keep_other_play(rulesets);
    return saved;
}

void SavedBattle::keep_other_play(Rulesets rulesets) {
    Journal& journal = journal_.value();
    const Link end = other_play(journal, history().head());
    if (!end) return;
    History other(journal, end, 0);
    auto [ruleset, battle] = other.rebuild(rulesets);
    const auto game = Game::load(ruleset, overrides_of(battle));
    Tabletop kept(std::move(battle), game);
    kept.restored();
    std::vector<Link> line = line_ending_at(journal, end);
    other_ = {free_name(disk_, path_, Kept::other),
              write_battle_file(kept, end, other.last_entry(), trail_behind(journal, end)), std::move(line)};
    history().note_kept(end);
    if (remedy_ == Remedy::none) remedy_ = Remedy::mended;
    // What was noticed is now mended, unless there is a third line of play.
    std::erase_if(notices_, [&](const std::string& notice) { return contains(faults_, notice); });
    notice_other_play(other_play(journal, history().head()));
}

bool SavedBattle::mend_journal() {
    const Timeline damaged = history().timeline(tabletop(), 0);
    gaps_ = damaged.gaps();
    const History::Redo redo = history().what_redo_finds();
    if (gaps_.empty() && redo != History::Redo::damaged) return false;
    if (redo != History::Redo::nothing)
        notices_.emplace_back("what was undone before the journal was mended can no longer be redone");
    gaps_.empty() ? history().discard_redo() : history().mend(tabletop().ruleset(), damaged);
    return true;
}

void SavedBattle::rebuild_damaged_file(Rulesets rulesets, bool force) {
    const Link named = old_head();
    Journal& journal = open_journal(named);
    const bool is_its_own = journal.holds(named);
    if (!journal.last())
        fail(Exit::storage,
             "{} is missing or holds no whole record, so {} cannot be rebuilt; mend it by hand, guided by: "
             "referee check {}",
             journal.path(), shown_, shown_);
    rebuild_at(is_its_own ? named : journal.last(), rulesets, force);
    if (!is_its_own && !force) refuse_another_battle();
    if (!is_its_own && journal.ends_in_damage()) accept_damage(journal.last(), force);
    if (is_its_own && notices_.empty()) notice_later_play(named);
    remedy_ = Remedy::rebuilt;
    keeps_journal_ = false;
    if (old_text_) kept_as_ = free_name(disk_, path_, Kept::damaged);
}

bool SavedBattle::cross_to(const Link& later) {
    Tabletop other = tabletop();
    const auto took_back = history().cross_to(later, other.battle());
    if (!took_back) return false;
    other.restored();
    tabletop_.emplace(std::move(other));
    // Opened afresh, which drops a hand edit that was waiting to be saved.
    Journal& journal = open_journal(old_head());
    history_.emplace(journal, later, 0);
    history().resume();
    note_return(*took_back);
    return true;
}

void SavedBattle::rebuild_other_play(const Link& later, Rulesets rulesets, bool force) {
    open_journal(old_head());
    note_return(true);
    rebuild_at(later, rulesets, force);
    if (!force) refuse_another_battle();
    history().resume();
}

void SavedBattle::note_return(bool keeps_old) {
    notices_.clear();
    remedy_ = Remedy::returned;
    if (keeps_old) kept_as_ = free_name(disk_, path_, Kept::old);
}

void SavedBattle::rebuild_at(const Link& head, Rulesets rulesets, bool force) {
    Journal& journal = journal_.value();
    const Link readable = last_before_damage(journal, head);
    if (readable) {
        auto [ruleset, battle] = history_.emplace(journal, readable, 0).rebuild(rulesets);
        const auto game = Game::load(ruleset, overrides_of(battle));
        tabletop_.emplace(std::move(battle), game).restored();
    }
    if (readable == head) return;
    // What comes before a lost start is an earlier battle.
    if (!readable || is_another_battle())
        fail(Exit::storage,
             "the start of {} is damaged, so {} cannot be rebuilt; mend it by hand, guided by: referee check "
             "{}",
             journal.path(), shown_, shown_);
    accept_damage(readable, force);
}

void SavedBattle::repair_if_spoilt() {
    const std::string fault = fault_in_saving(tabletop(), nullptr);
    if (fault.empty()) return;
    Tabletop repaired = tabletop();
    settle_spoilt_units(repaired);
    if (fault_in_saving(repaired, nullptr).empty()) {
        Entry entry =
            difference(tabletop().battle(), repaired.battle(), "The battle was put right, so that it opens");
        history().reopen_step();
        history().record(entry);
        history().close_step();
        tabletop_.emplace(std::move(repaired));
        const Strings changes =
            each(std::span(entry.ruling.lines).subspan(1), [](const Line& line) { return line.text.text(); });
        return notices_.push_back(
            fmt::format("the battle was saved with a fault, which entry {} puts right: {}", entry.number,
                        join(changes, "; ")));
    }
    do {
        const Attempt<Strings> undone = history().undo(tabletop().battle(), 1);
        if (!undone)
            fail(Exit::storage, "the journal gives only a battle that cannot be opened ({}); mend {} by hand",
                 fault, shown_);
        tabletop().restored();
        notices_.push_back(
            fmt::format("{} left a battle that cannot be opened, so it was undone", undone->front()));
    } while (!fault_in_saving(tabletop(), nullptr).empty());
}

void SavedBattle::accept_damage(const Link& readable, bool force) {
    const Journal& journal = journal_.value();
    const std::string damage =
        fmt::format("{} is damaged at line {}", journal.path(), journal.line_after(readable));
    if (!force)
        fail(Exit::storage,
             "{}, so the battle can be rebuilt only up to entry {}; add --force to accept that. Nothing was "
             "changed",
             damage, history().last_entry());
    notices_.push_back(
        fmt::format("{}, so play after entry {} is not in the battle", damage, history().last_entry()));
    history().resume();
}

bool SavedBattle::is_another_battle() const {
    return are_different_battles(old_text_.value_or(""), write_battle_file(tabletop_.value(), {}, 0));
}

void SavedBattle::refuse_another_battle() const {
    const Tabletop& found = tabletop_.value();
    if (!is_another_battle()) return;
    const Symbol title = found.battle().header()[header_kind.title];
    fail(Exit::storage,
         "{} ends with another battle than {}, with other rules, title or seed: {}{}{}. Put the right "
         "journal in its place, or add --force to take that battle",
         journal_.value().path(), shown_, title, title.empty() ? "" : ", under ", found.ruleset().title);
}

}  // namespace referee
