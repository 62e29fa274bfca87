#include "store/battle_paths.h"
#include "store/lineage.h"
#include "store/saved_battle.h"

namespace referee {

void SavedBattle::fail_to_save(std::error_code cause) const {
    std::string why = cause.message();
    for (const std::string& file : {journal_of(path_), path_}) {
        if (disk_.is_read_only(file)) why = fmt::format("{} is read-only", file_name(file));
    }
    if (disk_.is_read_only(folder_of(path_))) why = "its folder is read-only";
    if (!disk_.exists(folder_of(path_))) why = fmt::format("there is no folder {}", folder_of(path_));
    fail(Exit::storage, "cannot save {}: {}; nothing was changed", shown_, why);
}

void SavedBattle::write_file(const std::string& path, std::string_view text) const {
    // A battle that was private, or shared with a second umpire, stays so.
    const File file = disk_.create(path, path_);
    disk_.write(file, 0, text);
    disk_.sync(file);
}

void SavedBattle::keep_old_files() const {
    if (!other_.name.empty()) {
        write_file(pending_name(other_.name), other_.text);
        const File copy = disk_.create(pending_name(journal_of(other_.name)), path_);
        journal_.value().copy_line_to(copy, other_.line);
        disk_.sync(copy);
    }
    if (kept_as_.empty()) return;
    if (old_text_) write_file(pending_name(kept_as_), *old_text_);
    if (!keeps_journal_ || !disk_.exists(journal_of(path_))) return;
    const File copy = disk_.create(pending_name(journal_of(kept_as_)), path_);
    journal_.value().copy_to(copy);
    disk_.sync(copy);
}

bool SavedBattle::commit() {
    if (access() == Access::read) return false;
    const Link head = history().finish();
    Journal& journal = journal_.value();
    if (!journal.has_staged() && remedy_ == Remedy::none) return false;
    if (const std::string fault = fault_in_saving(tabletop(), opened_ ? &*opened_ : nullptr); !fault.empty())
        fail(Exit::forbidden, "that would leave a battle that cannot be opened, so nothing was changed: {}",
             fault);
    const std::string text =
        write_battle_file(tabletop(), head, history().last_entry(), trail_behind(journal, head), comments_);
    if (disk_.is_read_only(path_)) fail_to_save({});

    const std::string draft = journal.has_staged() ? draft_of(path_) : rebuilt_draft_of(path_);
    bool drafted = false;
    bool renamed = false;
    try {
        const File folder = disk_.open_folder_of(path_);
        // First, since only an earlier draft shows that what is cut off was never committed.
        journal.cut_tail();
        drafted = true;
        if (!journal.has_staged()) disk_.remove(draft_of(path_));
        write_file(draft, text);
        keep_old_files();
        if (journal.has_staged()) journal.append(path_);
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
        for (const std::string& name : {kept_as_, other_.name}) {
            for (const std::string& copy : name.empty() ? Strings{} : Strings{name, journal_of(name)})
                disk_.remove(pending_name(copy));
        }
        if (journal.withdraw() && drafted) disk_.remove(draft);
        fail_to_save(failure.code());
    }
    try {
        if (!kept_as_.empty() || !other_.name.empty()) settle_copies(disk_, path_);
    } catch (const std::system_error&) {
        // The command has happened, and the next one gives the copies their names.
        return true;
    }
    return true;
}

// The rename could not be made durable, so the command must not count.
bool SavedBattle::put_back() {
    if (!old_text_) return disk_.remove(path_);
    // Not as a draft, which would say that the commit had not happened.
    const std::string old = path_ + ".back";
    try {
        write_file(old, *old_text_);
        disk_.rename(old, path_);
        return true;
    } catch (const std::system_error&) {
        disk_.remove(old);
        return false;
    }
}

}  // namespace referee
