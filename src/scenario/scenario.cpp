#include "scenario/scenario.h"

#include <map>

#include "battle/groups.h"
#include "rulekit/passengers.h"
#include "rulekit/roster_edits.h"
#include "scenario/muster.h"
#include "scenario/record_checks.h"
#include "scenario/roster_sheet.h"
#include "scenario/specials.h"
#include "scenario/victory.h"
#include "tables/house.h"

namespace referee {
namespace {

// The file's own house values: a [house] table shaped like a house file, or the [[house]] list of a battle.
Overrides own_overrides(const Tree& house, const Origin& origin, Problems& problems) {
    if (house.is_map()) return overrides_in(house, origin, problems);
    const Symbol file = origin.name;
    Overrides overrides;
    if (!house.is_array())
        problems.add({file, house.line}, "house must be a table, such as [house.fire.modifiers]");
    for (const Tree& row : house.items) {
        const Value value = row["value"].value();
        if (row.items.size() != 2 || row["id"].text().empty() || value.is_none()) {
            problems.add({file, row.line},
                         "each [[house]] has just an id, which is a table key, and a value");
        } else {
            overrides.push_back({Symbol(fold_key(row["id"].text())), value, {file, row.line}});
        }
    }
    return overrides;
}

// Reads the CSV files that the scenario's `roster` key names.
std::vector<CsvFile> own_rosters(const Tree& roster, const Origin& origin, Problems& problems) {
    std::vector<CsvFile> sheets;
    if (roster.line == 0) return sheets;
    for (const Tree& name : roster.as_list()) {
        problems.attempt({origin.name, name.line}, [&] {
            if (!name.is_text()) bad_input(R"(roster must name a file, as in roster = "forces.csv")");
            sheets.push_back(read_csv(origin, name.text()));
        });
    }
    return sheets;
}

class TabletopReader {
public:
    TabletopReader(Tabletop& tabletop, Symbol file, Scrutiny scrutiny, Problems& problems)
        : battle_(tabletop.battle()),
          game_(*tabletop.game()),
          file_(file),
          source_(file),
          scrutiny_(scrutiny),
          problems_(problems) {}

    void read(const Tree& file, const std::vector<RosterRow>& rows, const Tabletop* earlier = nullptr) {
        const std::vector<const Kind*> kinds = battle_.kinds();
        for (const Tree& item : file.items) {
            if (find_by(kinds, item.key, &Kind::name) == nullptr && item.key != "rules" &&
                item.key != "roster")
                read_header_key(item);
        }
        // Sides first, so that their spelling is the one kept; then units, which the rest may name.
        read_all(side_kind, file["side"]);
        for (const Kind* kind : kinds) {
            if (kind != &side_kind && kind != &house_kind) read_all(*kind, file[kind->name()]);
            if (kind == &battle_.unit_kind()) read_rows(rows);
        }
        if (scrutiny_ == Scrutiny::saved) return;
        if (scrutiny_ == Scrutiny::scenario) game_.add_counters(battle_);
        const auto stated = [&](const Unit& unit, Slot slot) {
            return find_by(read_, &unit, &Read::record)->written->find(unit.spec(slot).folded) != nullptr;
        };
        if (earlier != nullptr && problems_.empty()) carry_over(*earlier, game_, battle_, stated, problems_);
        for (const Read& read : read_) respell_references(*read.record);
        for (const Read& read : read_) {
            source_ = read.source;
            if (&read.record->kind() == &battle_.unit_kind()) {
                check_unit(*read.record, *read.written);
            } else {
                check_record(game_, battle_, *read.record, *read.written, file_, scrutiny_, problems_);
            }
        }
        seat_passengers(game_.rules(), battle_);
        if (scrutiny_ != Scrutiny::scenario || battle_.units().empty()) return;
        if (std::ranges::count_if(battle_.all(event_kind), [](const Record& event) {
                return event[event_kind.each_turn];
            }) > limits::events_each_turn)
            throw LimitError(Place{file_}.mark(
                fmt::format("that is beyond the limit of {} each_turn events", limits::events_each_turn)));
        check_assumptions();
        for (const std::string& warning : group_warnings(battle_)) problems_.warn({file_}, warning);
    }

private:
    struct Read {
        const Record* record;
        const Tree* written;
        Symbol source;
    };

    // A separate house file may serve many scenarios, so its false assumptions are only warnings.
    void check_assumptions() {
        Problems doubts;
        for (const Assumption& assumption : game_.rulebook().assumptions)
            assumption.try_on(game_, battle_, assumption.place.file == file_ ? problems_ : doubts);
        for (const Problem& doubt : doubts.in_order()) problems_.warn(doubt.place, doubt.message);
    }

    [[nodiscard]] bool in_roster() const { return source_ != file_; }
    [[nodiscard]] Place place(const Tree& item) const {
        return {source_, item.line, in_roster() ? item.column : 0};
    }
    // The place of a record's key, or of the record if it lacks that key.
    [[nodiscard]] Place place(const Tree& written, std::string_view key) const {
        const Tree* item = written.find(key);
        return place(item != nullptr ? *item : written);
    }

