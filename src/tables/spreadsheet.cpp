#include "tables/spreadsheet.h"

#include <set>
#include <span>

#include "base/limits.h"
#include "tables/chart_heading.h"
#include "text/numbers.h"
#include "text/unicode.h"

namespace referee {
namespace {

Value cell_value(const Value& written) {
    if (!written.is_text()) return written;
    const std::string text = plain_dashes(trim(written.symbol().view()));
    if (text.empty() || text == "-") return 0;
    const auto share = text.ends_with('%') ? read_decimal(text.substr(0, text.size() - 1)) : std::nullopt;
    return share ? Value(*share / 100) : guess_value(text);
}

// The key that holds the column headings of a built-in chart that is read by a roll.
constexpr std::string_view rolls_key = "rolls";

void refuse_date(const std::string& cell, bool is_heading) {
    // A date that has lost its format shows as a count of days since 1900.
    const auto days = is_heading ? read_integer(cell) : std::nullopt;
    if (looks_like_date(cell) || (days > 36'000 && days < 60'000 && *days % 1000 != 0)) {
        bad_input(
            "'{}' looks like a date, which is what a spreadsheet makes of a band such as 2-6; type the band "
            "as 2 to 6, or make the cell text",
            cell);
    }
}

// Whether the whole sheet can be read as a chart.
bool is_sound(const Sheet& sheet, Problems& problems) {
    const std::size_t width = sheet.column_numbers.size();
    if (width < 2 || sheet.rows.empty())
        bad_input("{} needs a row of headings, and then rows that each begin with their own", sheet.file);
    const auto is_number = [](const std::string& cell) {
        return !cell.empty() && is_digit(cell[0]) &&
               cell.find_first_not_of("0123456789-+,.") == std::string::npos;
    };
    if (is_number(sheet.headings.cells[0]) || (width == 2 && read_decimal(sheet.headings.cells[1])))
        bad_input("the first row of {} looks like one of the chart's own; put a row of headings above it",
                  sheet.file);
    if (std::cmp_greater((width - 1) * sheet.rows.size(), limits::chart_cells))
        throw LimitError(
            fmt::format("{} is beyond the limit of {} cells a chart", sheet.file, limits::chart_cells));
    bool sound = true;
    const auto check_row = [&](const Sheet::Row& row) {
        const bool on_top = &row == &sheet.headings;
        for (std::size_t column = on_top ? 1 : 0; column < width; ++column) {
            sound &= problems.attempt(sheet.place(row, column), [&] {
                const bool is_heading = on_top || column == 0;
                refuse_date(row.cells[column], is_heading);
                if (!is_heading) return;
                if (row.cells[column].empty()) bad_input("this {} has no heading", on_top ? "column" : "row");
                static_cast<void>(ChartHeading(row.cells[column]));
            });
        }
    };
    check_row(sheet.headings);
    std::set<std::string> names;
    for (const Sheet::Row& row : sheet.rows) {
        check_row(row);
        if (sound && !names.insert(ChartHeading(row.cells[0]).as_key()).second)
            problems.add(sheet.place(row, 0),
                         fmt::format("the row {} is given twice; keep one", row.cells[0]));
    }
    return sound;
}

Overrides rows_of_lists(const Sheet& sheet, const std::string& path, std::string_view headings_key,
                        Problems& problems) {
    const Place top{sheet.file, sheet.headings.number};
    const Strings headings = each(std::span(sheet.headings.cells).subspan(1), [](const std::string& cell) {
        const ChartHeading heading(cell);
        return heading.is_band ? heading.text.str() : cell;
    });
    Overrides overrides{replacing(path, top),
                        {Symbol(key_below(path, headings_key)), Value::list(headings), top}};
    for (const Sheet::Row& row : sheet.rows) {
        problems.attempt(sheet.place(row, 0), [&] {
            overrides.push_back(chart_row(path, row.cells[0],
                                          each<Value>(std::span(row.cells).subspan(1), Value::of),
                                          {sheet.file, row.number}));
        });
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
    return bracketed || pair ? Value::list(each<Value>(parts, guess_value)) : guess_value(cell);
}

std::string cell_text(const Value& value) {
    return value.is_list() ? fmt::format("[{}]", join(each(value.items(), &Value::text), ", "))
                           : value.text();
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

Override chart_row(const std::string& path, std::string_view heading, const std::vector<Value>& cells,
                   Place place) {
    const std::string name = ChartHeading(heading).as_key();
    if (contains(Strings{"about", "columns", "file", "replace", "value"}, name))
        bad_input("a row cannot be called {}, which has its own meaning; choose another heading", name);
    return {Symbol(key_below(path, name)), Value::list(each<Value>(cells, cell_value)), place};
}

Overrides own_chart_from(const Sheet& sheet, const std::string& path, Problems& problems) {
    return is_sound(sheet, problems) ? rows_of_lists(sheet, path, "columns", problems) : Overrides{};
}

Overrides built_in_chart(const Sheet& sheet, const std::string& path, Problems& problems) {
    if (!is_sound(sheet, problems)) return {};
    if (ChartHeading(sheet.headings.cells[1]).is_band) return rows_of_lists(sheet, path, rolls_key, problems);
    Overrides overrides{replacing(path, {sheet.file, sheet.headings.number})};
    for (const Sheet::Row& row : sheet.rows) {
        const std::string row_key = key_below(path, ChartHeading(row.cells[0]).as_key());
        for (std::size_t column = 1; column < row.cells.size(); ++column) {
            const std::string heading = ChartHeading(sheet.headings.cells[column]).as_key();
            const std::string& cell = row.cells[column];
            if (cell.empty() || plain_dashes(cell) == "-") continue;
            overrides.push_back({Symbol(heading == "value" ? row_key : key_below(row_key, heading)),
                                 built_in_cell(cell), sheet.place(row, column)});
        }
    }
    return overrides;
}

std::vector<Strings> chart_as_rows(const Node& chart) {
    std::vector<const Node*> rows;
    for (const Node& row : chart.children) {
        if (!row.note) rows.push_back(&row);
    }
    if (rows.empty() || chart.key.starts_with(own_rulings_key))
        bad_input("{} is not a chart; 'referee rules' lists them", chart.key);
    const bool own = chart.key.starts_with(key_below(own_charts_key, ""));
    const Node* headings = chart.find(own ? "columns" : rolls_key);
    if (!own && headings == nullptr) return named_cells_as_rows(chart, rows);
    std::vector<Strings> all{headings != nullptr ? each(headings->value.items(), &Value::text)
                                                 : Strings{"value"}};
    all.front().insert(all.front().begin(), chart.name);
    for (const Node* row : rows) {
        if (row == headings) continue;
        Strings& cells = all.emplace_back(each(row->value.items(), &Value::text));
        cells.insert(cells.begin(), ChartHeading::of_key(row->name).text.str());
    }
    return all;
}

}  // namespace referee
