#pragma once

#include <optional>

#include "rulekit/ruling.h"

namespace referee {

// Where a record is in the journal, and which record it must be.
struct Link {
    std::size_t offset = 0;
    std::size_t length = 0;
    std::string sum{};

    static constexpr std::size_t sum_digits = 16;
    static Link parse(std::string_view text);  // an empty link if it is malformed
    [[nodiscard]] std::string text() const;
    explicit operator bool() const { return !sum.empty(); }
    friend bool operator==(const Link& a, const Link& b) { return a.sum == b.sum; }
};

// One line of the journal, as referee-battle(5) describes it. Its entries stay text until they are wanted.
class JournalRecord {
public:
    // Nothing if the line is not JSON.
    static std::optional<JournalRecord> parse(Link link, std::string line);

    [[nodiscard]] const Link& link() const { return link_; }
    [[nodiscard]] const Tree& operator[](std::string_view key) const { return members_[key]; }
    [[nodiscard]] bool is(std::string_view kind) const { return members_["kind"].view() == kind; }
    [[nodiscard]] Link link_to(std::string_view key) const { return Link::parse(members_[key].view()); }
    [[nodiscard]] int last_entry() const;

    // Each entry as JSON text, valid for as long as this record.
    [[nodiscard]] std::vector<std::string_view> entries() const;
    // An empty map if the record has no entries.
    [[nodiscard]] Tree first_entry() const;
    [[nodiscard]] Changes changes(const Battle& battle) const;

private:
    Link link_;
    Tree members_;
    std::string entries_;
};

Tree entry_tree(std::string_view json);

}  // namespace referee
