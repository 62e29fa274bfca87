#include "store/journal_record.h"

#include "store/entry_codec.h"
#include "text/json.h"
#include "text/numbers.h"

namespace referee {

Link Link::parse(std::string_view text) {
    const Strings parts = split(text, ':');
    if (parts.size() != 3 || parts[2].size() != sum_digits) return {};
    const auto offset = read_integer(parts[0]);
    const auto length = read_integer(parts[1]);
    if (!offset || !length || *offset < 0 || *length < 0) return {};
    return {static_cast<std::size_t>(*offset), static_cast<std::size_t>(*length), parts[2]};
}

std::string Link::text() const {
    return sum.empty() ? "" : fmt::format("{}:{}:{}", offset, length, sum);
}

std::optional<JournalRecord> JournalRecord::parse(Link link, std::string line) {
    // The entries come last but for the sum. No string can contain `key`, whose quotes would be escaped.
    constexpr std::string_view key = R"(,"entries":)";
    const std::size_t at = line.find(key);
    auto members = from_json(at == std::string::npos ? line : line.substr(0, at) + '}');
    if (!members) return std::nullopt;
    JournalRecord record;
    record.link_ = std::move(link);
    record.members_ = std::move(*members);
    if (at != std::string::npos) record.entries_ = std::move(line.erase(0, at + key.size()));
    return record;
}

int JournalRecord::last_entry() const {
    return std::clamp(members_["last"].integer(), 0, limits::tally);
}

std::vector<std::string_view> JournalRecord::entries() const {
    return json_items(entries_);
}

Tree JournalRecord::first_entry() const {
    const std::vector<std::string_view> all = entries();
    return all.empty() ? Tree{} : entry_tree(all.front());
}

Changes JournalRecord::changes(const Battle& battle) const {
    if (const Tree* net = members_.find("changes")) return decode_changes(*net, battle);
    Changes all;
    for (const std::string_view entry : entries())
        std::ranges::copy(decode_changes(entry_tree(entry)["changes"], battle), std::back_inserter(all));
    return all;
}

Tree entry_tree(std::string_view json) {
    auto tree = from_json(json);
    if (!tree) fail(Exit::storage, "the journal has an entry that is not JSON");
    return std::move(*tree);
}

}  // namespace referee
