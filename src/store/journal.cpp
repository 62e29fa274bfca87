#include "store/journal.h"

#include <system_error>

#include "base/error.h"
#include "base/strings.h"

#include "text/numbers.h"

namespace referee {
namespace {

constexpr std::size_t sum_digits = 16;

std::string ending_for(std::string_view sum) {
    return fmt::format(R"(,"sum":"{}"}})", sum);
}

const std::size_t ending_size = ending_for("").size() + sum_digits;

// The checksum of a line, without its line end, if the line is a whole record.
std::optional<std::string> verified_sum(std::string_view line) {
    if (line.size() <= ending_size) return std::nullopt;
    std::string sum = checksum(line.substr(0, line.size() - ending_size));
    return line.ends_with(ending_for(sum)) ? std::optional(std::move(sum)) : std::nullopt;
}

}  // namespace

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

Journal::Journal(Disk& disk, std::string path)
    : disk_(disk), path_(std::move(path)), file_(disk.open_to_read(path_)), end_(file_.size()) {
    constexpr std::size_t block = 4096;
    while (end_ > 0) {
        const std::size_t from = end_ - std::min(end_, block);
        const std::size_t line_end = file_.read(from, end_ - from).rfind('\n');
        end_ = line_end == std::string::npos ? from : from + line_end + 1;
        if (line_end != std::string::npos) break;
    }
}

std::string Journal::bytes(std::size_t offset, std::size_t length) const {
    if (offset < end_) return file_.read(offset, std::min(length, end_ - offset));
    return offset - end_ < staged_.size() ? staged_.substr(offset - end_, length) : std::string{};
}

// Every whole record, by checksum. Needed only to recover, or when a copy has changed the line ends.
const std::map<std::string, Link>& Journal::index() const {
    if (index_) return *index_;
    std::map<std::string, Link> found;
    const std::string all = file_.read(0, end_);
    for (std::size_t offset = 0; offset < all.size();) {
        const std::size_t line_end = std::min(all.find('\n', offset), all.size());
        const std::size_t start = std::min(all.find('{', offset), line_end);
        const std::string_view line = trim(std::string_view(all).substr(start, line_end - start));
        if (const auto sum = verified_sum(line)) found[*sum] = {start, line.size(), *sum};
        offset = line_end + 1;
    }
    return index_.emplace(std::move(found));
}

std::optional<Link> Journal::locate(const Link& link) const {
    if (!link) return std::nullopt;
    if (link.length > ending_size &&
        bytes(link.offset + link.length - ending_size, ending_size) == ending_for(link.sum))
        return link;
    const auto found = index().find(link.sum);
    return found != index().end() ? std::optional(found->second) : std::nullopt;
}

Tree Journal::read(const Link& link) const {
    const auto place = locate(link);
    const std::string line = place ? bytes(place->offset, place->length) : "";
    auto record = verified_sum(line) == link.sum ? from_json(line) : std::nullopt;
    if (!record)
        fail(Exit::storage, "{} is damaged near byte {}, so history before that point cannot be read", path_,
             link.offset);
    return std::move(*record);
}

Link Journal::last() const {
    const auto latest =
        std::ranges::max_element(index(), {}, [](const auto& entry) { return entry.second.offset; });
    return latest != index().end() ? latest->second : Link{};
}

Link Journal::stage(JsonObject record) {
    const std::size_t start = staged_.size();
    const std::string sum = checksum(record.so_far());
    record.add("sum", Tree::of_text(sum));
    record.append_to(staged_);
    staged_ += '\n';
    return {end_ + start, staged_.size() - start - 1, sum};
}

void Journal::append() {
    // A journal that could not be read must not be taken for an empty one, and overwritten.
    File file = disk_.open_to_write(path_);
    if (!file_ && file.size() > 0) throw std::system_error(file_.error());
    written_ = std::move(file);
    if (const auto error = written_.size() > end_ ? written_.cut_to(end_) : std::error_code{})
        throw std::system_error(error);
    disk_.write(written_, end_, staged_);
    disk_.sync(written_);
}

void Journal::withdraw() {
    if (!written_) return;
    // If this fails too, the records stay beyond the battle's own, where they are ignored.
    if (!written_.cut_to(end_) && !file_) disk_.remove(path_);
}

}  // namespace referee
