#pragma once

#include "text/csv.h"
#include "text/shown_numbers.h"

namespace referee {

// The table in a CSV file, whether a chart or a roster. It leaves out titles, remarks, repeated headings, and
// empty rows and columns.
class Sheet {
public:
    struct Cell {
        std::string text;
        Place place;
        bool guarded = false;  // it had an apostrophe in front, so no spreadsheet has changed it

        // Fails if the cell holds a spreadsheet's error, such as #DIV/0!.
        void check_not_an_error() const;
        [[nodiscard]] bool is_date() const { return !guarded && looks_like_date(text); }
        [[nodiscard]] bool is_total() const;
    };
    using Row = std::vector<Cell>;  // a cell for each heading

    // `known` are headings that the reader looks for. A row with two of them is the row of headings, and
    // their columns are never remarks.
    Sheet(const CsvFile& csv, const Strings& known, Problems& problems);

    Symbol file;
    Row headings;
    std::vector<Row> rows;
    DecimalMark mark = DecimalMark::unknown;
};

// A heading as it is compared. It may have been folded over two lines.
std::string heading_key(std::string_view heading);

}  // namespace referee
