#include "store/saved_battle.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "store/difference.h"

namespace referee {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view journal_suffix = ".journal";

std::string beyond_links(const std::string& path) {
    constexpr int most_links = 40;
    fs::path target = path;
    std::error_code error;
    for (int links = 0; links < most_links && fs::is_symlink(target, error); ++links) {
        target = target.parent_path() / fs::read_symlink(target, error);
    }
    return target.string();
}

std::string journal_of(const std::string& path) {
    return path + std::string(journal_suffix);
}

bool is_there(const std::string& path) {
    return ::access(path.c_str(), F_OK) == 0;
}

// "battle.toml" as "battle-old1.toml", or the first such name that is free.
std::string free_name(const std::string& path, std::string_view tag) {
    const fs::path whole = path;
    for (int number = 1;; ++number) {
        std::string name = whole.parent_path() / fmt::format("{}-{}{}{}", whole.stem().string(), tag, number,
                                                             whole.extension().string());
        if (!is_there(name) && !is_there(journal_of(name))) return name;
    }
}

}  // namespace

bool battle_exists(const std::string& path) {
    return is_there(path);
}

bool journal_exists(const std::string& path) {
    return is_there(journal_of(beyond_links(path)));
}

SavedBattle::SavedBattle(const std::string& path, Access access) : shown_(path), path_(beyond_links(path)) {
    std::error_code error;
    if (path.empty() || path == "-" || (is_there(path_) && !fs::is_regular_file(path_, error))) {
        fail(Exit::storage, "'{}' is not an ordinary file, so it cannot hold a battle; name one with --state",
             shown_);
    }
    try {
        if (access == Access::write) lock_ = wait_for_lock(path_ + ".lock");
    } catch (const std::system_error& failure) {
        fail(Exit::storage, "cannot write beside {}: {}; nothing was changed", shown_,
             failure.code().message());
    }
}

void SavedBattle::read_old_file() {
    if (!is_there(path_)) return;
    const File file(path_, O_RDONLY);
    if (!file) fail(Exit::storage, "cannot read {}: {}", shown_, std::generic_category().message(errno));
    if (file.size() > limits::file_bytes) {
        throw LimitError(
            fmt::format("{} is beyond the limit of {} MB a file; move it away, then: referee recover", shown_,
                        limits::file_bytes >> 20U));
    }
    old_text_ = file.read(0, file.size());
}

std::unique_ptr<SavedBattle> SavedBattle::open(const std::string& path, Rulesets rulesets, Access access) {
    auto saved = std::make_unique<SavedBattle>(path, access);
    saved->read_old_file();
    saved->load(rulesets);
    return saved;
}

void SavedBattle::load(Rulesets rulesets) {
    Journal& journal = journal_.emplace(journal_of(path_));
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
             is_there(journal.path()) ? ", or rebuild it from its journal with: referee recover"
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
            fs::path(journal.path()).filename().string()));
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
            fs::path(journal.path()).filename().string(), entry.number));
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::unique_ptr<SavedBattle> SavedBattle::create(const std::string& path, Tabletop tabletop, Entry& first,
                                                 IfPresent if_present) {
    auto saved = std::make_unique<SavedBattle>(path, Access::write);
    if (is_there(saved->path_) && if_present == IfPresent::refuse) {
        fail(Exit::storage,
             "there is already a battle at {}; add --force to start afresh and keep the old one under "
             "another name, or name another file with --state",
             path);
    }
    saved->read_old_file();
    // The new chain is appended to any old journal, so that one rename still decides between the two battles.
    Journal& journal = saved->journal_.emplace(journal_of(saved->path_));
    if (saved->old_text_ || is_there(journal.path())) saved->kept_as_ = free_name(saved->path_, "old");
    saved->history_.emplace(journal, Link{}, 0).start(saved->tabletop_.emplace(std::move(tabletop)), &first);
    return saved;
}

std::unique_ptr<SavedBattle> SavedBattle::recover(const std::string& path, Rulesets rulesets) {
    if (!battle_exists(path) && !journal_exists(path))
        fail(Exit::storage, "there is no battle at {}, and no journal to rebuild one from", path);
    auto saved = std::make_unique<SavedBattle>(path, Access::write);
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
    if (saved->old_text_) saved->kept_as_ = free_name(saved->path_, "damaged");
    return saved;
}

void SavedBattle::write_file(Disk& disk, const std::string& path, std::string_view text) const {
    ::unlink(path.c_str());
    const File file = open_to_write(path, O_WRONLY | O_CREAT | O_EXCL);
    // A battle that was private, or shared with a second umpire, stays so.
    if (struct stat old{}; ::stat(path_.c_str(), &old) == 0)
        ::fchmod(file.descriptor(), old.st_mode & ~static_cast<mode_t>(S_IFMT));
    disk.write(file, 0, text);
    disk.sync(file);
}

void SavedBattle::keep_old_files(Disk& disk, Strings& made) const {
    if (old_text_) write_file(disk, made.emplace_back(kept_as_), *old_text_);
    const File journal(journal_of(path_), O_RDONLY | O_NONBLOCK);
    if (journal && !recovered_)
        write_file(disk, made.emplace_back(journal_of(kept_as_)), journal.read(0, journal.size()));
}

void SavedBattle::commit(Disk& disk) {
    history().close_step();
    Journal& journal = journal_.value();
    if (access() == Access::read || (!journal.has_staged() && !recovered_)) return;
    const std::string text = write_battle_file(tabletop(), history().head(), history().last_entry());
    const fs::path folder_path = fs::path(path_).parent_path();
    const std::string draft = path_ + ".tmp";
    Strings made{draft};
    bool renamed = false;
    try {
        if (old_text_ && ::access(path_.c_str(), W_OK) != 0)
            throw std::system_error(errno, std::generic_category());
        const File folder =
            open_to_write(folder_path.empty() ? "." : folder_path.string(), O_RDONLY | O_DIRECTORY);
        if (!kept_as_.empty()) keep_old_files(disk, made);
        write_file(disk, draft, text);
        if (journal.has_staged()) journal.append(disk);
        disk.rename(draft, path_);
        renamed = true;
        disk.sync(folder);
    } catch (const std::system_error& failure) {
        if (renamed && !put_back(disk)) {
            fail(Exit::storage,
                 "{} was saved, but the disk could not confirm it ({}); check it with status before "
                 "repeating the command",
                 shown_, failure.code().message());
        }
        journal.withdraw();
        for (const std::string& path : made) ::unlink(path.c_str());
        fail(Exit::storage, "cannot save {}: {}; nothing was changed", shown_, failure.code().message());
    }
}

// The rename could not be made durable, so the command must not count.
bool SavedBattle::put_back(Disk& disk) {
    if (!old_text_) return ::unlink(path_.c_str()) == 0;
    try {
        write_file(disk, path_ + ".tmp", *old_text_);
        disk.rename(path_ + ".tmp", path_);
        return true;
    } catch (const std::system_error&) {
        return false;
    }
}

}  // namespace referee