    void read_rows(const std::vector<RosterRow>& rows) {
        for (const RosterRow& row : rows) {
            source_ = row.file;
            read_record(battle_.unit_kind(), row.unit);
        }
        source_ = file_;
    }

    // The side that a roster's cell names, by id or by name. A new side takes the cell as its name.
    Symbol side_called(Symbol cell) {
        for (const SideId side : battle_.sides()) {
            if (same_name(side.view(), cell.view()) ||
                same_name(shown_name(battle_, side).view(), cell.view()))
                return side;
        }
        const bool is_a_name =
            std::ranges::any_of(cell.view(), [](char c) { return c == ' ' || (c >= 'A' && c <= 'Z'); });
        const Symbol id = is_a_name ? id_from_name(cell) : cell;
        check_id(id.view(), "side");
        if (id != cell && spellings_.try_emplace({&side_kind, id.str()}, id).second) {
            Record side(side_kind, id);
            side.put(side_kind.name, cell);
            battle_.add(side);
        }
        return id;
    }

    void read_header_key(const Tree& item) {
        problems_.attempt(place(item), [&] {
            const auto slot = header_kind.find(item.key);
            if (!slot) {
                Strings known = header_kind.public_names();
                known.emplace_back("roster");
                for (const Kind* kind : battle_.kinds()) {
                    if (kind != &debt_kind) known.emplace_back(kind->name());
                }
                const bool table_key = game_.tables().find(item.key) != nullptr ||
                                       item.key == own_fields_key || item.key == own_charts_key ||
                                       item.key == own_rulings_key;
                bad_input("unknown key '{}'{}", item.key,
                          table_key
                              ? fmt::format("; in a scenario, table values go under [house.{}]", item.key)
                              : suggest(item.key, known));
            }
            const Value value = to_field(header_kind.fields()[*slot], item.value(), game_.rules().phases());
            if (*slot == header_kind.seed.slot) parse_seed(value.text());
            battle_.set(battle_.header(), *slot, value);
        });
    }

    void read_all(const Kind& kind, const Tree& list) {
        if (list.line == 0) return;
        if (!list.is_array() || !std::ranges::all_of(list.items, &Tree::is_map)) {
            return problems_.add(
                place(list),
                fmt::format("write each {0} under its own [[{0}]] line, with two brackets", kind.name()));
        }
        for (const Tree& written : list.items) read_record(kind, written);
    }

    void read_record(const Kind& kind, const Tree& written) {
        const bool is_unit = &kind == &battle_.unit_kind();
        Items items;
        std::optional<int> count;
        for (const Tree& item : written.items) {
            doubtful_ |= !problems_.attempt(place(item), [&] {
                if (is_unit && item.key == "count") {
                    count = static_cast<int>(to_integer(item.value(), "count", {1, limits::units}));
                } else if (item.key != "id") {
                    read_field(kind, item, items);
                }
            });
        }
        for (const FieldSpec& spec : kind.fields()) {
            if (spec.required && written.find(spec.folded) == nullptr) {
                problems_.add(place(written),
                              fmt::format("this {} lacks its {}: {}", kind.name(), spec.name, spec.about));
            }
        }
        if (is_unit && scrutiny_ == Scrutiny::scenario) await_arrival(battle_, items);
        const Tree& id = written["id"];
        problems_.attempt(place(id.line > 0 ? id : written), [&] {
            const std::string text(trim(id.text()));
            if (is_unit) return add_units(numbered_ids(text, count), items, written);
            // Conditions and plans are never named, so they need no id.
            const bool numbered = (&kind == &victory_kind || &kind == &plan_kind) && text.empty();
            Record record(kind, Symbol(numbered ? std::to_string(battle_.all(kind).size() + 1) : text));
            check_id(record.id().view(), kind.name());
            for (const Assignment& field : items.fields) record.put(field.slot, field.value);
            add(record, written);
        });
    }

    void read_field(const Kind& kind, const Tree& item, Items& items) {
        const auto slot = kind.find(item.key);
        if (!slot) {
            Strings known = kind.public_names();
            known.insert(known.begin(), "id");
            if (&kind == &battle_.unit_kind()) known.emplace_back("count");
            const bool belongs_on_top =
                header_kind.find(item.key).has_value() || item.key == "rules" || item.key == "roster";
            bad_input("unknown key '{}' in [[{}]]{}", item.key, kind.name(),
                      belongs_on_top ? "; move it to the top of the file" : suggest(item.key, known));
        }
        const FieldSpec& spec = kind.fields()[*slot];
        if (&kind == &battle_.unit_kind()) {
            const bool by_name = in_roster() && *slot == any_unit.side.slot;
            game_.vocabulary().add_field(
                items, *slot, by_name ? Value(side_called(item.symbol())) : item.value(), Match::exact);
        } else {
            items.fields.push_back({*slot, to_field(spec, item.value(), spec.choices)});
        }
        if (spec.type == FieldType::side && spec.required) check_id(items.fields.back().value.text(), "side");
    }

