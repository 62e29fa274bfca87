#include "text/sheet.h"

#include <span>

#include "base/limits.h"
#include "text/names.h"
#include "text/number_range.h"
#include "text/numbers.h"
#include "text/unicode.h"

namespace referee {
namespace {

using CsvRows = std::span<const CsvFile::Row>;

std::ptrdiff_t filled(const CsvFile::Row& row) {
    return std::ranges::count(row.cells, false, &std::string::empty);
}

bool is_numeric(std::string_view cell) {
    return NumberRange::read(with_plain_numbers(cell.substr(has_guard(cell) ? 1 : 0), DecimalMark::point))
        .has_value();
}

bool names_remarks(std::string_view heading) {
    static const Strings names =
        split("remark remarks note notes comment comments page pages pg ref reference source", ' ');
    const Strings words = split_any(heading_key(heading), "-.:");
    return !words.empty() && contains(names, words.front()) &&
           (words.size() == 1 || words.front() == "page" || contains(names, words.back()));
}

const std::string& first_text(const CsvFile::Row& row) {
    return *std::ranges::find(row.cells, false, &std::string::empty);
}

// Words after a mark such as *, or after a label such as "Source:".
bool is_footnote(const CsvFile::Row& row) {
    const std::string& text = first_text(row);
    if (text.starts_with("```")) return true;  // pasted from a web page
    if (contains(text, ':') && names_remarks(text.substr(0, text.find(':')))) return true;
    return contains(text, ' ') && (text.starts_with('*') || text.starts_with("†") || text.starts_with("# "));
}

bool is_sentence(const CsvFile::Row& row) {
    constexpr std::size_t words_in_a_sentence = 4;
    const std::string& text = first_text(row);
    return filled(row) == 1 && contains(text, ' ') && !is_numeric(text) &&
           (text.starts_with('(') || text.ends_with('.') ||
            split_any(text, " ").size() >= words_in_a_sentence);
}

// Whether the first row, which has two cells, is a title above the second.
bool is_short_title(CsvRows rows) {
    if (rows.size() < 3 || filled(rows[0]) != 2 || rows[1].cells.size() < rows[0].cells.size()) return false;
    const Strings& next = rows[1].cells;
    const auto columns = std::span(next).subspan(1);
    const auto numbers = std::ranges::count_if(columns, is_numeric);
    if (is_numeric(next.front()) || contains(columns, "")) return false;
    if (columns.size() > 1) return numbers == 0 || numbers == std::ssize(columns);
    // Over a table of two columns, the title must look like one, and the headings unlike any row.
    const bool set_apart = rows[1].number > rows[0].number + 1 || contains(rows[0].cells.front(), ' ') ||
                           rows[0].cells.back().find_first_of(" 0123456789") != std::string::npos;
    return set_apart && numbers == 0 && std::ranges::all_of(rows.subspan(2), [](const CsvFile::Row& row) {
               return is_footnote(row) || is_sentence(row) || std::ranges::any_of(row.cells, is_numeric);
           });
}

// The rows from the headings on. The first of two columns may have no heading.
CsvRows below_titles(CsvRows rows, const Strings& known) {
    const auto is_known = [&](const std::string& cell) { return contains(known, heading_key(cell)); };
    const auto named = std::ranges::find_if(rows, [&](const CsvFile::Row& row) {
        return !known.empty() && std::ranges::count_if(row.cells, is_known) >= 2;
    });
    if (named != rows.end()) return {named, rows.end()};
    const CsvFile::Row& fullest = *std::ranges::max_element(rows, {}, filled);
    const std::ptrdiff_t most = filled(fullest);
    rows = {
        std::ranges::find_if(rows,
                             [&](const CsvFile::Row& row) {
                                 return filled(row) * 2 > most ||
                                        (filled(row) + 1 == most && row.cells.size() == fullest.cells.size());
                             }),
        rows.end()};
    return rows.subspan(is_short_title(rows) ? 1 : 0);
}

// The columns that hold something, other than remarks. The first is always kept, and so is the only other.
std::vector<std::size_t> columns_in(std::span<const CsvFile::Row* const> rows, const Strings& known,
                                    Symbol file, Problems& problems) {
    std::vector<bool> used;
    for (const CsvFile::Row* row : rows) {
        used.resize(std::max(used.size(), row->cells.size()));
        for (std::size_t column = 0; column < row->cells.size(); ++column)
            used[column] = used[column] || !row->cells[column].empty();
    }
    const Strings& headings = rows.front()->cells;
    std::vector<std::size_t> kept;
    std::vector<std::size_t> remarks;
    for (std::size_t column = 0; column < used.size(); ++column) {
        const bool is_remarks = !kept.empty() && column < headings.size() &&
                                names_remarks(headings[column]) &&
                                !contains(known, heading_key(headings[column]));
        if (used[column]) (is_remarks ? remarks : kept).push_back(column);
    }
    for (const std::size_t column : remarks) {
        if (kept.size() == 1) {
            kept.push_back(column);
        } else {
            problems.warn({file, rows.front()->number, static_cast<int>(column) + 1},
                          fmt::format("the column '{}' is left out as remarks", headings[column]));
        }
    }
    return kept;
}

// True and false as German and French spreadsheets write them, and the Swiss mark between thousands.
std::string in_english(std::string_view cell) {
    if (cell == "WAHR" || cell == "VRAI") return "true";
    if (cell == "FALSCH" || cell == "FAUX") return "false";
    return cell.find("’") != std::string_view::npos && is_numeric(plain_signs(cell)) ? plain_signs(cell)
                                                                                     : std::string(cell);
}

// What the numbers themselves show. Failing that, a spreadsheet separates cells with commas only where it has
// a decimal point.
DecimalMark decimal_mark_of(const Sheet& sheet, char separator) {
    bool points = false;
    bool commas = false;
    const auto look_at = [&](const Sheet::Row& row) {
        for (const Sheet::Cell& cell : row) {
            const DecimalMark shown = decimal_mark_in(cell.text);
            points = points || shown == DecimalMark::point;
            commas = commas || shown == DecimalMark::comma;
        }
    };
    look_at(sheet.headings);
    std::ranges::for_each(sheet.rows, look_at);
    if (points != commas) return points ? DecimalMark::point : DecimalMark::comma;
    return separator == ',' && !commas ? DecimalMark::point : DecimalMark::unknown;
}

}  // namespace

void Sheet::Cell::check_not_an_error() const {
    static const Strings unavailable{"#N/A", "#NV", "#N/D", "#N/B"};
    const bool is_error = (text.starts_with('#') && (text.ends_with('!') || text.ends_with('?'))) ||
                          contains(unavailable, text) || text.starts_with("Err:") || text.starts_with("###");
    if (is_error && !guarded)
        bad_input("{} is a spreadsheet's error, not a value; correct the cell there, and save the file again",
                  text);
}

bool Sheet::Cell::is_total() const {
    static const Strings totals =
        split("total totals subtotal subtotals sum summe gesamt somme totale totaal", ' ');
    const Strings words = split_any(heading_key(text), "-:()");
    return !words.empty() && (contains(totals, words.front()) || contains(totals, words.back()));
}

Sheet::Sheet(const CsvFile& csv, const Strings& known, Problems& problems) : file(csv.name) {
    problems.count_rows_of(file);
    const CsvRows table = below_titles(csv.rows, known);
    std::vector<const CsvFile::Row*> kept{&table.front()};
    Strings sentences;
    for (const CsvFile::Row& row : table.subspan(1)) {
        if (is_footnote(row) || row.cells == table.front().cells) continue;
        is_sentence(row) ? sentences.push_back(std::to_string(row.number)) : kept.push_back(&row);
    }
    // A long name with nothing beside it looks the same, so the user is told.
    if (!sentences.empty())
        problems.warn({file}, fmt::format("left out as a remark, since it has only one cell: row {}",
                                          join(sentences, ", ")));
    const std::vector<std::size_t> columns = columns_in(kept, known, file, problems);
    if (columns.size() * kept.size() > limits::file_bytes / 4)
        throw LimitError(fmt::format("{} is beyond the limit of {} cells", file, limits::file_bytes / 4));
    for (const CsvFile::Row* row : kept) {
        Row cells = each<Cell>(columns, [&](std::size_t column) {
            const std::string_view text =
                column < row->cells.size() ? row->cells[column] : std::string_view{};
            const bool guarded = has_guard(text);
            return Cell{in_english(text.substr(guarded ? 1 : 0)),
                        {file, row->number, static_cast<int>(column) + 1},
                        guarded};
        });
        if (row == kept.front()) {
            headings = std::move(cells);
        } else if (std::ranges::any_of(cells, [](const Cell& cell) { return !cell.text.empty(); })) {
            rows.push_back(std::move(cells));
        }
    }
    mark = decimal_mark_of(*this, csv.separator);
}

std::string heading_key(std::string_view heading) {
    return fold(join(split_any(heading, "\r\n"), " "));
}

}  // namespace referee
