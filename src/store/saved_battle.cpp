#include "store/saved_battle.h"

#include "store/battle_paths.h"
#include "store/difference.h"
#include "store/lineage.h"

namespace referee {
namespace {

Problem problem_of(const Gap& gap, const Journal& journal) {
    return {{Symbol(journal.path()), static_cast<int>(std::min<std::size_t>(gap.line, limits::tally))},
            fmt::format("a line is damaged or missing here, and {}; '{}' mends the history",
                        gap.what_is_lost(), recover_line(battle_of(journal.path())))};
}

}  // namespace

bool journal_exists(const Disk& disk, const std::string& path) {
    return disk.exists(journal_of(disk.beyond_links(path)));
}

SavedBattle::SavedBattle(Disk& disk, const std::string& path, Access access)
    : disk_(disk), shown_(path), path_(disk.beyond_links(path)) {
    if (path.empty() || path == "-" || (disk_.exists(path_) && !disk.is_ordinary_file(path_))) {
        fail(Exit::storage, "'{}' is not an ordinary file, so it cannot hold a battle; name one with --state",
             shown_);
    }
    if (access == Access::read) return;
    try {
        lock_ = disk.lock(path_ + ".lock", path_);
        settle_copies(disk, path_);
    } catch (const std::system_error& failure) {
        const std::error_code cause = failure.code();
        if (cause == std::errc::no_lock_available || cause == std::errc::not_supported ||
            cause == std::errc::function_not_supported)
            fail(Exit::storage,
                 "cannot lock {}, as happens on some network drives; nothing was changed. Copy it and its "
                 "journal to a folder on this computer, and play there",
                 shown_);
        fail_to_save(cause);
    }
}

void SavedBattle::read_old_file() {
    if (!disk_.exists(path_)) return;
    const File file = disk_.open_to_read(path_);
    if (!file) fail(Exit::storage, "cannot read {}: {}", shown_, file.error().message());
    if (file.size() > limits::file_bytes) {
        throw LimitError(fmt::format("{} is beyond the limit of {} MB a file; move it away, then: {}", shown_,
                                     limits::file_bytes >> 20U, recover_line(shown_)));
    }
    old_text_ = file.read(0, file.size());
}

std::unique_ptr<SavedBattle> SavedBattle::open(Disk& disk, const std::string& path, Rulesets rulesets,
                                               Access access) {
    auto saved = std::make_unique<SavedBattle>(disk, path, access);
    saved->read_old_file();
    saved->load(rulesets);
    return saved;
}

Journal& SavedBattle::open_journal(const Link& head) {
    Journal& journal = journal_.emplace(disk_, journal_of(path_));
    if (const auto obstacle = journal.obstacle(); obstacle && access() == Access::write)
        fail(Exit::storage, "{}; nothing was changed. Mend that, or move it away and play on without history",
             *obstacle);
    if (const File draft = journal.ends_with(head) ? File() : disk_.open_to_read(draft_of(path_)))
        journal.disown_unfinished(surviving_link(draft.read(0, std::min(draft.size(), limits::file_bytes))));
    return journal;
}

BattleFile SavedBattle::parse_old_file(Rulesets rulesets) {
    if (!old_text_) fail(Exit::storage, "there is no battle at {}", shown_);
    Problems problems;
    try {
        if (auto file = read_battle_file(*old_text_, Symbol(shown_), rulesets, problems)) {
            if (access() == Access::write)
                std::ranges::copy(problems.warnings(), std::back_inserter(notices_));
            return std::move(*file);
        }
    } catch (const LimitError& error) {
        problems.add({}, error.what());
    }
    const Strings found =
        each(problems.in_order(), [](const Problem& problem) { return problem.place.mark(problem.message); });
    fail(Exit::storage, "{}\n{} is damaged, and has been left as it is. Mend it{}", join(found, "\n"), shown_,
         disk_.exists(journal_of(path_)) ? ", or rebuild it from its journal with: " + recover_line(shown_)
                                         : "; it has no journal to rebuild it from.");
}

void SavedBattle::note_fault(std::string fault) {
    notices_.push_back(faults_.emplace_back(std::move(fault)));
}

void SavedBattle::load(Rulesets rulesets) {
    BattleFile file = parse_old_file(rulesets);
    Journal& journal = open_journal(file.head);
    tabletop_.emplace(std::move(file.tabletop));
    comments_ = std::move(file.comments);
    if (access() == Access::write) opened_.emplace(tabletop().battle());
    history_.emplace(journal, file.head, file.last_entry);
    if (const auto obstacle = journal.obstacle()) return notices_.push_back(*obstacle);
    notice_later_play(file.head);
    if (journal.holds(file.head) ? file.edited && !take_in_hand_edit(rulesets)
                                 : !bridge_lost_records(rulesets, file)) {
        history().start(tabletop().ruleset(), tabletop().battle(), nullptr);
        note_fault(fmt::format("history is gone: {} {}, and the battle plays on from here",
                               file_name(journal.path()),
                               stranger_ ? "is another battle's journal" : "is missing or does not match"));
    }
    if (access() == Access::write && file.tables != tables_fingerprint(tabletop().ruleset())) {
        notices_.emplace_back(
            "the shipped tables have changed since this battle was last played; the new ones apply from "
            "here");
    }
}

void SavedBattle::notice_later_play(const Link& head) {
    const Journal& journal = journal_.value();
    if (!journal.holds(head) || journal.ends_with(head)) return;
    if (journal.ends_in_damage())
        note_fault(
            fmt::format("{} ends in lines that cannot be read, after the battle's last entry; the next "
                        "change passes over them",
                        file_name(journal.path())));
    const auto later = journal.find(journal.last_after(head));
    if (!later) return;
    // A reader may have seen a commit under way.
    if (const File now = disk_.open_to_read(path_);
        journal.has_changed() || now.read(0, now.size()) != old_text_)
        return;
    const std::vector<Link> line = line_ending_at(journal, later->link());
    const std::vector<Link> own = line_ending_at(journal, head);
    if (!own.empty() && line.back() == own.back() && (line.front() == head || !contains(line, head)))
        return notice_other_play(other_play(journal, head));
    history().leave_behind(later->link());
    note_fault(fmt::format(
        "{} may be an older copy: its journal holds later entries{}. '{}' returns to them, now or after more "
        "play",
        shown_,
        later->last_entry() > history().last_entry() ? fmt::format(", up to entry {}", later->last_entry())
                                                     : " or corrections",
        recover_line(shown_)));
}

void SavedBattle::notice_other_play(const Link& end) {
    if (!end) return;
    note_fault(fmt::format(
        "{} also holds other play of this battle, up to entry {}; '{}' keeps that as a battle of its own",
        file_name(journal_of(path_)), journal_.value().read(end).last_entry(), recover_line(shown_)));
}

bool SavedBattle::take_in_hand_edit(Rulesets rulesets) {
    try {
        if (mend_journal())
            notices_.push_back(
                fmt::format("{} is damaged, so a hand edit may count as part of what was lost; see 'log'",
                            file_name(journal_of(path_))));
        const auto [ruleset, before] = history().rebuild(rulesets);
        const Battle& after = tabletop().battle();
        if (&ruleset != &tabletop().ruleset()) return false;
        Entry entry = difference(before, after, "The battle file was edited by hand");
        if (entry.ruling.changes.empty()) return true;
        history().record(entry);
        history().close_step();
        notices_.push_back(fmt::format("{} was edited by hand; that is entry {}, which undo takes back",
                                       shown_, entry.number));
        return true;
    } catch (const Error&) {
        return false;
    }
}

bool SavedBattle::bridge_lost_records(Rulesets rulesets, const BattleFile& file) {
    Journal& journal = journal_.value();
    const Link last = journal.last();
    if (!last) return false;
    try {
        const Link readable = last_before_damage(journal, last);
        // A journal that is torn short was ours. Any other may be another copy's, so the trail must vouch for
        // it.
        const bool cut_short = last.offset < file.head.offset && (journal.is_torn() || file.trail.empty());
        const Link shared = latest_on(file.trail, journal, readable, cut_short ? readable : Link{});
        History surviving(journal, shared, 0);
        const auto [ruleset, before] = surviving.rebuild(rulesets);
        const Battle& after = tabletop().battle();
        if (&ruleset != &tabletop().ruleset() ||
            before.header()[header_kind.seed] != after.header()[header_kind.seed] ||
            before.header()[header_kind.title] != after.header()[header_kind.title]) {
            stranger_ = last;
            return false;
        }
        if (file.last_entry <= 1 && shared == last) return false;
        remedy_ = Remedy::mended;
        if (readable != last && shared == readable) {
            note_fault(fmt::format(
                "{} is damaged, and its end is lost; the battle is whole, and 'log' shows what is left",
                file_name(journal.path())));
            return mend_journal();
        }
        // The next entry keeps the number that it would have had.
        History& history =
            history_.emplace(journal, shared, std::max(surviving.last_entry(), file.last_entry - 1));
        Entry entry = difference(before, after, "The end of the journal was lost; this entry stands for it");
        history.record(entry);
        history.close_step();
        note_fault(
            fmt::format("the end of {} is torn, missing or overwritten; the battle is whole, and entry {} "
                        "stands for what was lost",
                        file_name(journal.path()), entry.number));
        notice_other_play(other_play(journal, history.head()));
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::unique_ptr<SavedBattle> SavedBattle::create(Disk& disk, const std::string& path, Tabletop tabletop,
                                                 Entry& first, IfPresent if_present) {
    auto saved = std::make_unique<SavedBattle>(disk, path, Access::write);
    if (disk.exists(saved->path_) && if_present == IfPresent::refuse) {
        fail(Exit::storage,
             "there is already a battle at {}; add --force to start afresh and keep the old one under "
             "another name, or name another file with --state",
             path);
    }
    saved->read_old_file();
    // The new chain is appended to any old journal, so that one rename still decides between the two battles.
    Journal& journal = saved->open_journal(saved->old_head());
    if (saved->old_text_ || !journal.is_empty()) saved->kept_as_ = free_name(disk, saved->path_, Kept::old);
    const Tabletop& fresh = saved->tabletop_.emplace(std::move(tabletop));
    saved->history_.emplace(journal, Link{}, 0).start(fresh.ruleset(), fresh.battle(), &first);
    return saved;
}

Timeline SavedBattle::timeline(int from) {
    if (const auto obstacle = journal_.value().obstacle()) fail(Exit::storage, "{}", *obstacle);
    Timeline found = history().timeline(tabletop(), from);
    if (!gaps_.empty()) return found;
    gaps_ = found.gaps();
    for (const Gap& gap : gaps_) {
        const Problem problem = problem_of(gap, journal_.value());
        notices_.push_back(problem.place.mark(problem.message));
    }
    return found;
}

std::vector<Problem> SavedBattle::journal_problems() {
    const Journal& journal = journal_.value();
    if (const auto obstacle = journal.obstacle()) return {{{Symbol(shown_)}, *obstacle}};
    static_cast<void>(timeline(0));
    if (history().what_redo_finds() == History::Redo::damaged)
        note_fault(fmt::format("{} is damaged in what was undone, so that cannot be redone; '{}' discards it",
                               file_name(journal.path()), recover_line(shown_)));
    notice_other_play(other_play(journal, history().head()));
    if (faults_.empty() && history().left_behind())
        notices_.push_back(
            fmt::format("{} went on from an older copy; '{}' returns to the play that it left behind", shown_,
                        recover_line(shown_)));
    std::vector<Problem> problems =
        each<Problem>(gaps_, [&](const Gap& gap) { return problem_of(gap, journal); });
    for (const std::string& fault : faults_) problems.push_back({{Symbol(shown_)}, fault});
    return problems;
}

}  // namespace referee
