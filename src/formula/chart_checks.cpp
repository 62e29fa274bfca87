#include "formula/chart_checks.h"

#include "text/names.h"

namespace referee {
namespace {

void add_word(std::vector<Symbol>& words, Symbol word) {
    if (!contains(words, word)) words.push_back(word);
}

// The row or column that an index of `cell` picks, if that index is a constant.
std::optional<std::size_t> fixed_place(const Expression& cell, std::size_t index, const Headings& headings) {
    const bool fixed = index < cell.parts.size() && cell.parts[index].op == Expression::Op::constant;
    return fixed ? headings.find(cell.parts[index].value) : std::nullopt;
}

}  // namespace

Type either_of(const Type& one, const Type& other) {
    const auto is_numeric = [](const Type& type) {
        return type.is == Type::Is::number || type.is == Type::Is::test;
    };
    if (is_numeric(one) && is_numeric(other))
        return one.is == other.is ? Type{.is = one.is, .count = one.count && other.count} : Type{};
    Type both{
        .is = one.is == other.is ? one.is : Type::Is::anything,
        .written_out = (one.written_out || is_numeric(one)) && (other.written_out || is_numeric(other))};
    const auto is_open = [&](const Type& type) { return !is_numeric(type) && type.words.empty(); };
    if (is_open(one) || is_open(other)) return both;
    both.words = one.words;
    for (const Symbol word : other.words) add_word(both.words, word);
    return both;
}

void check_heading(const Chart& chart, const Headings& headings, std::string_view index, const Type& type,
                   const std::vector<Symbol>& tested) {
    const std::string_view noun = &headings == &chart.rows ? "row" : "column";
    if (headings.size() == 0) bad_input("{0} has no columns; give just its row, as in {0}[ROW]", chart.name);
    if (type.is == Type::Is::number && !headings.has_bands())
        bad_input("{} is a number, but the {}s of {} are words{}", index, noun, chart.name,
                  suggest(index, headings.texts()));
    if (type.count && headings.are_fractions())
        bad_input(
            "{} is a whole number, but the {}s of {} are fractions; write the faces 1 and 2 as '1 to 2'",
            index, noun, chart.name);
    const Strings texts = headings.texts();
    for (const std::string& text : type.is == Type::Is::number ? texts : Strings{}) {
        if (text.find_first_of("0123456789") != std::string::npos && !ChartHeading(text).band)
            bad_input(
                "the {} '{}' of {} is not a band, so no number could read it; write it like 7, 4-5, 9+ or '3 "
                "or less'",
                noun, text, chart.name);
    }
    std::vector<Symbol> lacking = type.words;
    std::erase_if(lacking, [&](Symbol word) { return headings.find(word).has_value(); });
    for (const Symbol word : lacking) {
        for (const std::string& text : texts) {
            if (!contains(type.words, Symbol(text)) && is_typo_of(text, word.view()))
                bad_input("{} has a {} '{}', but none for {}; is it misspelt?", chart.name, noun, text, word);
        }
    }
    // A chart need not have a row for every weapon that the game knows, but should for the user's own words.
    if (lacking.size() < type.words.size() || type.is == Type::Is::anything) {
        std::erase_if(lacking,
                      [&](Symbol word) { return !type.written_out || has_word(tested, word.view()); });
    }
    if (lacking.empty()) return;
    const Symbol word = lacking.front();
    bad_input("{} has no {} '{}'{}{}", chart.name, noun, word,
              same_name(index, word.view()) ? "" : fmt::format(", which {} can be", index),
              suggest(word.view(), headings.texts()));
}

Type type_of_cells(Expression& cell, bool dice_allowed) {
    const Chart& chart = *cell.chart;
    const auto only_row = fixed_place(cell, 0, chart.rows);
    const auto only_column = fixed_place(cell, 1, chart.columns);
    Type type{.written_out = true};
    bool flags = false;
    bool zeros = false;
    bool numbers = false;
    bool shares = true;
    for (std::size_t place = 0; place < chart.cells.size(); ++place) {
        const std::size_t row = place / chart.width();
        const std::size_t column = place % chart.width();
        if (only_row.value_or(row) != row || only_column.value_or(column) != column) continue;
        if (dice_allowed && chart.dice.contains(place)) {
            cell.has_dice = cell.throws_cells = numbers = true;
            shares = false;
            continue;
        }
        const Value& value = chart.cells[place];
        if (value.is_text()) add_word(type.words, value.symbol());
        flags = flags || value.is_flag();
        if (value.is_number()) (value == Value(0) ? zeros : numbers) = true;
        shares = shares && value.number() >= 0 && value.number() <= 1;
        type.share = type.share || (value.is_number() && !value.is_integer());
    }
    type.share = type.share && shares;
    // An empty cell among true and false is as good as false.
    if (flags && !numbers) type.is = Type::Is::test;
    if (!type.words.empty()) type.is = flags || zeros || numbers ? Type::Is::anything : Type::Is::word;
    return type;
}

Type type_of_bands(const Chart& chart) {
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
    Type type{.is = Type::Is::word, .written_out = true};
    for (std::size_t column = 0; column < chart.columns.size(); ++column)
        type.words.push_back(chart.columns[column]);
    return type;
}

}  // namespace referee
