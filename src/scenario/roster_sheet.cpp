#include "scenario/roster_sheet.h"

#include <map>
#include <set>

#include "battle/groups.h"
#include "scenario/secrecy.h"
#include "text/names.h"

namespace referee {
namespace {

// A heading may be folded over two lines.
std::string as_key(std::string_view heading) {
    return fold(join(split_any(heading, "\r\n"), " "));
}

// The unit key for each column; empty for a column that is ignored.
Strings read_headings(const Sheet& sheet, const Kind& kind, Problems& problems) {
    Strings known = kind.public_names();
    known.insert(known.end(), {"id", "count", "removed", "withdrawn"});
    const Strings given = each(sheet.headings.cells, as_key);
    Strings keys;
    for (std::size_t column = 0; column < given.size(); ++column) {
        const Place place = sheet.place(sheet.headings, column);
        const std::string& heading = sheet.headings.cells[column];
        const std::string* field = find_by(known, given[column], as_key);
        const auto meant = std::ranges::find_if(known, [&](const std::string& name) {
            return is_typo_of(given[column], name) && !contains(given, as_key(name));
        });
        if (field != nullptr && contains(keys, fold(*field))) {
            problems.add(place, fmt::format("there are two columns for {}; keep one", *field));
        } else if (field == nullptr && meant != known.end()) {
            problems.add(
                place,
                fmt::format("unknown column '{}'; did you mean {}? If not, give it a heading less like that",
                            heading, *meant));
        } else if (field == nullptr) {
            problems.warn(place, heading.empty()
                                     ? "this column has no heading, so it is left out"
                                     : fmt::format("the column '{}' is no field of a unit, so it is left out",
                                                   heading));
        }
        keys.push_back(field != nullptr ? fold(*field) : "");
    }
    const Place row{sheet.file, sheet.headings.number};
    if (!contains(keys, "side")) problems.add(row, "a roster needs a column headed side");
    if (!contains(keys, "id") && !contains(keys, "name"))
        problems.add(row, "a roster needs a column headed name, or id");
    return keys;
}

// 1,200 and 470.00 as spreadsheets show whole numbers.
std::string plain_integer(const std::string& cell) {
    const Strings parts = split_any(cell, ",. ");
    if (parts.size() != 2 || !std::ranges::all_of(parts, looks_integer) || !is_digit(cell.front()))
        return cell;
    if (parts[1].size() == 3) return parts[0] == "0" ? cell : parts[0] + parts[1];
    return parts[1].find_first_not_of('0') == std::string::npos ? parts[0] : cell;
}

Tree read_cell(std::string cell, FieldType type) {
    const std::string word = fold(cell);
    if (type == FieldType::list) return Tree::of_texts(split_any(cell, ",; \n"));
    if (type == FieldType::flag && contains(Strings{"y", "x", "1"}, word)) return Tree::of(true);
    if (type == FieldType::flag && contains(Strings{"n", "0"}, word)) return Tree::of(false);
    if (type == FieldType::number) return Tree::of_text(plain_integer(cell));
    if (type == FieldType::choice) return Tree::of_text(join(split_any(cell, " \n"), "-"));
    if (type == FieldType::amount || type == FieldType::decimal) std::ranges::replace(cell, ',', '.');
    return Tree::of_text(cell);
}

Tree read_row(const Sheet& sheet, const Sheet::Row& row, const Strings& keys, const Kind& kind) {
    Tree unit;
    unit.line = row.number;
    for (std::size_t column = 0; column < keys.size(); ++column) {
        if (keys[column].empty() || row.cells[column].empty()) continue;
        const auto slot = kind.find(keys[column]);
        const FieldType unlisted = keys[column] == "count" ? FieldType::number : FieldType::text;
        const FieldType type = slot ? kind.fields()[*slot].type : unlisted;
        // A dash is how people write that there is none.
        if (type != FieldType::text && contains(Strings{"-", "–", "—"}, row.cells[column])) continue;
        Tree& cell = unit.add(keys[column], read_cell(row.cells[column], type));
        cell.line = row.number;
        cell.column = sheet.column_numbers[column];
    }
    return unit;
}

void make_ids(std::vector<RosterRow>& rows, std::set<std::string> taken, Problems& problems) {
    for (const RosterRow& row : rows) taken.insert(fold(row.unit["id"].view()));
    std::map<std::string, int> repeats;
    std::erase_if(rows, [&](const RosterRow& row) {
        if (row.unit.find("id") != nullptr || !id_from_name(row.unit["name"].symbol()).empty()) return false;
        problems.add({row.file, row.unit.line}, "this row has no name or id; give it one, or delete the row");
        return true;
    });
    for (auto& [file, unit] : rows) {
        if (unit.find("id") != nullptr) continue;
        Tree id = unit["name"];
        const std::string stem = id_from_name(id.symbol()).str();
        std::string made = stem;
        while (!taken.insert(made).second) made = fmt::format("{}-{}", stem, ++repeats[stem] + 1);
        if (made != stem)
            problems.warn({file, id.line, id.column},
                          fmt::format("the id {} is taken, so this one is {}", stem, made));
        id.scalar = made;
        unit.add("id", std::move(id));
    }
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

Unit rested(const Game& game, Unit unit) {
    game.rules().rest(unit);
    unit.reset(any_unit.away, any_unit.arrives, any_unit.hidden);
    Strings kept = each(unit[any_unit.lasting].items(), &Value::text);
    std::erase_if(kept, [&](const std::string& said) {
        return !game.vocabulary().is_attached(Circumstance(split(said, '=').front()));
    });
    unit.put(any_unit.lasting, Value::list(kept));
    for (Slot slot = 0; slot < unit.size(); ++slot) {
        if (unit.spec(slot).lasts_a_turn) unit.put(slot, unit.spec(slot).usual);
    }
    return unit;
}

std::string as_cell(const Value& value) {
    if (value.is_flag()) return value.flag() ? "yes" : "no";
    return value.is_list() ? join(each(value.items(), &Value::text), " ") : value.text();
}

// A cell for each field, left empty where reading the roster back would give the same value.
Strings cells_of(const Game& game, const Unit& unit) {
    Strings cells(unit.size());
    for (const auto& [slot, value] : game.essentials(unit)) {
        const bool counts_a_loss = slot == any_unit.removed.slot || slot == any_unit.withdrawn.slot;
        if (!unit.spec(slot).bookkeeping() || counts_a_loss) cells[slot] = as_cell(value);
    }
    if (unit[any_unit.arrives] > 0) cells[any_unit.away.slot] = as_cell(unit[any_unit.away]);
    if (const auto figures = unit.kind().find("figures")) cells[*figures] = as_cell(unit.at(*figures));
    return cells;
}

}  // namespace

std::vector<RosterRow> read_rosters(std::span<const Sheet> sheets, const Kind& unit_kind, const Tree& others,
                                    Problems& problems) {
    std::vector<RosterRow> rows;
    for (const Sheet& sheet : sheets) {
        const std::size_t before = problems.count();
        const Strings keys = read_headings(sheet, unit_kind, problems);
        if (problems.count() > before ||
            !problems.attempt({sheet.file}, [&] { check_unit_limit(rows.size() + sheet.rows.size()); }))
            continue;
        for (const Sheet::Row& row : sheet.rows) {
            // Headings are often repeated above each side, and a row may hold only a remark.
            Tree unit = read_row(sheet, row, keys, unit_kind);
            if (row.cells != sheet.headings.cells && !unit.items.empty())
                rows.push_back({sheet.file, std::move(unit)});
        }
    }
    std::set<std::string> taken;
    for (const Tree& other : others.items) taken.insert(fold(other["id"].view()));
    make_ids(rows, std::move(taken), problems);
    if (!rows.empty()) name_by_ids(rows, unit_kind, others, problems);
    return rows;
}

std::vector<Strings> roster_rows(const Game& game, const Battle& battle, Muster muster) {
    std::vector<Unit> units;
    std::set<std::string_view> listed;
    for (const Unit& unit : battle.units()) {
        const bool survives =
            !unit[any_unit.removed] && game.rules().condition(unit).presence != Presence::out;
        if ((muster == Muster::survivors && !survives) || is_stand_in(unit.id())) continue;
        units.push_back(muster == Muster::survivors ? rested(game, unit) : unit);
        listed.insert(unit.id().view());
    }
    std::vector<Strings> cells;
    for (Unit& unit : units) {
        for (Slot slot = 0; slot < unit.size(); ++slot) {
            if (unit.spec(slot).type == FieldType::unit && !listed.contains(unit.at(slot).symbol().view()))
                unit.put(slot, Symbol{});
        }
        cells.push_back(cells_of(game, unit));
    }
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
