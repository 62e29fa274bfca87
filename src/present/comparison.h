#pragma once

#include "present/page.h"
#include "text/tree.h"

namespace referee {

// Every value of every key in one case's odds, a row each, under headings.
std::vector<Strings> distribution_rows(const Tree& odds);

// Drops from one case's odds the chances that a comparison does not show.
void keep_only_compared(Tree& odds);

// Cases side by side, a row each.
class Comparison {
public:
    // Each case has its `values`, and then the result of odds or of a simulation. They must outlive this.
    static Comparison of_odds(const Tree& cases, std::string_view keys);
    static Comparison of_simulations(const Tree& cases);

    // The table, with as many columns as fit in `room`.
    [[nodiscard]] Page page(int room) const;
    [[nodiscard]] std::vector<Strings> rows() const;

private:
    struct Column {
        std::string heading;
        Strings path;  // to the value, within a case
        bool is_chance;
    };

    explicit Comparison(const Tree& cases) : cases_(cases) {}
    void add_columns(const Strings& path, const std::string& name, bool leads);
    void add_column(Column column);
    // A column's value in one case. A path that ends at `p` gives the chance that the number is above 0.
    [[nodiscard]] static double figure(const Tree& one, const Column& column);

    const Tree& cases_;
    std::vector<Column> columns_;  // the first has the bars
};

}  // namespace referee
