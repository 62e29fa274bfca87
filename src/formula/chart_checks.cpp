#include "formula/chart_checks.h"

#include "text/names.h"

namespace referee {
namespace {

void add_word(std::vector<Symbol>& words, Symbol word) {
    if (!contains(words, word)) words.push_back(word);
}

// The only place that an index can pick, if it was written out.
std::optional<std::size_t> fixed_place(const Expression& cell, std::size_t index, const Headings& headings) {
    const bool fixed = index < cell.parts.size() && cell.parts[index].op == Expression::Op::constant;
    return fixed ? headings.find(cell.parts[index].value) : std::nullopt;
}

}  // namespace

Sort either_of(const Sort& one, const Sort& other) {
    const auto is_numeric = [](const Sort& sort) {
        return sort.is == Sort::Is::number || sort.is == Sort::Is::test;
    };
    if (is_numeric(one) && is_numeric(other))
        return one.is == other.is ? Sort{.is = one.is, .count = one.count && other.count} : Sort{};
    Sort both{
        .is = one.is == other.is ? one.is : Sort::Is::anything,
        .written_out = (one.written_out || is_numeric(one)) && (other.written_out || is_numeric(other))};
    const auto is_open = [&](const Sort& sort) { return !is_numeric(sort) && sort.words.empty(); };
    if (is_open(one) || is_open(other)) return both;
    both.words = one.words;
    for (const Symbol word : other.words) add_word(both.words, word);
    return both;
}

void check_heading(const Chart& chart, const Headings& headings, std::string_view index, const Sort& sort,
                   const std::vector<Symbol>& tested) {
    const std::string_view noun = &headings == &chart.rows ? "row" : "column";
    if (headings.size() == 0) bad_input("{0} has no columns; give just its row, as in {0}[ROW]", chart.name);
    if (sort.is == Sort::Is::number && !headings.has_bands())
        bad_input("{} is a number, but the {}s of {} are words{}", index, noun, chart.name,
                  suggest(index, headings.texts()));
    const Strings texts = headings.texts();
    for (const std::string& text : sort.is == Sort::Is::number ? texts : Strings{}) {
        if (text.find_first_of("0123456789") != std::string::npos && !ChartHeading(text).is_band)
            bad_input(
                "the {} '{}' of {} is not a band, so no number could read it; write it like 7, 4-5, 9+ or '3 "
                "or less'",
                noun, text, chart.name);
    }
    std::vector<Symbol> lacking = sort.words;
    std::erase_if(lacking, [&](Symbol word) { return headings.find(word).has_value(); });
    for (const Symbol word : lacking) {
        for (const std::string& text : texts) {
            if (!contains(sort.words, Symbol(text)) && is_slip_for(text, word.view()))
                bad_input("{} has a {} '{}', but none for {}; is it misspelt?", chart.name, noun, text, word);
        }
    }
    // A chart need not have a row for every weapon that the game knows, but should for the user's own words.
    if (lacking.size() < sort.words.size() || sort.is == Sort::Is::anything) {
        std::erase_if(lacking,
                      [&](Symbol word) { return !sort.written_out || has_word(tested, word.view()); });
    }
    if (lacking.empty()) return;
    const Symbol word = lacking.front();
    bad_input("{} has no {} '{}'{}{}", chart.name, noun, word,
              same_name(index, word.view()) ? "" : fmt::format(", which {} can be", index),
              suggest(word.view(), headings.texts()));
}

Sort sort_of_cells(const Expression& cell) {
    const Chart& chart = *cell.chart;
    const auto only_row = fixed_place(cell, 0, chart.rows);
    const auto only_column = fixed_place(cell, 1, chart.columns);
    Sort sort{.written_out = true};
    bool flags = false;
    bool zeros = false;
    bool numbers = false;
    bool shares = true;
    for (std::size_t place = 0; place < chart.cells.size(); ++place) {
        const std::size_t row = place / chart.width();
        const std::size_t column = place % chart.width();
        if (only_row.value_or(row) != row || only_column.value_or(column) != column) continue;
        const Value& value = chart.cells[place];
        if (value.is_text()) add_word(sort.words, value.symbol());
        flags = flags || value.is_flag();
        if (value.is_number()) (value == Value(0) ? zeros : numbers) = true;
        shares = shares && value.number() >= 0 && value.number() <= 1;
        sort.share = sort.share || (value.is_number() && !value.is_integer());
    }
    sort.share = sort.share && shares;
    // An empty cell among true and false is as good as false.
    if (flags && !numbers) sort.is = Sort::Is::test;
    if (!sort.words.empty()) sort.is = flags || zeros || numbers ? Sort::Is::anything : Sort::Is::word;
    return sort;
}

Sort sort_of_bands(const Chart& chart) {
    if (chart.columns.size() == 0) bad_input("band needs a chart with columns, and {} has none", chart.name);
    if (const Value* word = find_by(chart.cells, false, &Value::is_number))
        bad_input("band needs a chart of numbers, and {} has '{}' in it", chart.name, word->text());
    for (std::size_t row = 0; row < chart.rows.size(); ++row) {
        double furthest = 0;
        for (std::size_t column = 0; column < chart.width(); ++column) {
            const double reach = chart.at(row, column).number();
            if (reach != 0 && reach < std::exchange(furthest, reach))
                bad_input("band needs each row to rise from left to right, and in {} that of {} does not",
                          chart.name, chart.rows[row]);
        }
    }
    Sort sort{.is = Sort::Is::word, .written_out = true};
    for (std::size_t column = 0; column < chart.columns.size(); ++column)
        sort.words.push_back(chart.columns[column]);
    return sort;
}

}  // namespace referee
