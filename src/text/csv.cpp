#include "text/csv.h"

#include <csv.h>

#include <array>
#include "base/shipped.h"
#include "text/names.h"
#include "text/numbers.h"
#include "text/unicode.h"

namespace referee {
namespace {

struct Parsed {
    char separator;
    std::vector<CsvFile::Row> rows{};
    CsvFile::Row open{1, {}};
    bool unclosed = false;  // a quote is never closed
};

bool needs_guard(std::string_view cell) {
    const std::string_view text = cell.substr(std::min(cell.find_first_not_of("' \t\r\n"), cell.size()));
    if (text.empty() || read_decimal(cell)) return false;
    const bool has_parts = is_digit(text.front()) && is_digit(text.back()) &&
                           text.find_first_of("-/:") != std::string_view::npos &&
                           text.find_first_not_of("0123456789-/:") == std::string_view::npos;
    return contains(std::string_view("=+-@#"), text.front()) || has_parts || looks_like_date(text);
}

void take_cell(void* bytes, std::size_t size, void* into) {
    const std::string_view text(static_cast<const char*>(bytes), size);
    // Pasting from a web page leaves no-break spaces, and French puts narrow ones between thousands.
    constexpr std::array<Respelling, 2> spaces{{{0xA0, " "}, {0x202F, " "}}};
    static_cast<Parsed*>(into)->open.cells.emplace_back(trim(with_spellings(text, spaces)));
}

void end_row(int /*terminator*/, void* into) {
    Parsed& parsed = *static_cast<Parsed*>(into);
    CsvFile::Row row = std::exchange(parsed.open, {parsed.open.number + 1, {}});
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (!row.cells.empty()) parsed.rows.push_back(std::move(row));
}

Parsed parse_csv(std::string_view text, char separator) {
    Parsed parsed{separator};
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_parse(&parser, text.data(), text.size(), take_cell, end_row, &parsed);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    parsed.unclosed = csv_fini(&parser, take_cell, end_row, &parsed) != 0;
    csv_free(&parser);
    return parsed;
}

// The separator that Excel's first line, such as sep=; names.
std::optional<char> named_separator(std::string_view text) {
    constexpr std::string_view key = "sep=";
    if (text.starts_with('"')) text.remove_prefix(1);
    if (text.size() <= key.size() || fold(text.substr(0, key.size())) != key) return std::nullopt;
    return text[key.size()];
}

// Unless one is named, uses the separator that splits most rows. Commas lose a tie, since they may be decimal
// commas.
Parsed parse_best(std::string_view text) {
    if (const auto named = named_separator(text))
        return parse_csv(text.substr(std::min(text.find_first_of("\r\n"), text.size())), *named);
    const auto split_rows = [](const Parsed& parsed) {
        return std::ranges::count_if(parsed.rows, [](const CsvFile::Row& row) {
            return std::ranges::count(row.cells, false, &std::string::empty) > 1;
        });
    };
    Parsed best = parse_csv(text, '\t');
    for (const char separator : {';', ','}) {
        if (Parsed other = parse_csv(text, separator); split_rows(other) > split_rows(best))
            best = std::move(other);
    }
    return best;
}

bool is_workbook(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0");
}

[[noreturn]] void refuse_workbook(const std::string& path) {
    bad_input(
        "{} is a spreadsheet's workbook, not CSV; open it, and use Save As or Export to make a .csv file",
        path);
}

std::string csv_cell(const std::string& text) {
    std::string cell = (needs_guard(text) ? "'" : "") + join(each(split(text, '\n'), printable), "\n");
    if (cell.find_first_of(",;\"\n") == std::string::npos) return cell;
    std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
    csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
    return quoted;
}

CsvFile csv_of(std::string_view bytes, const std::string& path) {
    if (is_workbook(bytes)) refuse_workbook(path);
    Parsed parsed = parse_best(text_of(bytes, path));
    if (parsed.unclosed) bad_input("{}: a quote in row {} is never closed", path, parsed.open.number);
    if (parsed.rows.empty()) bad_input("{} is empty", path);
    return {Symbol(path), parsed.separator, std::move(parsed.rows)};
}

}  // namespace

CsvFile read_csv(const Disk& disk, const std::string& path) {
    return csv_of(read_bytes(disk, path), path);
}

CsvFile read_csv(const Origin& origin, const std::string& named) {
    for (const ShippedFile& file : shipped_files()) {
        if (!origin.shipped_in.empty() && file.path == std::string(origin.shipped_in) + named)
            return csv_of(file.text, named);
    }
    const std::string ending = fold(split(named, '.').back());
    if (contains(Strings{"xlsx", "xlsm", "xls", "ods", "numbers"}, ending)) refuse_workbook(named);
    if (!contains(Strings{"csv", "tsv", "txt"}, ending))
        bad_input("'{}' must be a CSV file, whose name ends in .csv, .tsv or .txt", named);
    const std::string path = origin.path_of(named);
    return read_csv(*origin.disk, path);
}

bool looks_like_date(std::string_view cell) {
    // In English, French, German, Spanish, Italian and Dutch.
    static const Strings months = split(
        "jan feb mar apr may jun jul aug sep sept oct nov dec janv fevr mars avr mai juin juil aout mrz okt "
        "dez ene abr ago dic gen mag giu lug set ott mrt mei",
        ' ');
    if (std::ranges::none_of(cell, is_digit)) return false;
    if (const Strings clock = split(cell.substr(0, cell.find(' ')), ':');
        std::ranges::all_of(clock, looks_integer) &&
        (clock.size() == 3 || (clock.size() == 2 && (cell.ends_with(" AM") || cell.ends_with(" PM")))))
        return true;
    const Strings parts = split_any(fold(cell), "-/.");
    const auto numbers = std::ranges::count_if(parts, looks_integer);
    const bool has_month =
        std::ranges::any_of(parts, [](const std::string& part) { return contains(months, part); });
    if (has_month) return numbers > 0 && numbers + 1 == std::ssize(parts) && parts.size() <= 3;
    return numbers == 3 && parts.size() == 3 && (parts[0].size() == 4 || parts[2].size() >= 2);
}

bool has_guard(std::string_view cell) {
    return cell.starts_with('\'') && needs_guard(cell);
}

std::string to_csv(const std::vector<Strings>& rows) {
    std::string text;
    for (const Strings& row : rows) text.append(join(each(row, csv_cell), ",")) += '\n';
    // Without a byte-order mark, Excel takes UTF-8 for Windows-1252.
    return is_ascii(text) ? text : "\xEF\xBB\xBF" + text;
}

}  // namespace referee
