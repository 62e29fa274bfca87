#include "present/comparison.h"

#include "present/odds_page.h"
#include "text/numbers.h"
#include "text/unicode.h"

namespace referee {
namespace {

const Tree& below(const Tree& tree, const Strings& path) {
    const Tree* here = &tree;
    for (const std::string& key : path) here = &(*here)[key];
    return *here;
}

Strings with(Strings path, std::initializer_list<std::string> more) {
    path.insert(path.end(), more);
    return path;
}

bool starts_at_zero(const Tree& spread) {
    return !spread["p"].items.empty() && spread["p"].items.front().key == "0";
}

double chance_above_zero(const Tree& chances) {
    double chance = 0;
    for (const Tree& value : chances.items) chance += read_decimal(value.key) > 0 ? value.number() : 0;
    return tidy(chance);
}

void add_distributions(const Tree& tree, const Strings& path, std::vector<Strings>& rows) {
    for (const Tree& value : tree["p"].items) {
        if (!value.is_map()) rows.push_back({join(path, "."), value.key, value.text()});
    }
    for (const Tree& inner : tree.items) add_distributions(inner, with(path, {inner.key}), rows);
}

}  // namespace

std::vector<Strings> distribution_rows(const Tree& odds) {
    std::vector<Strings> rows{{"key", "value", "chance"}};
    add_distributions(odds, {}, rows);
    return rows;
}

// Of a number, a comparison shows its mean, and if it can be 0, the chance that it is more.
void keep_only_compared(Tree& odds) {
    for (Tree& inner : odds.items) {
        if (inner.key != "p") {
            keep_only_compared(inner);
        } else if (odds.find("mean") != nullptr) {
            Tree none_or_some;
            if (starts_at_zero(odds)) none_or_some.add("0", inner["0"]);
            none_or_some.add("1", chance_above_zero(inner));
            inner.items = std::move(none_or_some.items);
        }
    }
}

void Comparison::add_column(Column column) {
    if (find_by(columns_, column.path, &Column::path) == nullptr) columns_.push_back(std::move(column));
}

void Comparison::add_columns(const Strings& path, const std::string& name, bool leads) {
    for (const Tree& one : cases_.items) {
        const Tree& spread = below(one, path);
        if (spread.find("mean") != nullptr) {
            add_column({name, with(path, {"mean"}), false});
            if (leads && starts_at_zero(spread)) add_column({"any " + name, with(path, {"p"}), true});
        } else if (spread["p"].find("true") != nullptr) {
            add_column({name, with(path, {"p", "true"}), true});
        } else {
            for (const Tree& word : spread["p"].items)
                add_column({leads ? word.key : fmt::format("{} {}", name, word.key),
                            with(path, {"p", word.key}), true});
        }
    }
}

Comparison Comparison::of_odds(const Tree& cases, std::string_view keys) {
    Comparison table(cases);
    const Strings wanted = split_any(keys, " ");
    for (const std::string& key : wanted) table.add_columns({key}, key, &key == wanted.data());
    const bool has_totals = !table.columns_.empty();
    for (const Tree& one : cases.items) {
        for (const Tree& unit : has_totals || wanted.empty() ? std::span<const Tree>{} : one["units"].items)
            table.add_columns({"units", unit.key, wanted.front()},
                              fmt::format("{} {}", unit.key, wanted.front()), false);
        for (const Tree& key : wanted.empty() ? one.items : std::span<const Tree>{})
            table.add_columns({key.key}, key.key, false);
    }
    return table;
}

Comparison Comparison::of_simulations(const Tree& cases) {
    Comparison table(cases);
    for (const Tree& one : cases.items) {
        for (const Tree& side : one["winner"]["p"].items)
            table.add_column({side.key == "none" ? "nobody" : side.key, {"winner", "p", side.key}, true});
    }
    for (const std::string_view key : {"figures_lost", "points"}) {
        for (const Tree& one : cases.items) {
            for (const Tree& side : one["sides"].items) {
                if (key != "points" || side[key]["mean"].number() != 0)
                    table.add_column({fmt::format("{} {}", side.key, key == "points" ? key : "lost"),
                                      {"sides", side.key, std::string(key), "mean"},
                                      false});
            }
        }
    }
    return table;
}

double Comparison::figure(const Tree& one, const Column& column) {
    const Tree& found = below(one, column.path);
    return column.path.back() == "p" ? chance_above_zero(found) : found.number();
}

std::vector<Strings> Comparison::rows() const {
    std::vector<Strings> all{each(cases_.items.front()["values"].items, &Tree::key)};
    for (const Column& column : columns_)
        all.front().push_back(join(column.path, ".") + (column.path.back() == "p" ? ".any" : ""));
    for (const Tree& one : cases_.items) {
        Strings& row = all.emplace_back(each(one["values"].items, &Tree::text));
        for (const Column& column : columns_)
            row.push_back(one.find("forbidden") != nullptr ? "" : Value(figure(one, column)).text());
    }
    return all;
}

Page Comparison::page(int room) const {
    constexpr int bar_width = 16;
    constexpr int gap = 2;
    Grid grid{each(cases_.items.front()["values"].items, &Tree::key)};
    grid.align = std::string(grid.header.size(), 'l');
    for (const Tree& one : cases_.items)
        grid.rows.push_back(
            each<Span>(one["values"].items, [](const Tree& value) { return Span{value.text()}; }));
    const auto width_of = [&](std::size_t column) {
        int widest = width(grid.header[column]);
        for (const Grid::Row& row : grid.rows)
            widest = std::max(widest, column < row.size() ? width(row[column].text) : 0);
        return widest + gap;
    };
    room -= grid.indent + bar_width;
    for (std::size_t column = 0; column < grid.header.size(); ++column) room -= width_of(column);
    double most = 0;
    std::size_t shown = 0;
    for (const Column& column : columns_) {
        constexpr int narrowest = 6;
        room -= std::max(width(column.heading), narrowest) + gap;
        if (room < 0 && shown > 0) break;
        grid.header.push_back(spoken_key(column.heading));
        grid.align += 'r';
        for (std::size_t i = 0; i < cases_.items.size(); ++i) {
            const Tree& one = cases_.items[i];
            const double number = figure(one, column);
            if (shown == 0) most = column.is_chance ? 1 : std::max(most, number);
            if (one.find("forbidden") == nullptr)
                grid.rows[i].push_back(
                    {column.is_chance ? percent(number, one["samples"].integer() + one["runs"].integer())
                                      : fmt::format("{:.2f}", number),
                     shown == 0 ? Tone::strong : Tone::plain});
        }
        ++shown;
    }
    grid.header.push_back(columns_.empty() ? "" : spoken_key(columns_.front().heading));
    for (std::size_t i = 0; i < cases_.items.size(); ++i) {
        const Tree& one = cases_.items[i];
        if (one.find("forbidden") != nullptr)
            grid.rows[i].push_back({one["forbidden"].text(), Tone::dim});
        else if (!columns_.empty())
            grid.rows[i].push_back({bar(figure(one, columns_.front()), most, bar_width)});
    }
    Page page;
    page.add(std::move(grid));
    if (shown < columns_.size())
        page.add(Paragraph{fmt::format("{} would not fit; --csv has them all.",
                                       counted(static_cast<std::int64_t>(columns_.size() - shown), "column")),
                           Tone::dim, 2});
    return page;
}

}  // namespace referee
