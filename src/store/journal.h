#pragma once

#include <map>
#include <optional>

#include "platform/disk.h"
#include "text/json.h"

namespace referee {

// Where a record is in the journal, and which record it must be.
struct Link {
    std::size_t offset = 0;
    std::size_t length = 0;
    std::string sum{};

    static Link parse(std::string_view text);  // an empty link if it is malformed
    [[nodiscard]] std::string text() const;
    explicit operator bool() const { return !sum.empty(); }
    friend bool operator==(const Link& a, const Link& b) { return a.sum == b.sum; }
};

// An append-only file of JSON records, one to a line, each ending with its own checksum. Records are found
// by link, so no ordinary command reads more than the end of one, however long the game has run.
class Journal {
public:
    Journal(Disk& disk, std::string path);

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] bool holds(const Link& link) const { return locate(link).has_value(); }
    // Fails with exit code 4 if the record is missing or damaged.
    [[nodiscard]] Tree read(const Link& link) const;
    // The last record that is whole; an empty link if there is none.
    [[nodiscard]] Link last() const;

    // Queues a record, with its checksum added. It can be read back at once.
    Link stage(JsonObject record);
    [[nodiscard]] bool has_staged() const { return !staged_.empty(); }
    // Writes the staged records over any torn last line, and syncs them.
    void append();
    // Takes back what `append` wrote, after a commit has failed.
    void withdraw();

private:
    [[nodiscard]] std::string bytes(std::size_t offset, std::size_t length) const;
    [[nodiscard]] std::optional<Link> locate(const Link& link) const;
    [[nodiscard]] const std::map<std::string, Link>& index() const;

    Disk& disk_;
    std::string path_;
    File file_;
    std::size_t end_ = 0;  // of the last whole line
    std::string staged_;
    File written_;
    mutable std::optional<std::map<std::string, Link>> index_;
};

}  // namespace referee
