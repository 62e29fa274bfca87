#include "text/csv.h"

#include <csv.h>

#include "base/limits.h"
#include "base/shipped.h"
#include "text/names.h"
#include "text/numbers.h"
#include "text/unicode.h"

namespace referee {
namespace {

struct Parsed {
    std::vector<Sheet::Row> rows{};  // only the rows that are not empty
    Sheet::Row open{1, {}};
    bool unclosed = false;  // a quote is never closed
};

bool needs_guard(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of('\'');
    return first != std::string_view::npos && contains(std::string_view("=+-@"), cell[first]) &&
           !read_decimal(cell);
}

void take_cell(void* bytes, std::size_t size, void* into) {
    std::string text(static_cast<const char*>(bytes), size);
    // Pasting from a web page leaves no-break spaces.
    for (auto at = text.find("\u00A0"); at != std::string::npos; at = text.find("\u00A0", at))
        text.replace(at, 2, " ");
    std::string_view cell = trim(text);
    if (cell.starts_with('\'') && needs_guard(cell)) cell.remove_prefix(1);
    static_cast<Parsed*>(into)->open.cells.emplace_back(cell);
}

void end_row(int /*terminator*/, void* into) {
    Parsed& parsed = *static_cast<Parsed*>(into);
    Sheet::Row row = std::exchange(parsed.open, {parsed.open.number + 1, {}});
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (!row.cells.empty()) parsed.rows.push_back(std::move(row));
}

Parsed parse_csv(std::string_view text, char separator) {
    Parsed parsed;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_parse(&parser, text.data(), text.size(), take_cell, end_row, &parsed);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    parsed.unclosed = csv_fini(&parser, take_cell, end_row, &parsed) != 0;
    csv_free(&parser);
    return parsed;
}

std::ptrdiff_t filled(const Sheet::Row& row) {
    return std::ranges::count(row.cells, false, &std::string::empty);
}

// Parses with the separator that splits most rows. Commas lose a tie, since they may be decimal commas.
Parsed parse_best(std::string_view text) {
    const auto split_rows = [](const Parsed& parsed) {
        return std::ranges::count_if(parsed.rows, [](const Sheet::Row& row) { return filled(row) > 1; });
    };
    Parsed best = parse_csv(text, '\t');
    for (const char separator : {';', ','}) {
        if (Parsed other = parse_csv(text, separator); split_rows(other) > split_rows(best))
            best = std::move(other);
    }
    // Drops the "sep=" line with which Excel names the separator.
    if (fold(text.substr(0, 4)) == "sep=" && !best.rows.empty()) best.rows.erase(best.rows.begin());
    return best;
}

// Skips a title, which has far fewer cells than the table. The first of two columns may have no heading.
std::vector<Sheet::Row>::iterator find_headings(std::vector<Sheet::Row>& rows) {
    const Sheet::Row& fullest = *std::ranges::max_element(rows, {}, filled);
    const std::ptrdiff_t most = filled(fullest);
    return std::ranges::find_if(rows, [&](const Sheet::Row& row) {
        return filled(row) * 2 > most ||
               (filled(row) + 1 == most && row.cells.size() == fullest.cells.size());
    });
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

Sheet sheet_of(std::string_view bytes, const std::string& path) {
    if (is_workbook(bytes)) refuse_workbook(path);
    Parsed parsed = parse_best(text_of(bytes, path));
    if (parsed.unclosed) bad_input("{}: a quote in row {} is never closed", path, parsed.open.number);
    if (parsed.rows.empty()) bad_input("{} is empty", path);
    parsed.rows.erase(parsed.rows.begin(), find_headings(parsed.rows));
    std::vector<bool> used;
    for (const Sheet::Row& row : parsed.rows) {
        used.resize(std::max(used.size(), row.cells.size()));
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            used[column] = used[column] || !row.cells[column].empty();
    }
    Sheet sheet{Symbol(path), {}, {}, {}};
    for (std::size_t column = 0; column < used.size(); ++column) {
        if (used[column]) sheet.column_numbers.push_back(static_cast<int>(column) + 1);
    }
    if (sheet.column_numbers.size() * parsed.rows.size() > limits::file_bytes / 4)
        throw LimitError(fmt::format("{} is beyond the limit of {} cells", path, limits::file_bytes / 4));
    for (Sheet::Row& row : parsed.rows) {
        const Strings cells = each(sheet.column_numbers, [&](int number) {
            return number <= std::ssize(row.cells)
                       ? std::move(row.cells[static_cast<std::size_t>(number) - 1])
                       : std::string();
        });
        (&row == parsed.rows.data() ? sheet.headings : sheet.rows.emplace_back()) = {row.number, cells};
    }
    return sheet;
}

}  // namespace

Sheet read_sheet(const Disk& disk, const std::string& path) {
    return sheet_of(read_bytes(disk, path), path);
}

Sheet read_sheet(const Origin& origin, const std::string& named) {
    for (const ShippedFile& file : shipped_files()) {
        if (!origin.shipped_in.empty() && file.path == std::string(origin.shipped_in) + named)
            return sheet_of(file.text, named);
    }
    const std::string ending = fold(split(named, '.').back());
    if (contains(Strings{"xlsx", "xlsm", "xls", "ods", "numbers"}, ending)) refuse_workbook(named);
    if (!contains(Strings{"csv", "tsv", "txt"}, ending))
        bad_input("'{}' must be a CSV file, whose name ends in .csv, .tsv or .txt", named);
    const std::string path = origin.path_of(named);
    return read_sheet(*origin.disk, path);
}

bool looks_like_date(std::string_view cell) {
    // In English, French, German, Spanish, Italian and Dutch.
    static const Strings months = split(
        "jan feb mar apr may jun jul aug sep sept oct nov dec janv fevr mars avr mai juin juil aout mrz okt "
        "dez ene abr ago dic gen mag giu lug set ott mrt mei",
        ' ');
    const Strings parts = split_any(fold(cell), "-/.");
    const auto numbers = std::ranges::count_if(parts, looks_integer);
    const bool has_month =
        std::ranges::any_of(parts, [](const std::string& part) { return contains(months, part); });
    if (has_month) return numbers > 0 && numbers + 1 == std::ssize(parts) && parts.size() <= 3;
    return numbers == 3 && parts.size() == 3 && (parts[0].size() == 4 || parts[2].size() >= 2);
}

std::string to_csv(const std::vector<Strings>& rows) {
    std::string text;
    for (const Strings& row : rows) text.append(join(each(row, csv_cell), ",")) += '\n';
    // Without a byte-order mark, Excel takes UTF-8 for Windows-1252.
    return is_ascii(text) ? text : "\xEF\xBB\xBF" + text;
}

}  // namespace referee
