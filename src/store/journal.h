#pragma once

#include <map>

#include "platform/disk.h"
#include "store/journal_record.h"
#include "text/json.h"

namespace referee {

// An append-only file of JSON records, one to a line, each ending with its own checksum. Records are found
// by link, so no ordinary command reads more than the end of one, however long the game has run.
class Journal {
public:
    Journal(Disk& disk, std::string path);

    [[nodiscard]] const std::string& path() const { return path_; }
    // Why the journal cannot be read, if it exists but is unreadable.
    [[nodiscard]] std::optional<std::string> obstacle() const;
    [[nodiscard]] bool holds(const Link& link) const { return locate(link).has_value(); }
    [[nodiscard]] bool ends_with(const Link& link) const;
    // Nothing if the record is missing or damaged.
    [[nodiscard]] std::optional<JournalRecord> find(const Link& link) const;
    // Like `find`, but fails with exit code 4 if the record is missing or damaged.
    [[nodiscard]] JournalRecord read(const Link& link) const;
    // The last whole record before an offset, or in the journal; an empty link if there is none.
    [[nodiscard]] Link before(std::size_t offset) const;
    [[nodiscard]] Link last() const { return before(end_); }
    // The journal's last whole record, if that comes after `link`; otherwise an empty link.
    [[nodiscard]] Link last_after(const Link& link) const;
    // The parent that a record's first bytes name, unchecked. The link is empty for a start record.
    [[nodiscard]] std::optional<Link> parent_of(const Link& link) const;
    // The same for a damaged record, if its parent is whole.
    [[nodiscard]] std::optional<Link> parent_of_damaged(const Link& link) const;
    // Whether there is text after the last whole record, other than a torn line.
    [[nodiscard]] bool ends_in_damage() const;
    [[nodiscard]] bool is_torn() const { return size_ != end_; }
    [[nodiscard]] bool is_empty() const { return end_ == 0; }
    // The number of the line that follows a record; 1 for an empty link.
    [[nodiscard]] std::size_t line_after(const Link& link) const;
    // Whether another process has changed the journal since it was opened.
    [[nodiscard]] bool has_changed() const { return file_.size() != size_; }
    // Ignores the last commit if it is incomplete, or ends with `never_committed`, a leftover draft's record.
    void disown_unfinished(const Link& never_committed);

    // Queues a record, with its checksum added. It can be read back at once.
    Link stage(JsonObject record);
    [[nodiscard]] bool has_staged() const { return spilled_ > 0 || !staged_.empty(); }

    // The steps of a commit, which throw std::system_error. A new file is made like `model`.
    void copy_to(const File& file) const;
    // `line` is latest first.
    void copy_line_to(const File& file, std::span<const Link> line) const;
    // Cuts off a torn last line, and what was disowned.
    void cut_tail();
    void append(const std::string& model);
    // Takes back what `append` wrote, after a commit has failed. Returns whether it could.
    bool withdraw();

private:
    [[nodiscard]] std::string bytes(std::size_t offset, std::size_t length) const;
    [[nodiscard]] std::size_t start_of_line(std::size_t within) const;
    [[nodiscard]] std::optional<Link> locate(const Link& link) const;
    void copy(const File& from, std::size_t length, const File& to, std::size_t offset) const;

    Disk& disk_;
    std::string path_;
    File file_;
    std::size_t size_;
    std::size_t end_;          // of the last whole line that counts
    std::size_t unended_ = 0;  // equals `end_` if that line lacks its line end
    File spill_;               // the earlier part of what is staged, if that is too much for memory
    std::size_t spilled_ = 0;
    std::string staged_;
    File written_;
    mutable std::pair<std::size_t, std::ptrdiff_t> counted_;  // an offset, and the line ends before it
    // Every whole record by its checksum. Needed only when a record is not where its link says.
    mutable std::optional<std::map<std::string, Link>> index_;
};

}  // namespace referee
