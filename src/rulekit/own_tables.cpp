#include "rulekit/own_tables.h"

#include "formula/expression.h"

namespace referee {
namespace {

void read_choices(const Section& section, FieldSpec& spec) {
    spec.type = FieldType::choice;
    const Cell<std::vector<Symbol>> words = section.words();
    for (const Symbol word : words.peek()) {
        if (contains(spec.choices, word)) section.problem(fmt::format("{} is given twice; keep one", word));
        if (word.view().find_first_of(",+=") != std::string_view::npos || read_decimal(word.view()) ||
            word.view().starts_with('-'))
            section.problem(
                fmt::format("'{}' cannot be typed as a word; for a number, write value = 0", word));
        spec.choices.push_back(word);
    }
    if (!spec.choices.empty()) spec.usual = spec.choices.front();
}

void read_amount(const Section& section, FieldSpec& spec) {
    const auto end = [&](std::string_view name, std::int64_t otherwise) {
        const Cell<int> cell = section[name].optional().number(any_tally);
        return cell.given() ? cell.peek() : otherwise;
    };
    spec.type = FieldType::amount;
    spec.bounds = {end("least", any_tally.least), end("most", any_tally.most)};
    if (spec.usual.number() < static_cast<double>(spec.bounds.least) ||
        spec.usual.number() > static_cast<double>(spec.bounds.most))
        section.problem("its value must lie between its least and its most");
}

FieldSpec read_field(const Section& section) {
    static const Symbol unexplained{"a field of your own"};
    FieldSpec spec{.name = section.name().view(),
                   .about = (section.about().empty() ? unexplained : section.about()).view(),
                   .type = FieldType::flag,
                   .saved = Saved::always};
    spec.lasts_a_turn = section["lasts"].optional().word({"turn", "battle"}).peek().view() == "turn";
    const Value value = section.has_value() ? section.value().peek() : Value{};
    if (section["values"].exists()) {
        read_choices(section["values"], spec);
        if (!value.is_none())
            section.problem("give values or a value, not both; the first of the values is the default");
    } else if (value.is_flag() || value.is_number()) {
        spec.usual = value;
        if (value.is_number()) read_amount(section, spec);
    } else {
        section.problem(
            R"(a field is a choice of words, a number, or true or false: { values = ["fresh", "tired"] }, { value = 0 } or { value = false })");
    }
    return spec;
}

Chart read_chart(const Section& section) {
    Chart chart;
    chart.name = section.name();
    chart.place = section.place();
    chart.rows.between = chart.columns.between = section.between();
    const Section columns = section["columns"].optional();
    for (const std::string& heading : with_top_face(each(columns.texts(), &Written::text)))
        columns.attempt(columns.place(), [&] { chart.columns.add(ChartHeading(heading)); });
    const std::size_t width = std::max<std::size_t>(columns.texts().size(), 1);
    std::vector<Section> rows = section.rows();
    std::erase_if(rows, [&](const Section& row) {
        return row.name() == columns.name() ||
               (row.name().view() == between_key && chart.rows.between != Between::unsaid);
    });
    if (std::cmp_greater(width * rows.size(), limits::chart_cells))
        throw LimitError(section.place().mark(
            fmt::format("the chart {} is beyond the limit of {} cells", chart.name, limits::chart_cells)));
    const Strings headings = with_top_face(each(rows, [](const Section& row) { return row.name().str(); }));
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Section& row = rows[i];
        std::vector<Value> cells = row.value().peek().items();
        if (cells.size() != width) {
            row.problem(columns.exists()
                            ? fmt::format("it has {}, but the chart has {}",
                                          counted(std::ssize(cells), "cell"),
                                          counted(static_cast<std::int64_t>(width), "column"))
                            : R"(a row of several cells needs the chart to have columns = ["...", "..."])");
        }
        cells.resize(chart.width(), 0);
        if (row.attempt(row.place(), [&] { chart.rows.add(ChartHeading::of_key(headings[i])); }))
            chart.cells.insert(chart.cells.end(), cells.begin(), cells.end());
    }
    chart.find_dice();
    if (chart.rows.size() == 0) section.problem(R"(a chart needs at least one row, or file = "NAME.csv")");
    return chart;
}

}  // namespace

const Kind& read_own_fields(const Section& fields, const Kind& built_in) {
    std::vector<FieldSpec> own;
    for (const Section& section : fields.rows()) {
        FieldSpec spec = read_field(section);
        const bool named_well = section.attempt(section.place(), [&] {
            check_formula_name(spec.name);
            const FieldSpec* namesake = find_by(built_in.fields(), spec.name, &FieldSpec::folded);
            const bool is_taken = namesake != nullptr && !namesake->bookkeeping() && !namesake->gives_way;
            if (is_taken || spec.name == "removed" || spec.name == "id" || spec.name == "count")
                bad_input("units have a field called {} already; choose another name", spec.name);
        });
        if (named_well && spec.users_own()) own.push_back(std::move(spec));
    }
    return built_in.with(own);
}

std::vector<Chart> read_own_charts(const Section& charts) {
    std::vector<Chart> all;
    for (const Section& section : charts.rows()) {
        section.attempt(section.place(), [&] { check_formula_name(section.name().view()); });
        all.push_back(read_chart(section));
    }
    return all;
}

}  // namespace referee
