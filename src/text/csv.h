#pragma once

#include "base/error.h"
#include "base/strings.h"
#include "text/files.h"

namespace referee {

// The rows of a CSV file that are not empty.
struct CsvFile {
    struct Row {
        int number;     // as the spreadsheet counts
        Strings cells;  // trimmed, up to the last that is not empty
    };

    Symbol name;
    char separator = ',';
    std::vector<Row> rows{};
};

// With commas, semicolons or tabs, or with the separator that a first line of "sep=" names.
CsvFile read_csv(const Disk& disk, const std::string& path);
// Reads a file that another file names. The name must end in .csv, .tsv or .txt, so that a stranger's file
// cannot make us read any other kind of file.
CsvFile read_csv(const Origin& origin, const std::string& named);

// Whether a cell looks like a date or a time, which is what a spreadsheet makes of 2-6, 4/6/8 or 3:2.
bool looks_like_date(std::string_view cell);

// Text that a spreadsheet would take for a formula or a date gets a guard: an apostrophe in front.
std::string to_csv(const std::vector<Strings>& rows);
bool has_guard(std::string_view cell);

}  // namespace referee
