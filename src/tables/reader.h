#pragma once

#include <map>
#include <set>

#include "base/limits.h"
#include "base/strings.h"
#include "dice/band.h"
#include "tables/cell.h"
#include "tables/chart_heading.h"
#include "text/distance.h"
#include "text/numbers.h"

namespace referee {

// A ruleset turns its tables into typed charts through `TableReader` and `Section`. Reading is also the
// validation: a bad value becomes a problem at its file and line, and whatever no chart asked for is an
// unknown key.
class TableReader {
public:
    // Only a user's values can bring an unknown key, so without them there is no need to note what is read.
    TableReader(const Node& root, Problems& problems, bool has_users_values)
        : root_(root), problems_(problems), noting_(has_users_values) {}
    void report_unknown_keys() const {
        if (noting_) report_unknown_below(root_);
    }

private:
    friend class Section;
    void report_unknown_below(const Node& parent) const;
    void note_opened(const Node* node) {
        if (noting_) opened_.insert(node);
    }
    void note_value_read(const Node* node) {
        if (noting_) values_read_.insert(node);
    }

    const Node& root_;
    Problems& problems_;
    bool noting_;
    std::set<const Node*> opened_;
    std::set<const Node*> values_read_;
    std::multimap<const Node*, std::string> absent_;  // asked for but not there: what a misspelt key may mean
};

// `count` dice of one kind, written "2d6".
struct Dice {
    int count = 0;
    Die die{};
};

inline constexpr Bounds any_amount{-limits::number, limits::number};
inline constexpr Bounds not_negative{0, limits::number};
inline constexpr Bounds positive{1, limits::number};

// Some of a user's text, such as a formula, and where it starts.
struct Written {
    std::string text;
    Place start;
};

// A place in the tables. It may be absent: reading it then is a problem, unless it is `optional()`.
class Section {
public:
    explicit Section(TableReader& reader) : Section(reader, &reader.root_, nullptr, {}) {}

    [[nodiscard]] Section operator[](std::string_view name) const;
    [[nodiscard]] Section optional() const;
    [[nodiscard]] std::vector<Section> rows() const;
    [[nodiscard]] bool exists() const { return node_ != nullptr; }
    [[nodiscard]] bool users_own() const { return exists() && node_->source == Source::user; }
    [[nodiscard]] Symbol name() const { return Symbol(name_); }
    void problem(std::string_view message) const;
    // Runs one check, and notes its error at that place. Returns whether it passed.
    bool attempt(Place place, FunctionRef<void()> check) const {
        return reader_->problems_.attempt(place, check);
    }
    // Marks the whole section as read, so that after a problem with it nothing inside is an unknown key too.
    void pass_over() const;
    [[nodiscard]] Problems& problems() const { return reader_->problems_; }
    [[nodiscard]] Place place() const { return (exists() ? node_ : parent_)->place; }
    [[nodiscard]] Symbol about() const { return exists() ? node_->about : Symbol{}; }
    [[nodiscard]] bool has_value() const { return exists() && !node_->value.is_none(); }
    // Whether to go on: false, with a problem, if the user added a bare value where a row of `cells` belongs.
    [[nodiscard]] bool is_row(std::string_view cells) const;
    // Whether the user added this row under a name close to a shipped row's.
    [[nodiscard]] bool looks_misspelt() const { return exists() && !near_miss(*node_).empty(); }

    [[nodiscard]] Cell<Value> value() const;
    // The value's text, or the text of each item of a list, as it was written.
    [[nodiscard]] std::vector<Written> texts() const;
    [[nodiscard]] Cell<int> number(Bounds bounds = any_amount) const;
    [[nodiscard]] Cell<std::vector<int>> numbers(Bounds bounds) const;
    [[nodiscard]] Cell<double> decimal() const;
    [[nodiscard]] Cell<std::vector<double>> decimals() const;
    [[nodiscard]] Cell<Inches> inches() const;
    [[nodiscard]] Cell<std::vector<Inches>> distances() const;
    [[nodiscard]] Cell<bool> flag() const;
    [[nodiscard]] Cell<Die> die() const;
    [[nodiscard]] Cell<Dice> dice() const;
    // A number that a throw of `dice` can show, or one past either end for never or always.
    [[nodiscard]] Cell<int> needed_on(const Dice& dice) const;
    // Nothing for "none", which takes a row out of its chart.
    [[nodiscard]] Cell<std::optional<Band>> band() const;
    [[nodiscard]] Cell<std::vector<Band>> bands() const;
    // A chart's `between`, which is optional.
    [[nodiscard]] Between between() const;
    // The words are folded. With `choices`, each word must be one of the choices.
    [[nodiscard]] Cell<std::vector<Symbol>> words(const Strings& choices = {}) const;
    [[nodiscard]] Cell<Symbol> word(const Strings& choices) const;

private:
    Section(TableReader& reader, const Node* node, const Node* parent, std::string name)
        : reader_(&reader), node_(node), parent_(parent), name_(std::move(name)) {}
    template <class Convert>
    auto read(Convert convert) const -> Cell<decltype(convert(Value{}))>;
    template <class Convert>
    auto read_each(Convert convert) const -> Cell<std::vector<decltype(convert(Value{}))>>;
    [[nodiscard]] std::string near_miss(const Node& added) const;

    TableReader* reader_;
    const Node* node_;
    const Node* parent_;
    std::string name_;
    bool optional_ = false;
};

// Which row of a chart a roll reads.
class BandChart {
public:
    BandChart() = default;
    // One band for each row, in order. Gaps and overlaps become problems of `chart`.
    BandChart(const Section& chart, const std::vector<Section>& rows);
    // The index, in the constructor's `rows`, of the row that `roll` reads.
    [[nodiscard]] std::size_t row_for(int roll) const;

private:
    std::vector<Cell<std::optional<Band>>> cells_;
    std::vector<Band> bands_;
    std::vector<std::size_t> rows_;
};

}  // namespace referee
