#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "present/page.h"
#include "text/unicode.h"

namespace referee {
namespace {

// The length in bytes of the longest prefix of `text` that fits; at least one character.
std::size_t fitting(std::string_view text, int columns) {
    std::string_view rest = text;
    while (!rest.empty()) {
        std::string_view after = rest;
        take_character(after);
        columns -= width(rest.substr(0, rest.size() - after.size()));
        if (columns < 0 && rest.size() < text.size()) break;
        rest = after;
    }
    return text.size() - rest.size();
}

// Breaks at a double space if it can, since double spaces separate one modifier from the next.
Strings wrap(std::string_view text, int columns) {
    Strings lines;
    for (std::size_t end = fitting(text, columns); end < text.size(); end = fitting(text, columns)) {
        const std::size_t start = std::min(text.find_first_not_of(' '), end);
        std::size_t cut = text.rfind("  ", end);
        if (cut == std::string_view::npos || cut <= start || cut < end / 2) cut = text.rfind(' ', end);
        if (cut == std::string_view::npos || cut <= start) cut = text.find_last_of("-/,.", end - 1) + 1;
        if (cut <= start) cut = end;
        lines.emplace_back(text.substr(0, text.find_last_not_of(' ', cut - 1) + 1));
        text.remove_prefix(std::min(text.find_first_not_of(' ', cut), text.size()));
    }
    if (!text.empty() || lines.empty()) lines.emplace_back(text);
    return lines;
}

std::string spaces(int count) {
    return repeated(" ", count);
}

class TextWriter {
public:
    explicit TextWriter(const Screen& screen) : screen_(screen) {}

    void operator()(const Heading& heading) {
        if (!dense_) blank_line();
        // With no blank lines, capitals show where a section begins.
        const std::string text =
            dense_ && heading.level == 2
                ? join(each(heading.text, [](char c) { return capitalised({&c, 1}); }), "")
                : heading.text;
        (*this)(Paragraph{text, Tone::strong});
        if (dense_ && heading.level > 1) run_in_ = text;
    }

    void operator()(const Break& page) {
        blank_line();
        dense_ = page.sheet == Break::Sheet::dense;
    }

    void operator()(Paragraph paragraph) {
        // On a dense page, a heading's first paragraph runs on from it.
        if (const std::string heading = std::exchange(run_in_, {});
            !heading.empty() && paragraph.tone == Tone::dim) {
            out_.resize(out_.rfind('\n', out_.size() - 2) + 1);
            const Strings lines = wrap(safe(heading + ": " + paragraph.text), screen_.width);
            end_line(painted(safe(heading), Tone::strong) +
                     lines.front().substr(std::min(safe(heading).size(), lines.front().size())));
            if (lines.size() == 1) return;
            paragraph = {join(Strings(lines.begin() + 1, lines.end()), " "), Tone::plain, paragraph.indent};
        }
        std::string margin = safe(paragraph.label);
        const int indent = std::max(paragraph.indent, width(margin));
        for (const std::string& part : split(paragraph.text, '\n')) {
            for (const std::string& line : wrap(safe(part), std::max(screen_.width - indent, narrowest))) {
                end_line(painted(margin, paragraph.tone) + spaces(indent - width(margin)) +
                         painted(line, paragraph.tone));
                margin.clear();
            }
        }
    }

    void operator()(Grid grid) {
        run_in_.clear();
        if (grid.rows.empty()) return;
        if (!grid.header.empty()) {
            Grid::Row& top = *grid.rows.emplace(grid.rows.begin());
            for (const std::string& name : grid.header) top.push_back({name, Tone::dim});
        }
        for (Grid::Row& row : grid.rows) {
            for (Span& cell : row) cell.text = safe(cell.text);
        }
        if (grid.flows) set_side_by_side(grid);
        const Columns columns = fit_columns(grid);
        for (const Grid::Row& row : grid.rows) write_row(row, columns, grid);
    }

    void operator()(const Map& /*map*/) {}

    // A plot as text: a row of numbers for each series, at as many steps as there is room for.
    void operator()(const Plot& plot) {
        constexpr std::size_t most_steps = 12;
        const std::size_t every = (plot.steps.size() + most_steps - 2) / (most_steps - 1);
        Grid grid{
            {""},
            each<Grid::Row>(plot.series, [](const Plot::Series& series) { return Grid::Row{{series.name}}; }),
            2,
            "l"};
        for (std::size_t step = 0; step < plot.steps.size(); ++step) {
            if (step % every != 0 && plot.steps.size() > most_steps + 1 && step + 1 < plot.steps.size())
                continue;
            grid.header.push_back(plot.steps[step]);
            grid.align += 'r';
            for (std::size_t i = 0; i < plot.series.size(); ++i)
                grid.rows[i].push_back({std::to_string(plot.series[i].values[step])});
        }
        (*this)(std::move(grid));
    }

    std::string take() { return std::move(out_); }

private:
    static constexpr int narrowest = 4;

    struct Columns {
        std::vector<int> widths;
        int gap;
    };

    [[nodiscard]] std::string safe(std::string_view text) const {
        return screen_.unicode ? printable(text) : to_ascii(printable(text));
    }

    [[nodiscard]] std::string painted(const std::string& text, Tone tone) const {
        constexpr std::array<std::string_view, 9> codes{"", "1", "2", "32", "33", "31", "36", "35", "34"};
        if (!screen_.colour || tone == Tone::plain || text.empty()) return text;
        return fmt::format("\033[{}m{}\033[0m", codes.at(static_cast<std::size_t>(tone)), text);
    }