    void add_units(const std::vector<UnitId>& ids, const Items& items, const Tree& written) {
        check_unit_limit(battle_.units().size() + ids.size());
        // A unit with a bad field still joins the roster, so that references to it are not errors too.
        Unit unit(battle_.unit_kind(), {});
        for (const Assignment& field : items.fields) unit.put(field.slot, field.value);
        doubtful_ |=
            !problems_.attempt(place(written), [&] { unit = game_.new_unit(ids.front(), items.fields); });
        const SideId side = unit[any_unit.side];
        unit.put(any_unit.side,
                 SideId(spellings_.try_emplace({&side_kind, fold(side.view())}, side).first->second));
        for (const UnitId id : ids) {
            unit.rename(id);
            add(unit, written);
        }
    }

    void add(const Record& record, const Tree& written) {
        // An event and a timer are played by the same command, so they cannot share an id either.
        const Kind* names = &record.kind() == &timer_kind ? &event_kind : &record.kind();
        if (!spellings_.try_emplace({names, fold(record.id().view())}, record.id()).second) {
            bad_input("the id '{}' is used twice; give each {} its own", record.id(), record.kind().name());
        }
        read_.push_back({&battle_.add(record), &written, source_});
    }

    [[nodiscard]] Symbol respelled(const Kind& kind, Symbol typed) const {
        const auto found = spellings_.find({&kind, fold(typed.view())});
        return found != spellings_.end() ? found->second : typed;
    }

    void respell_references(const Record& record) {
        for (Slot slot = 0; slot < record.size(); ++slot) {
            const bool draws =
                &record.kind() == &victory_kind && same_name(record.at(slot).symbol().view(), drawn.view());
            const Symbol typed = draws ? Symbol(drawn) : record.at(slot).symbol();
            if (record.spec(slot).type == FieldType::unit)
                battle_.set(record, slot, respelled(battle_.unit_kind(), typed));
            if (record.spec(slot).type == FieldType::side)
                battle_.set(record, slot, respelled(side_kind, typed));
        }
    }

    void check_unit(const Unit& unit, const Tree& written) {
        if (spellings_.contains({&side_kind, fold(unit.id().view())})) {
            problems_.add(place(written["id"]),
                          fmt::format("'{}' is both a unit and a side; rename one", unit.id()));
        }
        try {
            check_links(battle_, unit);
            if (!doubtful_) game_.rules().check(battle_, unit);
            if (!doubtful_ && scrutiny_ == Scrutiny::scenario) game_.rules().check_new_links(battle_, unit);
        } catch (const FieldError& error) {
            problems_.add(place(written, error.field.folded), error.what());
        }
    }

    Battle& battle_;
    const Game& game_;
    Symbol file_;
    Symbol source_;  // where the current record came from: `file_`, or a roster
    Scrutiny scrutiny_;
    Problems& problems_;
    std::vector<Read> read_;
    std::map<std::pair<const Kind*, std::string>, Symbol> spellings_;
    bool doubtful_ = false;  // a field could not be read, so skip the ruleset's checks on units
};

}  // namespace

void read_records(Tabletop& empty, const Tree& file, Symbol name, Scrutiny scrutiny, Problems& problems) {
    TabletopReader(empty, name, scrutiny, problems).read(file, {});
}

std::optional<Tabletop> read_tabletop(const Tree& file, const Origin& origin, const Ruleset& ruleset,
                                      const HouseLayers& house, Scrutiny scrutiny, Problems& problems,
                                      Reinforcements more) {
    Overrides overrides = house.under;
    lay_over(overrides, own_overrides(file["house"], origin, problems));
    lay_over(overrides, house.over);
    const auto game = Game::load(ruleset, overrides, problems);
    // With bad house values, check the rest against the shipped tables. But stop if the house values add
    // fields, since every use of those fields would be an error.
    if (game == nullptr && std::ranges::any_of(overrides, [](const Override& change) {
            return change.key.view().starts_with(own_fields_key);
        }))
        return std::nullopt;
    Tabletop tabletop(game != nullptr ? game : Game::load(ruleset));
    std::vector<CsvFile> sheets = own_rosters(file["roster"], origin, problems);
    std::ranges::move(more.rosters, std::back_inserter(sheets));
    const std::size_t before = problems.count();
    const std::vector<RosterRow> rows = read_rosters(sheets, *tabletop.game(), file["unit"], problems);
    // Stop if a roster could not be read, since every reference to its units would be an error.
    if (rows.empty() && (problems.count() > before || (file.find("roster") != nullptr && !problems.empty())))
        return std::nullopt;
    TabletopReader(tabletop, origin.name, scrutiny, problems).read(file, rows, more.earlier);
    if (!problems.empty()) return std::nullopt;
    return tabletop;
}

}  // namespace referee
