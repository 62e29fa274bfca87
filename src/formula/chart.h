#pragma once

#include <optional>
#include <vector>

#include <map>
#include <memory>
#include "base/error.h"
#include "base/strings.h"
#include "base/value.h"
#include "tables/chart_heading.h"

namespace referee {

class DiceFormula;

// The rows of a chart, or its columns.
class Headings {
public:
    // Fails if the heading repeats or overlaps an earlier heading.
    void add(const ChartHeading& heading);
    [[nodiscard]] std::size_t size() const { return all_.size(); }
    [[nodiscard]] Symbol operator[](std::size_t place) const { return all_[place].text; }
    [[nodiscard]] Strings texts() const;
    [[nodiscard]] bool has_bands() const { return !rising_.empty(); }
    // A number past either end reads that end. Nothing for an unknown word, or for a number in one of `gaps`.
    [[nodiscard]] std::optional<std::size_t> find(const Value& value) const;
    // The heading that is `by` further on, stopping at the ends.
    [[nodiscard]] std::size_t shifted(std::size_t place, std::int64_t by) const;
    [[nodiscard]] bool are_fractions() const { return has_ratios_ && rising_.back().band.most < 1; }
    [[nodiscard]] bool holds(double number) const;
    // Each pair of bands, as "1 and 6", that has a whole number between them, where `between` is unsaid.
    [[nodiscard]] Strings gaps() const;

    Between between = Between::unsaid;

private:
    struct Placed {
        NumberRange band;
        std::size_t place;
    };

    [[nodiscard]] std::vector<Placed>::const_iterator first_reaching(double number) const;
    [[nodiscard]] bool is_gap(const NumberRange& lower, const NumberRange& upper) const;

    std::vector<ChartHeading> all_;
    std::vector<Placed> rising_;
    bool has_ratios_ = false;
};

// A user's own chart.
class Chart {
public:
    Symbol name;
    Place place;
    Headings rows;
    Headings columns;          // none for a chart with one cell a row
    std::vector<Value> cells;  // a row at a time

    // The cells that are dice, by their places in `cells`.
    std::map<std::size_t, std::shared_ptr<const DiceFormula>> dice;

    // Fills in `dice`.
    void find_dice();
    // How to settle a gap.
    [[nodiscard]] std::string gap_advice() const;
    [[nodiscard]] std::size_t width() const { return std::max<std::size_t>(columns.size(), 1); }
    [[nodiscard]] const Value& at(std::size_t row, std::size_t column) const {
        return cells[(row * width()) + column];
    }
};

}  // namespace referee