    // Rearranges the rows into as many side-by-side columns as fit, reading down each.
    void set_side_by_side(Grid& grid) const {
        constexpr int between = 4;
        const std::size_t cells = grid.rows.front().size();
        for (std::size_t height = 1; height < grid.rows.size(); ++height) {
            std::vector<Grid::Row> rows(height);
            const std::size_t columns = (grid.rows.size() + height - 1) / height;
            std::vector<int> widths(columns * cells);
            for (std::size_t i = 0; i < grid.rows.size(); ++i) {
                for (std::size_t cell = 0; cell < cells; ++cell) {
                    Span span = grid.rows[i][cell];
                    if (cell == 0 && i >= height) span.text.insert(0, spaces(between - 2));
                    int& widest = widths[rows[i % height].size()];
                    widest = std::max(widest, width(span.text) + 2);
                    rows[i % height].push_back(std::move(span));
                }
            }
            if (std::accumulate(widths.begin(), widths.end(), grid.indent - 2) > screen_.width) continue;
            for (Grid::Row& row : rows) row.resize(widths.size());
            grid.align = repeated(grid.align, static_cast<int>(columns));
            grid.rows = std::move(rows);
            return;
        }
    }

    // Gives each column its natural width. If the grid is then too wide, headings wrap first, then a chart's
    // gaps narrow, and last the widest columns wrap.
    [[nodiscard]] Columns fit_columns(const Grid& grid) const {
        std::vector<int> widths;
        std::vector<int> bodies;
        widths.resize(std::ranges::max(grid.rows, {}, &Grid::Row::size).size());
        bodies.resize(widths.size());
        for (const Grid::Row& row : grid.rows) {
            for (std::size_t i = 0; i + (row.size() < widths.size() ? 1 : 0) < row.size(); ++i) {
                widths[i] = std::max(widths[i], width(row[i].text));
                const bool heading = !grid.header.empty() && &row == grid.rows.data();
                for (const std::string& piece :
                     heading ? split_any(row[i].text, "- ") : Strings{row[i].text}) {
                    bodies[i] =
                        std::max(bodies[i], width(piece) + (heading && contains(row[i].text, '-') ? 1 : 0));
                }
            }
        }
        const auto used =
            static_cast<int>(std::ranges::count_if(widths, [](int columns) { return columns > 0; }));
        int gap = 2;
        const auto too_wide = [&] {
            return std::accumulate(widths.begin(), widths.end(), grid.indent + (gap * (used - 1))) >
                   screen_.width;
        };
        if (too_wide()) widths = bodies;
        if (too_wide() && !grid.header.empty()) gap = 1;
        // If text must wrap anyway, narrow gaps would make the columns run together.
        constexpr int few_columns = 5;
        if (too_wide() && used <= few_columns) gap = 2;
        for (int& columns : widths) columns = std::min(columns, screen_.width);
        const std::span wrapped = std::span(widths).subspan(
            grid.whole_ids && widths.size() > 1 && widths[0] < screen_.width / 2 ? 1 : 0);
        while (too_wide() && std::ranges::max(wrapped) > narrowest) --*std::ranges::max_element(wrapped);
        while (too_wide() && std::ranges::max(widths) > narrowest) --*std::ranges::max_element(widths);
        return {widths, gap};
    }

    void write_row(const Grid::Row& row, const Columns& columns, const Grid& grid) {
        auto [widths, gap] = columns;
        if (!row.empty() && row.size() < widths.size()) {
            widths.resize(row.size() - 1);
            const int taken = std::accumulate(widths.begin(), widths.end(),
                                              grid.indent + (gap * static_cast<int>(widths.size())));
            widths.push_back(std::max(screen_.width - taken, narrowest));
        }
        std::vector<Strings> cells;
        std::size_t height = 0;
        for (std::size_t i = 0; i < row.size(); ++i)
            height = std::max(height, cells.emplace_back(wrap(row[i].text, widths[i])).size());
        for (std::size_t line = 0; line < height; ++line) {
            std::string text = spaces(grid.indent);
            for (std::size_t i = 0; i < row.size(); ++i) {
                if (widths[i] == 0) continue;
                const std::string piece = line < cells[i].size() ? cells[i][line] : "";
                const std::string padding = spaces(widths[i] - width(piece));
                const bool right = i < grid.align.size() && grid.align[i] == 'r';
                text +=
                    (right ? padding + painted(piece, row[i].tone) : painted(piece, row[i].tone) + padding) +
                    spaces(gap);
            }
            end_line(text);
        }
    }

    void blank_line() {
        if (!out_.empty() && !out_.ends_with("\n\n")) out_ += '\n';
    }

    void end_line(std::string_view line) {
        out_.append(line.substr(0, line.find_last_not_of(' ') + 1)) += '\n';
    }

    Screen screen_;
    std::string out_;
    bool dense_ = false;
    std::string run_in_;
};

}  // namespace

std::string as_text(const Page& page, const Screen& screen) {
    TextWriter writer(screen);
    for (const auto& block : page.blocks) std::visit(writer, block);
    return writer.take();
}

int lines_of(const Page& page, const Screen& screen) {
    return static_cast<int>(std::ranges::count(as_text(page, screen), '\n'));
}

std::string cut_to(const std::string& text, int columns) {
    constexpr std::string_view dots = "...";
    if (width(text) <= columns) return text;
    return text.substr(0, fitting(text, columns - static_cast<int>(dots.size()))).append(dots);
}

std::string bar(double value, double most, int width) {
    constexpr double too_small_to_see = 0.005;
    if (most <= 0 || value / most < too_small_to_see) return {};
    return repeated("█", std::max(1, static_cast<int>(std::lround(value / most * width))));
}

}  // namespace referee
