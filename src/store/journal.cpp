#include "store/journal.h"

#include <system_error>

#include "base/error.h"
#include "base/strings.h"
#include "store/battle_paths.h"

namespace referee {
namespace {

constexpr std::size_t large_block = std::size_t{1} << 20U;

std::string ending_for(std::string_view sum) {
    return fmt::format(R"(,"sum":"{}"}})", sum);
}

const std::size_t ending_size = ending_for("").size() + Link::sum_digits;

// The checksum of a line, without its line end, if the line is a whole record.
std::optional<std::string> verified_sum(std::string_view line) {
    if (line.size() <= ending_size) return std::nullopt;
    std::string sum = checksum(line.substr(0, line.size() - ending_size));
    return line.ends_with(ending_for(sum)) ? std::optional(std::move(sum)) : std::nullopt;
}

}  // namespace

Journal::Journal(Disk& disk, std::string path)
    : disk_(disk),
      path_(std::move(path)),
      file_(disk.open_to_read(path_)),
      size_(file_.size()),
      end_(start_of_line(size_)) {
    // An editor may have dropped the last line end from a record that is whole.
    if (verified_sum(file_.read(end_, size_ - end_))) end_ = unended_ = size_;
}

std::optional<std::string> Journal::obstacle() const {
    if (size_ > 0 || !disk_.exists(path_) || (file_ && disk_.is_ordinary_file(path_))) return std::nullopt;
    return fmt::format("cannot read {}: {}", path_,
                       file_ ? "it is not an ordinary file" : file_.error().message());
}

std::size_t Journal::start_of_line(std::size_t within) const {
    constexpr std::size_t block = 4096;
    while (within > 0) {
        const std::size_t from = within - std::min(within, block);
        const std::size_t line_end = file_.read(from, within - from).find_last_of("\r\n");
        if (line_end != std::string::npos) return from + line_end + 1;
        within = from;
    }
    return 0;
}

std::string Journal::bytes(std::size_t offset, std::size_t length) const {
    if (offset < end_) return file_.read(offset, std::min(length, end_ - offset));
    offset -= end_;
    if (offset < spilled_) return spill_.read(offset, std::min(length, spilled_ - offset));
    offset -= spilled_;
    return offset < staged_.size() ? staged_.substr(offset, length) : std::string{};
}

Link Journal::before(std::size_t offset) const {
    for (std::size_t end = offset < end_ ? start_of_line(offset) : end_; end > 0;) {
        const std::size_t start = start_of_line(end - 1);
        const std::string whole = file_.read(start, end - start);
        // A copy may have gained a byte-order mark, or other line ends.
        const std::size_t brace = std::min(whole.find('{'), whole.size());
        const std::string_view line = trim(std::string_view(whole).substr(brace));
        if (const auto sum = verified_sum(line)) return {start + brace, line.size(), *sum};
        end = start;
    }
    return {};
}

std::optional<Link> Journal::locate(const Link& link) const {
    if (!link) return std::nullopt;
    if (link.length > ending_size &&
        bytes(link.offset + link.length - ending_size, ending_size) == ending_for(link.sum))
        return link;
    if (!index_) {
        index_.emplace();
        for (Link whole = last(); whole; whole = before(whole.offset)) index_->try_emplace(whole.sum, whole);
    }
    const auto found = index_->find(link.sum);
    return found != index_->end() && found->second.offset < end_ ? std::optional(found->second)
                                                                 : std::nullopt;
}

bool Journal::ends_with(const Link& link) const {
    constexpr std::size_t longest_line_end = 2;
    const auto place = locate(link);
    return place && place->offset + place->length + longest_line_end >= end_;
}

Link Journal::last_after(const Link& link) const {
    const auto place = locate(link);
    Link latest = place && !ends_with(*place) ? last() : Link{};
    return place && latest.offset > place->offset ? latest : Link{};
}

std::optional<JournalRecord> Journal::find(const Link& link) const {
    auto place = locate(link);
    if (!place) return std::nullopt;
    std::string line = bytes(place->offset, place->length);
    if (verified_sum(line) != link.sum) return std::nullopt;
    return JournalRecord::parse(std::move(*place), std::move(line));
}

JournalRecord Journal::read(const Link& link) const {
    auto record = find(link);
    if (!record)
        fail(Exit::storage, "{} is damaged at line {}; '{}' mends it", path_,
             line_after(before(link.offset + (link.length / 2))), recover_line(battle_of(path_)));
    return std::move(*record);
}

std::size_t Journal::line_after(const Link& link) const {
    auto& [offset, ends] = counted_;
    const std::size_t wanted = std::min(link.offset, end_);
    const auto [from, to] = std::minmax({offset, wanted});
    for (std::size_t at = from; at < to; at += large_block)
        ends += std::ranges::count(file_.read(at, std::min(large_block, to - at)), '\n') *
                (from == offset ? 1 : -1);
    offset = wanted;
    return static_cast<std::size_t>(ends) + (link ? 2 : 1);
}

std::optional<Link> Journal::parent_of(const Link& link) const {
    constexpr std::string_view key = R"("parent":")";
    constexpr std::size_t far_enough = 96;
    const std::string start = bytes(locate(link).value_or(link).offset, far_enough);
    const std::size_t at = start.find(key);
    if (at == std::string::npos || contains(start.substr(0, at), '\n')) return std::nullopt;
    const std::string_view rest = std::string_view(start).substr(at + key.size());
    if (rest.starts_with("\",")) return Link{};
    Link parent = Link::parse(rest.substr(0, rest.find('"')));
    return parent ? std::optional(std::move(parent)) : std::nullopt;
}

