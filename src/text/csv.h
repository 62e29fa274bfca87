#pragma once

#include "base/error.h"
#include "base/strings.h"
#include "text/files.h"

namespace referee {

// A table from a spreadsheet, without any title above it, or its empty rows and columns.
struct Sheet {
    struct Row {
        int number;     // as the spreadsheet counts
        Strings cells;  // trimmed, and one for each heading
    };

    Symbol file;
    Row headings;
    std::vector<Row> rows;
    std::vector<int> column_numbers;

    [[nodiscard]] Place place(const Row& row, std::size_t column) const {
        return {file, row.number, column_numbers[column]};
    }
};

// CSV with commas, semicolons or tabs.
Sheet read_sheet(const Disk& disk, const std::string& path);
// Reads a sheet that another file names. The name must end in .csv, .tsv or .txt, so that a stranger's file
// cannot make us read any other kind of file.
Sheet read_sheet(const Origin& origin, const std::string& named);

// Whether a cell looks like a date, which is what a spreadsheet turns a band such as 2-6 into.
bool looks_like_date(std::string_view cell);

// Text that a spreadsheet would take for a formula gets an apostrophe in front, which read_sheet takes off.
std::string to_csv(const std::vector<Strings>& rows);

}  // namespace referee
