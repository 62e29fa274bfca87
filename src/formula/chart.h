#pragma once

#include <optional>
#include <vector>

#include "base/error.h"
#include "base/strings.h"
#include "base/value.h"
#include "tables/chart_heading.h"

namespace referee {

// The rows of a chart, or its columns.
class Headings {
public:
    // Fails if the heading repeats or overlaps an earlier heading.
    void add(const ChartHeading& heading);
    [[nodiscard]] std::size_t size() const { return all_.size(); }
    [[nodiscard]] Symbol operator[](std::size_t place) const { return all_[place].text; }
    [[nodiscard]] Strings texts() const;
    [[nodiscard]] bool has_bands() const { return !rising_.empty(); }
    // A number between two bands reads the higher, and one past either end reads that end.
    [[nodiscard]] std::optional<std::size_t> find(const Value& value) const;

private:
    std::vector<ChartHeading> all_;
    std::vector<std::size_t> rising_;  // the indexes of the bands, in rising order
};

// A user's own chart.
class Chart {
public:
    Symbol name;
    Headings rows;
    Headings columns;          // none for a chart with one cell a row
    std::vector<Value> cells;  // a row at a time

    [[nodiscard]] std::size_t width() const { return std::max<std::size_t>(columns.size(), 1); }
    [[nodiscard]] const Value& at(std::size_t row, std::size_t column) const {
        return cells[(row * width()) + column];
    }
};

}  // namespace referee