std::optional<Link> Journal::parent_of_damaged(const Link& link) const {
    const auto parent = parent_of(link);
    return parent && (!*parent || (parent->offset < link.offset && find(*parent))) ? parent : std::nullopt;
}

bool Journal::ends_in_damage() const {
    const Link latest = last();
    const std::size_t from = latest.offset + latest.length;
    return !trim(bytes(from, std::min(end_ - from, large_block))).empty();
}

void Journal::disown_unfinished(const Link& never_committed) {
    const auto has_more = [&](const Link& link) {
        const auto record = find(link);
        return record && (*record)["more"].flag();
    };
    Link latest = last();
    if (!latest || ends_in_damage() || (latest != never_committed && !has_more(latest))) return;
    do {
        end_ = start_of_line(latest.offset);
        latest = last();
    } while (has_more(latest));
}

Link Journal::stage(JsonObject record) {
    if (staged_.size() > large_block) {
        try {
            if (!spill_) spill_ = disk_.scratch_beside(path_);
            disk_.write(spill_, spilled_, staged_);
        } catch (const std::system_error& failure) {
            fail(Exit::storage, "cannot write beside {}: {}; nothing was changed", path_,
                 failure.code().message());
        }
        spilled_ += staged_.size();
        staged_.clear();
    }
    if (!has_staged() && end_ > 0 && end_ == unended_) staged_ = "\n";
    const std::size_t start = staged_.size();
    const std::string sum = checksum(record.so_far());
    record.add("sum", Tree::of_text(sum));
    record.append_to(staged_);
    staged_ += '\n';
    return {end_ + spilled_ + start, staged_.size() - start - 1, sum};
}

void Journal::copy(const File& from, std::size_t length, const File& to, std::size_t offset) const {
    for (std::size_t done = 0; done < length; done += large_block) {
        const std::size_t wanted = std::min(large_block, length - done);
        const std::string block = from.read(done, wanted);
        if (block.size() < wanted) throw std::system_error(std::make_error_code(std::errc::io_error));
        disk_.write(to, offset + done, block);
    }
}

void Journal::copy_to(const File& file) const {
    copy(file_, end_, file, 0);
}

void Journal::copy_line_to(const File& file, std::span<const Link> line) const {
    std::size_t offset = 0;
    for (std::size_t i = line.size(); i-- > 0; offset += line[i].length + 1)
        disk_.write(file, offset, bytes(line[i].offset, line[i].length) + '\n');
}

void Journal::cut_tail() {
    if (size_ == end_) return;
    const File file = disk_.open_to_write(path_, path_);
    if (const auto error = file.cut_to(end_)) throw std::system_error(error);
    disk_.sync(file);
}

void Journal::append(const std::string& model) {
    written_ = disk_.open_to_write(path_, model);
    copy(spill_, spilled_, written_, end_);
    disk_.write(written_, end_ + spilled_, staged_);
    disk_.sync(written_);
}

bool Journal::withdraw() {
    if (!written_) return true;
    if (written_.cut_to(end_)) return false;
    if (!file_) disk_.remove(path_);
    return true;
}

}  // namespace referee
