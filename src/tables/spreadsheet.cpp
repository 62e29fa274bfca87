#include "tables/spreadsheet.h"

#include <set>
#include <span>

#include "base/limits.h"
#include "tables/chart_heading.h"
#include "text/numbers.h"
#include "text/sheet.h"
#include "text/unicode.h"

namespace referee {
namespace {

Value cell_value(const Value& written) {
    if (!written.is_text()) return written;
    const std::string text = plain_dashes(trim(written.symbol().view()));
    if (text.empty() || text == "-") return 0;
    const Value share = text.ends_with('%') ? spelled_value(text.substr(0, text.size() - 1)) : Value{};
    return share.is_number() ? Value(share.number() / 100) : spelled_value(text);
}

// The key that holds the column headings of a built-in chart that is read by a roll.
constexpr std::string_view rolls_key = "rolls";

// Checks a cell, and makes plain the numbers of one that is a number or a band.
void read_chart_cell(Sheet::Cell& cell, bool is_heading, DecimalMark mark) {
    cell.check_not_an_error();
    // A date that has lost its format shows as a count of days since 1900.
    const auto days = is_heading ? read_integer(cell.text).value_or(0) : 0;
    if (cell.is_date() || (days > 36'000 && days < 60'000 && days % 1000 != 0)) {
        bad_input(
            "'{}' looks like a date or a time, which is what a spreadsheet makes of 2-6, 1/2 or 3:2; type a "
            "band as 2 to 6, or make the cell text",
            cell.text);
    }
    const std::string_view text = cell.text;
    if (NumberRange::read(with_plain_numbers(text.substr(0, text.find('%')), DecimalMark::point)))
        cell.text = with_plain_numbers(text, mark);
    if (is_heading) static_cast<void>(ChartHeading(cell.text));
}

bool is_band(const Sheet::Cell& heading) {
    return NumberRange::read(with_plain_numbers(heading.text, DecimalMark::point)).has_value();
}

// Among the words of a user's own chart, "total" may be a heading like any other, as it is of cover.
void drop_totals(Sheet& sheet, bool is_own) {
    if (!is_own || is_band(sheet.rows.front().front()))
        std::erase_if(sheet.rows, [](const Sheet::Row& row) { return row.front().is_total(); });
    if (sheet.headings.size() <= 2 || !sheet.headings.back().is_total() ||
        (is_own && !is_band(sheet.headings[1])))
        return;
    sheet.headings.pop_back();
    for (Sheet::Row& row : sheet.rows) row.pop_back();
}

// The file as a chart, with its numbers made plain. Nothing if it has problems.
std::optional<Sheet> chart_in(const CsvFile& csv, bool is_own, Problems& problems) {
    Sheet sheet(csv, {}, problems);
    if (!sheet.rows.empty()) drop_totals(sheet, is_own);
    const std::size_t width = sheet.headings.size();
    if (width < 2 || sheet.rows.empty())
        bad_input("{} needs a row of headings, and then rows that each begin with their own", sheet.file);
    if (is_band(sheet.headings[0]) || (width == 2 && read_decimal(sheet.headings[1].text)))
        bad_input("the first row of {} looks like one of the chart's own; put a row of headings above it",
                  sheet.file);
    if (std::cmp_greater((width - 1) * sheet.rows.size(), limits::chart_cells))
        throw LimitError(
            fmt::format("{} is beyond the limit of {} cells a chart", sheet.file, limits::chart_cells));

    const std::size_t before = problems.count();
    const auto read_row = [&](Sheet::Row& row) {
        const bool on_top = &row == &sheet.headings;
        for (std::size_t column = on_top ? 1 : 0; column < width; ++column) {
            problems.attempt(row[column].place, [&] {
                const bool is_heading = on_top || column == 0;
                if (is_heading && row[column].text.empty())
                    bad_input("this {} has no heading", on_top ? "column" : "row");
                read_chart_cell(row[column], is_heading, sheet.mark);
            });
        }
    };
    read_row(sheet.headings);
    std::ranges::for_each(sheet.rows, read_row);
    if (problems.count() > before) return std::nullopt;
    std::set<std::string> names;
    for (const Sheet::Row& row : sheet.rows) {
        if (!names.insert(ChartHeading(row[0].text).as_key()).second)
            problems.add(row[0].place, fmt::format("the row {} is given twice; keep one", row[0].text));
    }
    return sheet;
}

Place place_of(const Sheet::Row& row) {
    return {row.front().place.file, row.front().place.line};
}

Overrides rows_of_lists(const Sheet& sheet, const std::string& path, std::string_view headings_key,
                        Problems& problems) {
    const Place top = place_of(sheet.headings);
    const Strings headings = each(std::span(sheet.headings).subspan(1), [](const Sheet::Cell& cell) {
        const ChartHeading heading(cell.text);
        return heading.band ? heading.text.str() : cell.text;
    });
    Overrides overrides{replacing(path, top),
                        {Symbol(key_below(path, headings_key)), Value::list(headings), top}};
    for (const Sheet::Row& row : sheet.rows) {
        const auto cells = each<Value>(std::span(row).subspan(1),
                                       [](const Sheet::Cell& cell) { return Value::of(cell.text); });
        problems.attempt(row[0].place,
                         [&] { overrides.push_back(chart_row(path, row[0].text, cells, place_of(row))); });
    }
    return overrides;
}

// A cell of a built-in chart may hold several values: [8, 7], or 8/7.
Value built_in_cell(const std::string& cell) {
    const bool bracketed = cell.starts_with('[') && cell.ends_with(']');
    const Strings parts = bracketed ? split_any(cell.substr(1, cell.size() - 2), ", ") : split(cell, '/');
    const bool pair = parts.size() > 1 && std::ranges::all_of(parts, [](const std::string& part) {
                          return read_decimal(part).has_value();
                      });
    if (bracketed || pair) return Value::list(each<Value>(parts, guess_value));
    const auto band = NumberRange::read(cell);
    return guess_value(band && !band->is_ratio ? band->text() : cell);
}

// A band is written so that a spreadsheet does not make a date of it.
std::string band_in_full(const std::string& text) {
    const auto band = NumberRange::read(text);
    return band && !band->is_ratio && band->least <= band->most ? band->in_full() : text;
}

std::string cell_text(const Value& value) {
    if (value.is_list()) return fmt::format("[{}]", join(each(value.items(), &Value::text), ", "));
    return value.is_text() ? band_in_full(value.text()) : value.text();
}

std::vector<Strings> named_cells_as_rows(const Node& chart, const std::vector<const Node*>& rows) {
    Strings headings{chart.name};
    std::vector<Strings> all;
    for (const Node* row : rows) {
        Strings& cells = all.emplace_back(Strings{row->name});
        const auto put = [&](const std::string& heading, std::string text) {
            const auto column = static_cast<std::size_t>(
                std::find(headings.begin() + 1, headings.end(), heading) - headings.begin());
            if (column == headings.size()) headings.push_back(heading);
            cells.resize(std::max(cells.size(), column + 1));
            cells[column] = std::move(text);
        };
        if (!row->value.is_none()) put("value", cell_text(row->value));
        for (const Node& cell : row->children) {
            if (cell.value.is_none() || !cell.children.empty())
                bad_input("{} is several charts; name one, such as {}", chart.key, row->key);
            put(cell.name, cell_text(cell.value));
        }
    }
    for (Strings& cells : all) cells.resize(headings.size());
    all.insert(all.begin(), headings);
    return all;
}

}  // namespace

Value spelled_value(std::string_view text) {
    const auto number = read_decimal(with_plain_numbers(text, DecimalMark::point));
    return number ? Value(*number) : guess_value(text);
}

Override chart_row(const std::string& path, std::string_view heading, const std::vector<Value>& cells,
                   Place place) {
    const std::string name = ChartHeading(heading).as_key();
    if (contains(Strings{"about", "columns", "file", "replace", "value"}, name))
        bad_input("a row cannot be called {}, which has its own meaning; choose another heading", name);
    return {Symbol(key_below(path, name)), Value::list(each<Value>(cells, cell_value)), place};
}

Overrides own_chart_from(const CsvFile& csv, const std::string& path, Problems& problems) {
    const auto sheet = chart_in(csv, true, problems);
    return sheet ? rows_of_lists(*sheet, path, "columns", problems) : Overrides{};
}

Overrides built_in_chart(const CsvFile& csv, const std::string& path, Problems& problems) {
    const auto sheet = chart_in(csv, false, problems);
    if (!sheet) return {};
    if (is_band(sheet->headings[1])) return rows_of_lists(*sheet, path, rolls_key, problems);
    Overrides overrides{replacing(path, place_of(sheet->headings))};
    for (const Sheet::Row& row : sheet->rows) {
        const std::string row_key = key_below(path, ChartHeading(row[0].text).as_key());
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::string heading = ChartHeading(sheet->headings[column].text).as_key();
            const std::string& cell = row[column].text;
            if (cell.empty() || plain_dashes(cell) == "-") continue;
            overrides.push_back({Symbol(heading == "value" ? row_key : key_below(row_key, heading)),
                                 built_in_cell(cell), row[column].place});
        }
    }
    return overrides;
}

std::vector<Strings> chart_as_rows(const Node& chart) {
    std::vector<const Node*> rows;
    for (const Node& row : chart.children) {
        if (!row.note && (row.name != between_key || row.value.is_list())) rows.push_back(&row);
    }
    if (rows.empty() || chart.key.starts_with(own_rulings_key) || chart.key.starts_with(guide_key))
        bad_input("{} is not a chart; 'referee rules' lists them", chart.key);
    const bool own = chart.key.starts_with(key_below(own_charts_key, ""));
    const Node* headings = chart.find(own ? "columns" : rolls_key);
    if (!own && headings == nullptr) return named_cells_as_rows(chart, rows);
    std::vector<Strings> all{headings != nullptr ? each(headings->value.items(), cell_text)
                                                 : Strings{"value"}};
    all.front().insert(all.front().begin(), chart.name);
    for (const Node* row : rows) {
        if (row == headings) continue;
        Strings& cells = all.emplace_back(each(row->value.items(), &Value::text));
        cells.insert(cells.begin(), band_in_full(ChartHeading::of_key(row->name).text.str()));
    }
    return all;
}

}  // namespace referee
