#include "scenario/roster_sheet.h"

#include <map>
#include <set>

#include "battle/groups.h"
#include "scenario/muster.h"
#include "scenario/roster_columns.h"
#include "scenario/secrecy.h"
#include "text/names.h"

namespace referee {
namespace {

// Three numbers are a date only if one has a leading zero, or is a year: 6/8/10 is a regiment's BMP.
bool is_spoilt_by_a_date(const Sheet::Cell& cell) {
    const Strings parts = split(cell.text, '/');
    return cell.is_date() && (parts.size() != 3 || std::ranges::any_of(parts, [](const std::string& part) {
                                  return part.size() > 2 || part.starts_with('0');
                              }));
}

Tree read_cell(const Sheet::Cell& cell, FieldType type, DecimalMark mark) {
    cell.check_not_an_error();
    if (is_spoilt_by_a_date(cell))
        bad_input(
            "'{}' looks like a date, which is what a spreadsheet makes of 4/6/8 or 1/24; make the cell "
            "text and type it again. To keep it as it is, put ' in front",
            cell.text);
    const std::string word = fold(cell.text);
    if (type == FieldType::list) return Tree::of_texts(split_any(cell.text, ",; \n"));
    if (type == FieldType::flag && contains(Strings{"y", "x", "1"}, word)) return Tree::of(true);
    if (type == FieldType::flag && contains(Strings{"n", "0"}, word)) return Tree::of(false);
    if (type == FieldType::choice) return Tree::of_text(word_in(cell));
    if (type == FieldType::number) return Tree::of_text(with_plain_numbers(cell.text, DecimalMark::none));
    const bool is_amount = type == FieldType::amount || type == FieldType::decimal;
    return Tree::of_text(is_amount ? with_plain_numbers(cell.text, mark) : cell.text);
}

// Nothing if a cell cannot be read.
std::optional<Tree> read_row(const Sheet& sheet, const Sheet::Row& row, const Strings& keys, const Kind& kind,
                             Problems& problems) {
    Tree unit;
    unit.line = row.front().place.line;
    bool sound = true;
    for (std::size_t column = 0; column < keys.size(); ++column) {
        if (keys[column].empty() || row[column].text.empty()) continue;
        const auto slot = kind.find(keys[column]);
        const FieldType unlisted = keys[column] == "count" ? FieldType::number : FieldType::text;
        const FieldType type = slot ? kind.fields()[*slot].type : unlisted;
        if (type != FieldType::text && word_in(row[column]).empty()) continue;
        sound &= problems.attempt(row[column].place, [&] {
            Tree& cell = unit.add(keys[column], read_cell(row[column], type, sheet.mark));
            cell.line = unit.line;
            cell.column = row[column].place.column;
        });
    }
    return sound ? std::optional(std::move(unit)) : std::nullopt;
}

// A row with an id is a unit, whatever its name.
bool is_total(const Sheet::Row& row, const Strings& keys) {
    const auto name = static_cast<std::size_t>(std::ranges::find(keys, "name") - keys.begin());
    const bool is_named = name < keys.size() && !row[name].text.empty();
    bool total = false;
    for (std::size_t column = 0; column < keys.size(); ++column) {
        if (keys[column] == "id" && !row[column].text.empty())
            return row[column].is_total() && !contains(row[column].text, '-');
        total = total || (row[column].is_total() &&
                          (column == name || !is_named || (column == 0 && !contains(row[column].text, ' '))));
    }
    return total;
}

void read_roster(const Sheet& sheet, const Game& game, std::vector<RosterRow>& rows, Problems& problems) {
    const std::size_t before = problems.count();
    const Strings keys = read_columns(sheet, game, problems);
    if (problems.count() > before) return;
    Strings totals;
    for (const Sheet::Row& row : sheet.rows) {
        if (is_total(row, keys)) {
            totals.push_back(std::to_string(row.front().place.line));
            continue;
        }
        auto unit = read_row(sheet, row, keys, game.unit_kind(), problems);
        if (!unit || unit->items.empty()) continue;
        if (!problems.attempt({sheet.file}, [&] { check_unit_limit(rows.size() + 1); })) return;
        for (const Tree& cell : unit->items)
            problems.attempt({sheet.file, cell.line, cell.column},
                             [&] { game.rules().check_listed(*unit, cell); });
        rows.push_back({sheet.file, std::move(*unit)});
    }
    if (!totals.empty())
        problems.warn({sheet.file},
                      fmt::format("left out as a total, since it has no id to say otherwise: row {}",
                                  join(totals, ", ")));
}

void make_ids(std::vector<RosterRow>& rows, std::set<std::string> taken, Problems& problems) {
    for (const RosterRow& row : rows) taken.insert(fold(row.unit["id"].view()));
    std::map<std::string, int> repeats;
    std::erase_if(rows, [&](const RosterRow& row) {
        if (row.unit.find("id") != nullptr || !id_from_name(row.unit["name"].symbol()).empty()) return false;
        problems.add({row.file, row.unit.line}, "this row has no name or id; give it one, or delete the row");
        return true;
    });
    std::vector<Problem> renamed;
    for (auto& [file, unit] : rows) {
        if (unit.find("id") != nullptr) continue;
        Tree id = unit["name"];
        const std::string stem = id_from_name(id.symbol()).str();
        std::string made = stem;
        while (!taken.insert(made).second) made = fmt::format("{}-{}", stem, ++repeats[stem] + 1);
        if (made != stem)
            renamed.push_back({{file, id.line, id.column},
                               fmt::format("the id {} is taken, so this one is {}", stem, made)});
        id.scalar = made;
        unit.add("id", std::move(id));
    }
    if (renamed.empty()) return;
    if (renamed.size() > 1)
        renamed.front().message +=
            fmt::format(" (and {} numbered so); to choose the ids, add a column headed id",
                        counted(std::ssize(renamed) - 1, "more row"));
    problems.warn(renamed.front().place, renamed.front().message);
}

// A leader, an officer or a vehicle may be given by its name.
void name_by_ids(std::vector<RosterRow>& rows, const Kind& kind, const Tree& others, Problems& problems) {
    std::set<std::string> ids;
    std::map<std::string, Strings> named;
    const auto note = [&](const Tree& unit) {
        ids.insert(fold(unit["id"].view()));
        named[id_from_name(unit["name"].symbol()).str()].push_back(unit["id"].text());
    };
    std::ranges::for_each(others.items, note);
    std::ranges::for_each(rows, note, &RosterRow::unit);
    for (auto& [file, unit] : rows) {
        for (Tree& cell : unit.items) {
            const auto slot = kind.find(cell.key);
            if (!slot || kind.fields()[*slot].type != FieldType::unit || ids.contains(fold(cell.view())))
                continue;
            const Strings& meant = named[id_from_name(cell.symbol()).str()];
            if (meant.size() > 1)
                problems.add({file, cell.line, cell.column},
                             fmt::format("more than one unit is named '{}'; write {}", cell.view(),
                                         in_words(meant, "or")));
            if (!meant.empty()) cell.scalar = meant.front();
        }
    }
}

std::string as_cell(const Value& value) {
    if (value.is_flag()) return value.flag() ? "yes" : "no";
    return value.is_list() ? join(each(value.items(), &Value::text), " ") : value.text();
}

// A cell for each field, left empty where reading the roster back would give the same value.
Strings cells_of(const Game& game, const Unit& unit) {
    Strings cells(unit.size());
    for (const auto& [slot, value] : lasting_fields(game, unit)) cells[slot] = as_cell(value);
    if (unit[any_unit.arrives] > 0) cells[any_unit.away.slot] = as_cell(unit[any_unit.away]);
    if (const auto figures = unit.kind().find("figures")) cells[*figures] = as_cell(unit.at(*figures));
    return cells;
}

}  // namespace

std::vector<RosterRow> read_rosters(std::span<const CsvFile> files, const Game& game, const Tree& others,
                                    Problems& problems) {
    std::vector<RosterRow> rows;
    for (const CsvFile& csv : files) {
        problems.attempt({}, [&] {
            read_roster(Sheet(csv, each(roster_headings(game.unit_kind()), fold), problems), game, rows,
                        problems);
        });
    }
    std::set<std::string> taken;
    for (const Tree& other : others.items) taken.insert(fold(other["id"].view()));
    make_ids(rows, std::move(taken), problems);
    if (!rows.empty()) name_by_ids(rows, game.unit_kind(), others, problems);
    return rows;
}

std::vector<Strings> roster_rows(const Game& game, const std::vector<Unit>& units) {
    const auto cells = each<Strings>(units, [&](const Unit& unit) { return cells_of(game, unit); });
    std::vector<Strings> rows{{"id"}};
    for (const Unit& unit : units) rows.push_back({unit.id().str()});
    for (Slot slot = 0; slot < game.unit_kind().fields().size(); ++slot) {
        const FieldSpec& spec = game.unit_kind().fields()[slot];
        if (!spec.required &&
            std::ranges::all_of(cells, [&](const Strings& row) { return row[slot].empty(); }))
            continue;
        rows.front().emplace_back(spec.name);
        for (std::size_t i = 0; i < cells.size(); ++i) rows[i + 1].push_back(cells[i][slot]);
    }
    return rows;
}

}  // namespace referee
