#pragma once

#include "tables/tables.h"
#include "text/csv.h"

// Charts as a spreadsheet holds them, with headings in the first row and the first column.
namespace referee {

// Text as the value that it spells. A number may have commas between its thousands.
Value spelled_value(std::string_view text);

// One row of a user's own chart, at `path`. An empty cell, or a dash, is 0.
Override chart_row(const std::string& path, std::string_view heading, const std::vector<Value>& cells,
                   Place place);

// Each function returns the overrides that replace the chart at `path` with a sheet.
Overrides own_chart_from(const CsvFile& csv, const std::string& path, Problems& problems);
Overrides built_in_chart(const CsvFile& csv, const std::string& path, Problems& problems);

// A chart as rows, headings first, in the form that the functions above read. Fails if it is not a chart.
std::vector<Strings> chart_as_rows(const Node& chart);

}  // namespace referee
