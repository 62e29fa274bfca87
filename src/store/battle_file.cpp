#include "store/battle_file.h"

#include "store/history.h"
#include "store/migration.h"
#include "text/encoding.h"
#include "text/toml.h"
#include "text/toml_screen.h"
#include "text/unicode.h"

namespace referee {
namespace {

constexpr std::string_view first_line =
    "# A battle kept by referee. You may edit it, but leave [end] as it is.";

std::string checksum_line(std::string_view above) {
    return fmt::format("checksum = \"{}\"\n", checksum(above));
}

bool is_as_written(std::string_view text) {
    const std::size_t last_line = text.rfind("checksum = ");
    return last_line != std::string_view::npos &&
           text.substr(last_line) == checksum_line(text.substr(0, last_line));
}

// A comment among the records is to move to the top, so it gains the id of the record that it was in.
Strings own_comments(std::string_view text, const Tree& file, Symbol name, Problems& problems) {
    Strings kept;
    for (const auto& [line, comment] : comments_in_toml(text)) {
        if (comment == first_line) continue;
        const Tree* within = nullptr;
        for (const Tree& list : file.items) {
            for (const Tree& record : list.items) {
                if (record.is_map() && record.line <= line &&
                    (within == nullptr || record.line > within->line))
                    within = &record;
            }
        }
        kept.push_back(
            within == nullptr ? comment : fmt::format("{} (after id = {})", comment, (*within)["id"].text()));
        if (within != nullptr)
            problems.warn({name, line}, "this comment moves to the top when the battle is saved");
    }
    return kept;
}

// Before parsing, since a later format may hold what this release cannot parse.
void refuse_newer_format(std::string_view text, Symbol name) {
    constexpr std::string_view key = "\nformat = ";
    const std::size_t at = text.substr(0, text.find("\nrules = ")).find(key);
    if (at == std::string_view::npos) return;
    const std::string_view rest = text.substr(at + key.size());
    if (const auto version = read_integer(rest.substr(0, rest.find('\n'))); version > format_version) {
        throw NewerFormat(fmt::format(
            "{} is in format {}, from a newer referee; this one reads up to format {}, so upgrade it", name,
            version.value_or(0), format_version));
    }
}

}  // namespace

bool is_battle_file(const Tree& file) {
    return file.find("format") != nullptr || file.find("end") != nullptr;
}

std::optional<BattleFile> read_battle_file(std::string_view bytes, Symbol name, Rulesets rulesets,
                                           Problems& problems) {
    std::string text;
    if (!problems.attempt({name}, [&] { text = decode(bytes); })) return std::nullopt;
    refuse_newer_format(text, name);
    auto file = read_toml(text, name, problems);
    if (!file) return std::nullopt;
    const auto version = read_integer((*file)["format"].text());
    if (version) refuse_newer_format(fmt::format("\nformat = {}\n", *version), name);
    const Tree end = (*file)["end"];
    if (end["checksum"].text().empty()) {
        const auto lines = static_cast<int>(std::ranges::count(text, '\n'));
        problems.add({name, std::max(lines, 1)},
                     trim(text).empty() ? "the file is empty"
                                        : "the file is cut short: its [end] table is missing or incomplete");
        return std::nullopt;
    }
    if (version != format_version)
        problems.add({name, 1}, fmt::format("the line format = {} is missing", format_version));
    for (const Tree& item : end.items) {
        if (!contains(Strings{"entry", "journal", "trail", "tables", "checksum"}, item.key)) {
            problems.add({name, item.line},
                         fmt::format("'{}' is inside [end]; move it up to where it belongs", item.key));
        }
    }
    int last_entry = 0;
    problems.attempt({name, end.line}, [&] {
        last_entry = static_cast<int>(to_integer(end["entry"].value(), "entry", {0, limits::tally}));
    });
    const Ruleset* ruleset = ruleset_of(*file, name, rulesets, problems);
    if (ruleset == nullptr) return std::nullopt;

    std::erase_if(file->items, [](const Tree& item) { return item.key == "format" || item.key == "end"; });
    const bool edited = !is_as_written(text);
    Strings comments =
        own_comments(edited ? text : text.substr(0, text.find("\nformat = ")), *file, name, problems);
    migrate_house_values(*file);
    auto tabletop =
        read_tabletop(*file, {name}, *ruleset, {}, edited ? Scrutiny::edited : Scrutiny::saved, problems);
    if (!tabletop) return std::nullopt;
    migrate_passengers(*tabletop);
    return BattleFile{std::move(*tabletop),
                      Link::parse(end["journal"].text()),
                      last_entry,
                      end["tables"].text(),
                      edited,
                      end["trail"].text(),
                      std::move(comments)};
}

std::string write_battle_file(const Tabletop& tabletop, const Link& head, int last_entry,
                              std::string_view trail, const Strings& comments) {
    std::string text(first_line);
    for (const std::string& comment : comments) text += '\n' + printable(comment);
    text += fmt::format("\nformat = {}\n", format_version);
    text += write_tabletop(tabletop);
    text += fmt::format("\n[end]\nentry = {}\njournal = \"{}\"\ntrail = \"{}\"\ntables = \"{}\"\n",
                        last_entry, head.text(), trail, tables_fingerprint(tabletop.ruleset()));
    text += checksum_line(text);
    if (text.size() > limits::file_bytes) {
        throw LimitError(fmt::format("that would take the battle beyond the limit of {} MB a file",
                                     limits::file_bytes >> 20U));
    }
    return text;
}

std::string fault_in_saving(const Tabletop& tabletop, const Battle* opened) {
    const Battle& battle = tabletop.battle();
    const bool same_tables = opened != nullptr && opened->unit_kind().is(battle.unit_kind()) &&
                             opened->all(house_kind) == battle.all(house_kind);
    // A new record's id must differ from those of its kind, so they are all read again.
    std::vector<const Kind*> grown;
    for (const Kind* kind : same_tables ? battle.kinds() : std::vector<const Kind*>{}) {
        const auto is_new = [&](const Record& record) { return opened->find(*kind, record.id()) == nullptr; };
        if (std::ranges::any_of(battle.all(*kind), is_new)) grown.push_back(kind);
    }
    const auto has_changed = [&](const Record& record) {
        return !same_tables || contains(grown, &record.kind()) ||
               *opened->find(record.kind(), record.id()) != record;
    };
    Problems problems;
    problems.attempt({}, [&] {
        const auto file = read_toml(write_tabletop(tabletop, has_changed), {}, problems);
        if (file && same_tables) {
            Tabletop empty(battle.blank(), tabletop.game());
            read_records(empty, *file, {}, Scrutiny::saved, problems);
        } else if (file) {
            read_tabletop(*file, {}, tabletop.ruleset(), {}, Scrutiny::saved, problems);
        }
    });
    return problems.empty() ? "" : problems.in_order().front().message;
}

bool are_different_battles(std::string_view one, std::string_view other) {
    const auto stated = [](std::string_view bytes, std::string_view key) {
        const std::size_t at = bytes.find(fmt::format("\n{} = ", key));
        const std::size_t end = at < bytes.find("\n[[") ? bytes.find('\n', at + 1) : std::string_view::npos;
        return end == std::string_view::npos ? Strings{} : split_any(bytes.substr(at, end - at), "\r\n \"'");
    };
    return std::ranges::any_of(std::array{"rules", "title", "seed"}, [&](std::string_view key) {
        return !stated(one, key).empty() && !stated(other, key).empty() &&
               stated(one, key) != stated(other, key);
    });
}

Link surviving_link(std::string_view bytes) {
    constexpr std::string_view key = "\njournal = \"";
    // After a merge by git there are two, and the first is this copy's own.
    const std::size_t at = bytes.find(key);
    if (at == std::string_view::npos) return {};
    const std::string_view rest = bytes.substr(at + key.size());
    return Link::parse(rest.substr(0, rest.find('"')));
}

}  // namespace referee
