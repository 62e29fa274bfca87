#include "tables/house.h"

#include <array>
#include <map>

#include <set>
#include "base/limits.h"
#include "tables/chart_heading.h"
#include "tables/spreadsheet.h"
#include "text/numbers.h"
#include "text/toml.h"

namespace referee {
namespace {

// "-3" and "8,5" in quotes are the numbers that they spell.
Value unquoted(const Value& value) {
    if (!value.is_list()) {
        const Value spelled = value.is_text() ? spelled_value(value.text()) : value;
        return spelled.is_text() ? value : spelled;
    }
    std::vector<Value> items = value.items();
    std::ranges::transform(items, items.begin(), unquoted);
    return Value::list(items);
}

// The keys whose values are never unquoted: under them "no" is a word, and "1" a formula.
bool holds_text(std::string_view key) {
    return contains(std::array<std::string_view, 9>{"about", "when", "do", "say", "working", "operands",
                                                    "values", "otherwise", "announce"},
                    key);
}

std::string content_of(const Tree& tree) {
    return fmt::format("{}={}[{}]", tree.key, tree.text(), join(each(tree.items, content_of), ","));
}

class Flattener {
public:
    Flattener(const Origin& origin, Problems& problems) : origin_(origin), problems_(problems) {}

    Overrides take() {
        // If a chart failed to load, drops the user's rulings, or each formula that reads it would fail too.
        std::erase_if(out_, [&](const Override& change) {
            return lacks_a_chart_ && change.key.view().starts_with(own_rulings_key);
        });
        return std::move(out_);
    }

    void table(const Tree& map, const std::string& path) {
        const Strings parts = split(path, '.');
        if (parts.size() == 2 && parts[0] == own_charts_key) return own_chart(map, path);
        const bool is_ruling = parts.size() == 2 && parts[0] == own_rulings_key;
        // A whole ruling or field replaces one of that name from an earlier file; a partial one is merged.
        if ((is_ruling && map.find("working") != nullptr && map.find("operands") != nullptr) ||
            (parts.size() == 2 && parts[0] == own_fields_key &&
             (map.find("values") != nullptr || map.find("value") != nullptr)))
            replace(path, place(map));
        const auto first = std::ssize(out_);
        if (const Tree* file = map.find("file"); file != nullptr && file->is_text() && !path.empty())
            problems_.attempt(place(*file), [&] {
                add_all(built_in_chart(read_csv(origin_, file->text()), path, problems_));
            });
        refuse_twins(map);
        for (const Tree& item : map.items) {
            if (is_ruling && (item.key == "forbid" || item.key == "then")) {
                clauses(item, key_below(path, item.key));
            } else if (path.empty() && item.key == own_counters_key && item.is_array()) {
                counters(item);
            } else if (item.key == "replace") {
                problems_.attempt(place(item), [&] {
                    const std::string key = key_below(path, item.key);
                    if (to_flag(item.value(), key))
                        out_.insert(out_.begin() + first, {Symbol(key), true, place(item)});
                });
            } else if (!is_passed_over(item, path)) {
                entry(item, path);
            }
        }
    }

private:
    [[nodiscard]] Place place(const Tree& item) const { return {origin_.name, item.line}; }
    void replace(const std::string& path, Place at) { out_.push_back(replacing(path, at)); }
    void add_all(Overrides more) { std::ranges::move(more, std::back_inserter(out_)); }

    // A key that is a band is a chart's heading, which has one spelling: 08 is 8.
    static std::string name_of(const Tree& item) {
        const auto band = NumberRange::read(item.spelled.empty() ? item.key : item.spelled.view());
        const bool is_heading = band && item.is_array() && !band->is_ratio && band->least <= band->most;
        return is_heading ? band->text() : item.key;
    }

    void refuse_twins(const Tree& map) {
        std::set<std::string> names;
        for (const Tree& item : map.items) {
            if (const std::string name = name_of(item); !names.insert(name).second)
                problems_.add(place(item), fmt::format("the row {} is given twice; keep one", name));
        }
    }

    // Keys about sources, searches and printing, copied from a shipped table, do not apply to a user's own
    // values.
    static bool is_passed_over(const Tree& item, const std::string& path) {
        if (item.key == "cite" && !item.is_map() &&
            (item.is_array() ? item.items.empty() || item.items.front().is_text() : item.is_text()))
            return true;
        if (contains(std::array<std::string_view, 3>{"except", "except-for", "part-of"}, item.key) &&
            !path.starts_with(own_charts_key) && !path.starts_with(own_rulings_key) &&
            !path.starts_with(own_fields_key))
            return true;
        if (item.key == "label" && item.is_text() && path != aliases_key && path != synonyms_key) return true;
        if (item.is_map() && (path.empty() ? item.key == "sources"
                                           : item.key == "headings" && !item.items.empty() &&
                                                 std::ranges::all_of(item.items, &Tree::is_text)))
            return true;
        return item.key == "source" || item.key == "reason" || (source_named(item.key) && item.is_array()) ||
               (path.empty() ? item.key == "rules"
                             : item.key == "notes" || (item.key == "file" && item.is_text()));
    }

