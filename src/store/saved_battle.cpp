#include "store/saved_battle.h"

#include "store/difference.h"

namespace referee {
namespace {

constexpr std::string_view journal_suffix = ".journal";

std::string journal_of(const std::string& path) {
    return path + std::string(journal_suffix);
}

// "battle.toml" as "battle-old1.toml", or the first such name that is free.
std::string free_name(const Disk& disk, const std::string& path, std::string_view tag) {
    for (int number = 1;; ++number) {
        std::string name = tagged(path, fmt::format("-{}{}", tag, number));
        if (!disk.exists(name) && !disk.exists(journal_of(name))) return name;
    }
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
    try {
        if (access == Access::write) lock_ = disk.lock(path_ + ".lock");
    } catch (const std::system_error& failure) {
        fail(Exit::storage, "cannot write beside {}: {}; nothing was changed", shown_,
             failure.code().message());
    }
}

void SavedBattle::read_old_file() {
    if (!disk_.exists(path_)) return;
    const File file = disk_.open_to_read(path_);
    if (!file) fail(Exit::storage, "cannot read {}: {}", shown_, file.error().message());
    if (file.size() > limits::file_bytes) {
        throw LimitError(
            fmt::format("{} is beyond the limit of {} MB a file; move it away, then: referee recover", shown_,
                        limits::file_bytes >> 20U));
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

void SavedBattle::load(Rulesets rulesets) {
    Journal& journal = journal_.emplace(disk_, journal_of(path_));
    if (!old_text_) fail(Exit::storage, "there is no battle at {}", shown_);
    Problems problems;
    std::optional<BattleFile> file;
    try {
        file = read_battle_file(*old_text_, Symbol(shown_), rulesets, problems);
    } catch (const LimitError& error) {
        problems.add({}, error.what());
    }
    if (!file) {
        const Strings found = each(
            problems.in_order(), [](const Problem& problem) { return problem.place.mark(problem.message); });
        fail(Exit::storage, "{}\n{} is damaged, and has been left as it is. Mend it{}", join(found, "\n"),
             shown_,
             disk_.exists(journal.path()) ? ", or rebuild it from its journal with: referee recover"
                                          : "; it has no journal to rebuild it from.");
    }
    tabletop_.emplace(std::move(file->tabletop));
    history_.emplace(journal, file->head, file->last_entry);
    bool has_history = journal.holds(file->head);
    if (!has_history) {
        has_history = bridge_lost_records(rulesets, *file);
    } else if (file->edited) {
        has_history = take_in_hand_edit(rulesets);
    }
    if (!has_history) {
        history_.emplace(journal, Link{}, file->last_entry).start(tabletop(), nullptr);
        notices_.push_back(fmt::format(
            "history is gone: {} is missing or does not match the battle, which plays on from here",
            file_name(journal.path())));
    }
    if (access() == Access::write && file->tables != tables_fingerprint(tabletop().ruleset())) {
        notices_.emplace_back(
            "the shipped tables have changed since this battle was last played; the new ones apply from "
            "here");
    }
}

bool SavedBattle::take_in_hand_edit(Rulesets rulesets) {
    try {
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
    if (!last || last.offset >= file.head.offset || file.last_entry <= 1) return false;
    try {
        History surviving(journal, last, 0);
        const auto [ruleset, before] = surviving.rebuild(rulesets);
        const Battle& after = tabletop().battle();
        if (&ruleset != &tabletop().ruleset() ||
            before.header()[header_kind.seed] != after.header()[header_kind.seed])
            return false;
        // The next entry keeps the number that it would have had.
        History& history =
            history_.emplace(journal, last, std::max(surviving.last_entry(), file.last_entry - 1));
        Entry entry = difference(before, after, "The end of the journal was lost; this entry stands for it");
        history.record(entry);
        history.close_step();
        notices_.push_back(fmt::format(
            "the end of {} is torn or missing; the battle is whole, and entry {} stands for what was lost",
            file_name(journal.path()), entry.number));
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
    Journal& journal = saved->journal_.emplace(disk, journal_of(saved->path_));
    if (saved->old_text_ || disk.exists(journal.path()))
        saved->kept_as_ = free_name(disk, saved->path_, "old");
    saved->history_.emplace(journal, Link{}, 0).start(saved->tabletop_.emplace(std::move(tabletop)), &first);
    return saved;
}

std::unique_ptr<SavedBattle> SavedBattle::recover(Disk& disk, const std::string& path, Rulesets rulesets) {
    if (!disk.exists(path) && !journal_exists(disk, path))
        fail(Exit::storage, "there is no battle at {}, and no journal to rebuild one from", path);
    auto saved = std::make_unique<SavedBattle>(disk, path, Access::write);
    saved->read_old_file();
    try {
        saved->load(rulesets);
        return saved;
    } catch (const NewerFormat&) {
        throw;
    } catch (const Error&) {
        saved->recovered_ = true;
    }
    Journal& journal = saved->journal_.value();
    const Link named = surviving_link(saved->old_text_.value_or(""));
    const Link head = journal.holds(named) ? named : journal.last();
    if (!head)
        fail(Exit::storage,
             "{} is missing or holds no whole record, so {} cannot be rebuilt; mend it by hand, guided by: "
             "referee check {}",
             journal.path(), path, path);
    auto [ruleset, battle] = saved->history_.emplace(journal, head, 0).rebuild(rulesets);
    const auto game = Game::load(ruleset, overrides_of(battle));
    saved->tabletop_.emplace(std::move(battle), game).restored();
    if (saved->old_text_) saved->kept_as_ = free_name(disk, saved->path_, "damaged");
    return saved;
}

void SavedBattle::write_file(const std::string& path, std::string_view text) const {
    // A battle that was private, or shared with a second umpire, stays so.
    const File file = disk_.create(path, path_);
    disk_.write(file, 0, text);
    disk_.sync(file);
}

void SavedBattle::keep_old_files(Strings& made) const {
    if (old_text_) write_file(made.emplace_back(kept_as_), *old_text_);
    const File journal = disk_.open_to_read(journal_of(path_));
    if (journal && !recovered_)
        write_file(made.emplace_back(journal_of(kept_as_)), journal.read(0, journal.size()));
}

void SavedBattle::commit() {
    history().close_step();
    Journal& journal = journal_.value();
    if (access() == Access::read || (!journal.has_staged() && !recovered_)) return;
    const std::string text = write_battle_file(tabletop(), history().head(), history().last_entry());

    const std::string draft = path_ + ".tmp";
    Strings made{draft};
    bool renamed = false;
    try {
        if (old_text_) disk_.check_writable(path_);
        const File folder = disk_.open_folder_of(path_);
        if (!kept_as_.empty()) keep_old_files(made);
        write_file(draft, text);
        if (journal.has_staged()) journal.append();
        disk_.rename(draft, path_);
        renamed = true;
        disk_.sync(folder);
    } catch (const std::system_error& failure) {
        if (renamed && !put_back()) {
            fail(Exit::storage,
                 "{} was saved, but the disk could not confirm it ({}); check it with status before "
                 "repeating the command",
                 shown_, failure.code().message());
        }
        journal.withdraw();
        for (const std::string& path : made) disk_.remove(path);
        fail(Exit::storage, "cannot save {}: {}; nothing was changed", shown_, failure.code().message());
    }
}

// The rename could not be made durable, so the command must not count.
bool SavedBattle::put_back() {
    if (!old_text_) return disk_.remove(path_);
    try {
        write_file(path_ + ".tmp", *old_text_);
        disk_.rename(path_ + ".tmp", path_);
        return true;
    } catch (const std::system_error&) {
        return false;
    }
}

}  // namespace referee