    void entry(const Tree& item, const std::string& path) {
        const std::string name = name_of(item);
        const std::string key = key_below(path, name);
        const std::string_view barred = item.is_array() && NumberRange::read(name) ? ".," : ".,+=";
        if (name.empty() || name.find_first_of(barred) != std::string::npos) {
            problems_.add(place(item),
                          fmt::format("the name '{}' cannot be empty or hold . , + or =", item.key));
        } else if (item.is_map()) {
            // An empty ruling, field or chart is a mistake. It is kept so that its reader reports it.
            if (item.items.empty() && (path == own_rulings_key || path == own_fields_key))
                replace(key, place(item));
            table(item, key);
        } else if (item.value().is_none()) {
            problems_.add(place(item),
                          fmt::format("{0} must be a value or a plain list; use [{0}], not [[{0}]]", key));
        } else {
            Override& change = out_.emplace_back(
                Override{Symbol(item.key == "value" && !path.empty() ? path : key),
                         holds_text(item.key) ? item.value() : unquoted(item.value()), place(item)});
            for (const Tree& text : item.as_list())
                change.starts.push_back({origin_.name, text.line, text.column});
        }
        if (std::ssize(out_) - chart_rows_ > limits::number)
            throw LimitError(
                place(item).mark(fmt::format("that is beyond the limit of {} table values", limits::number)));
    }

    // Names each clause by a hash of its text, so two files' clauses add up and a repeated file counts once.
    void clauses(const Tree& list, const std::string& path) {
        constexpr std::size_t name_length = 8;
        const auto all = list.as_list();
        if (!std::ranges::all_of(all, &Tree::is_map))
            return problems_.add(
                place(list),
                fmt::format("write each under its own [[{}]] line, with its when, do and say below", path));
        std::map<std::string, int> seen;
        for (const Tree& clause : all) {
            const std::string content = content_of(clause);
            const std::string key =
                key_below(path, checksum(std::to_string(seen[content]++) + content).substr(0, name_length));
            if (clause.items.empty()) problems_.add(place(clause), fmt::format("this [[{}]] is empty", path));
            for (const Tree& item : clause.items) entry(item, key);
        }
    }

    // Each [[counter]] becomes a row under its id, which takes the place of an earlier file's.
    void counters(const Tree& list) {
        std::set<std::string> ids;
        for (const Tree& counter : list.items) {
            const std::string id = fold(counter["id"].text());
            if (id.empty() || contains(id, '.') || !ids.insert(id).second) {
                problems_.add(place(counter),
                              "give each [[counter]] an id of its own, with no full stop in it");
                continue;
            }
            const std::string key = key_below(own_counters_key, id);
            replace(key, place(counter));
            for (const Tree& item : counter.items) {
                if (item.key != "id") entry(item, key);
            }
        }
    }

    void own_chart(const Tree& map, const std::string& path) {
        const auto before = std::ssize(out_);
        const Tree& file = map["file"];
        if (file.line > 0) {
            problems_.attempt(place(file), [&] {
                add_all(own_chart_from(read_csv(origin_, file.text()), path, problems_));
            });
            lacks_a_chart_ = lacks_a_chart_ || std::ssize(out_) == before;
        } else if (map.items.empty() || map.find("columns") != nullptr) {
            replace(path, place(map));
        }
        if (const Tree* columns = map.find("columns"))
            out_.push_back({Symbol(path + ".columns"),
                            Value::list(each(columns->value().items(), &Value::text)), place(*columns)});
        std::set<std::string_view> keys;
        for (const Tree& row : map.items) {
            if (row.key == "file" || row.key == "columns") continue;
            if (!row.is_array() && (row.key == "about" || row.key == "source" || row.key == between_key)) {
                if (row.key != "source") entry(row, path);
                continue;
            }
            problems_.attempt(place(row), [&] {
                if (row.value().is_none())
                    bad_input(
                        "the row {} must be a list of cells, as in [1, 2, 3]; a heading such as 0.5 needs "
                        "quotes",
                        row.key);
                out_.push_back(chart_row(path, row.spelled.empty() ? row.key : row.spelled.str(),
                                         row.value().items(), place(row)));
                if (!keys.insert(out_.back().key.view()).second)
                    bad_input("the row {} is given twice; keep one", row.key);
            });
        }
        chart_rows_ += std::ssize(out_) - before;
        if (chart_rows_ > std::ptrdiff_t{limits::chart_cells} * 2)
            throw LimitError(place(map).mark(
                fmt::format("the charts are beyond the limit of {} rows in all", limits::chart_cells * 2)));
    }

    const Origin& origin_;
    Problems& problems_;
    Overrides out_;
    std::ptrdiff_t chart_rows_ = 0;
    bool lacks_a_chart_ = false;
};

}  // namespace

Overrides overrides_in(const Tree& tables, const Origin& origin, Problems& problems) {
    Flattener flattener(origin, problems);
    flattener.table(tables, "");
    return flattener.take();
}

Overrides overrides_from_toml(Symbol key, std::string_view value) {
    Problems problems;
    const Origin typed;
    Flattener flattener(typed, problems);
    if (const auto tree = read_toml(fmt::format("value = {}", value), {}, problems))
        flattener.table((*tree)["value"].is_map() ? (*tree)["value"] : *tree, key.str());
    problems.raise(Exit::bad_input);
    return flattener.take();
}

}  // namespace referee
