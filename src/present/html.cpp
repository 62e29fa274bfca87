#include <fmt/format.h>

#include <array>

#include "present/page.h"
#include "text/unicode.h"

namespace referee {
namespace {

constexpr std::string_view style_sheet = R"(
@page { margin: 11mm }
body { font: 10pt/1.3 system-ui, sans-serif; color: #111; background: #fff; max-width: 195mm; margin: 0 auto }
@media screen { body { padding: 8mm } }
h1 { font-size: 1.6em; margin: 0 0 .3em; column-span: all }
h2 { font-size: 1.15em; margin: .9em 0 .2em; border-bottom: 1px solid #444; break-after: avoid }
h3 { font-size: 1em; margin: .5em 0 .1em; break-after: avoid }
p { margin: .15em 0; white-space: pre-line; overflow-wrap: anywhere }
p.hung { padding-left: 3em; text-indent: -3em }
p.hung > span { display: inline-block; width: 3em; text-indent: 0; color: #555 }
p.inset { padding-left: 3em }
table { border-collapse: collapse; margin: .2em 0; width: 100% }
th, td { text-align: left; vertical-align: top; padding: .1em .6em .1em 0; border-bottom: 1px solid #ddd }
td { white-space: pre-wrap; overflow-wrap: break-word }
th { font-weight: 600; color: #444; vertical-align: bottom }
tr { break-inside: avoid }
.r { text-align: right } td.short { white-space: pre }
.strong { font-weight: 600 } .dim { color: #555 } .good { color: #161 } .warn { color: #850 } .bad { color: #a11 }
main + main { break-before: page; margin-top: 2em }
main.compact { font-size: 9pt; line-height: 1.15 }
main.compact td { padding-top: 0; padding-bottom: 0 }
main.dense { font-size: 8.4pt; line-height: 1.22; columns: 2; column-gap: 6mm }
main.dense section { break-inside: avoid }
main.dense section:has(.wide) { column-span: all }
main.dense th, main.dense td { padding: 0 .3em }
main.dense h2 { background: #222; color: #fff; padding: .1em .3em; margin-top: .6em; print-color-adjust: exact }
main.dense p.dim { color: #111 }
main.dense p.plain { margin-left: 1.4em; display: list-item }
main.dense td:not(:first-child), main.dense th:not(:first-child) { text-align: center }
main.dense tbody tr:nth-child(odd) { background: #eee; print-color-adjust: exact }
main.dense table.flows td:last-child { width: 4em }
svg { width: 100%; break-inside: avoid } svg text { font-size: 11px }
)";

// Sized so that 80 by 24 characters fill the window.
constexpr std::string_view wall_head = R"(<meta http-equiv="refresh" content="1">
<style>
body { font-size: min(2.3vw, 3.3vh); line-height: 1.2; max-width: none; padding: 1vh 2vw; color: #eee; background: #111 }
p { margin: 0; min-height: .6em } p.hung > span, .dim { color: #aaa }
td { border: 0; padding: 0 .5em 0 0; white-space: pre }
.good { color: #7e7 } .warn { color: #fd6 } .bad { color: #f88 } .first { color: #7df } .second { color: #f9f } .other { color: #9af }
</style>
)";

std::string escaped(std::string_view text) {
    std::string html;
    for (const char c : join(each(split(text, '\n'), printable), "\n")) {
        const bool markup = std::string_view("&<>\"'").find(c) != std::string_view::npos;
        html += markup ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
    }
    return html;
}

std::string_view class_of(Tone tone) {
    constexpr std::array<std::string_view, 9> classes{"plain", "strong", "dim",    "good", "warn",
                                                      "bad",   "first",  "second", "other"};
    return classes.at(static_cast<std::size_t>(tone));
}

class HtmlWriter {
public:
    void operator()(const Heading& heading) {
        open_main();
        // The title stands outside the sections, so that it can span their columns.
        out_ += fmt::format("</section>{0}<h{1}>{2}</h{1}>{3}\n", heading.level > 1 ? "<section>" : "",
                            heading.level, escaped(heading.text), heading.level > 1 ? "" : "<section>");
    }

    void operator()(const Break& page) {
        close_main();
        open_main(page.sheet);
    }

    void operator()(const Paragraph& paragraph) {
        open_main();
        const std::string label =
            paragraph.label.empty() ? "" : fmt::format("<span>{}</span>", escaped(paragraph.label));
        const std::string_view inset = paragraph.indent > 2 ? " inset" : "";
        out_ += fmt::format("<p class=\"{}{}\">{}{}</p>\n", class_of(paragraph.tone),
                            label.empty() ? inset : " hung", label, escaped(paragraph.text));
    }

    void operator()(const Grid& grid) {
        open_main();
        const auto side = [&](std::size_t i) {
            return i < grid.align.size() && grid.align[i] == 'r' ? " r" : "";
        };
        constexpr std::size_t most_in_half_a_page = 7;
        out_ +=
            fmt::format("<table{}><thead><tr>", grid.flows ? " class=\"flows\""
                                                : grid.header.size() > most_in_half_a_page ? " class=\"wide\""
                                                                                           : "");
        for (std::size_t i = 0; i < grid.header.size(); ++i)
            out_ += fmt::format("<th class=\"{}\">{}</th>", side(i), escaped(grid.header[i]));
        out_ += "</tr></thead>\n";
        for (const Grid::Row& row : grid.rows) {
            out_ += "<tr>";
            for (std::size_t i = 0; i < row.size(); ++i) {
                constexpr int longest_unbroken = 16;
                out_ +=
                    fmt::format("<td class=\"{}{}{}\">{}</td>", class_of(row[i].tone), side(i),
                                width(row[i].text) <= longest_unbroken ? " short" : "", escaped(row[i].text));
            }
            out_ += "</tr>\n";
        }
        out_ += "</table>\n";
    }

    static constexpr std::array<std::string_view, 4> inks{"#0b5394", "#b45309", "#38761d", "#741b47"};

    void operator()(const Map& map) {
        constexpr double width = 690;
        const auto [left, low, right, high] = map.corners;
        const double scale = width / std::max({right - left, high - low, 1.0});
        const double depth = (high - low) * scale;
        const auto x = [&, left = left](double inches) { return (inches - left) * scale; };
        const auto y = [&, high = high](double inches) { return (high - inches) * scale; };
        open_main();
        out_ += fmt::format(
            R"(<svg viewBox="0 0 {} {:.0f}" role="img" aria-label="The places, the paths taken, and where men fell">)",
            width, depth + 24);
        out_ += fmt::format(R"(<rect width="{:.0f}" height="{:.0f}" fill="none" stroke="#888"/>)", x(right),
                            depth);
        for (const Map::Circle& place : map.places)
            out_ += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="#8883"/>)", x(place.x),
                                y(place.y), place.radius * scale);
        for (const auto& [side, ends] : map.moves)
            out_ += fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" opacity=".25"/>)",
                                x(ends[0]), y(ends[1]), x(ends[2]), y(ends[3]), inks.at(side % inks.size()));
        for (const auto& [side, ends] : map.falls)
            out_ += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="2.5" fill="{}" opacity=".5"/>)",
                                x(ends[0]), y(ends[1]), inks.at(side % inks.size()));
        for (const Map::Circle& place : map.places)
            out_ += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="middle">{}</text>)", x(place.x),
                                y(place.y + place.radius) - 3, escaped(place.label));
        for (std::size_t side = 0; side < map.sides.size(); ++side)
            out_ += fmt::format(R"(<text x="{}" y="{:.0f}" fill="{}">● {}</text>)", side * 150, depth + 16,
                                inks.at(side % inks.size()), escaped(map.sides[side]));
        out_ += "</svg>\n";
    }

    // Lines differ in dash as well as colour, for black-and-white printers.
    void operator()(const Plot& plot) {
        constexpr std::array<std::string_view, 4> dashes{"none", "7 3", "2 3", "9 3 2 3"};
        constexpr double left = 30;
        constexpr double span = 620;
        constexpr double floor = 170;
        constexpr double rise = 150;
        constexpr std::size_t most_labels = 12;
        int most = 1;
        for (const Plot::Series& series : plot.series) most = std::max(most, std::ranges::max(series.values));
        const auto x = [&](std::size_t step) {
            return left + (span * static_cast<double>(step) /
                           static_cast<double>(std::max<std::size_t>(plot.steps.size() - 1, 1)));
        };
        const auto y = [&](int value) { return floor - (rise * value / most); };
        const std::size_t every = (plot.steps.size() + most_labels - 1) / most_labels;
        open_main();
        out_ += fmt::format(
            R"(<svg viewBox="0 0 690 {}" role="img" aria-label="Figures of each side, turn by turn">)",
            200 + (16 * plot.series.size()));
        out_ += fmt::format(R"(<path d="M{} {}h{}" stroke="#888"/><text x="12" y="{}">0</text>)", left, floor,
                            span, floor + 4);
        for (std::size_t step = 0; step < plot.steps.size(); step += every) {
            out_ += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", x(step),
                                floor + 16, escaped(plot.steps[step]));
        }
        for (std::size_t i = 0; i < plot.series.size(); ++i) {
            const Plot::Series& series = plot.series[i];
            const std::string_view ink = inks.at(i % inks.size());
            const std::string stroke =
                fmt::format(R"(fill="none" stroke="{}" stroke-width="2" stroke-dasharray="{}")", ink,
                            dashes.at(i % dashes.size()));
            std::string points;
            for (std::size_t step = 0; step < plot.steps.size(); ++step) {
                const int value = series.values[step];
                points += fmt::format("{:.1f},{:.1f} ", x(step), y(value));
                if (step % every == 0)
                    out_ +=
                        fmt::format(R"(<text x="{:.1f}" y="{:.1f}" fill="{}" text-anchor="middle">{}</text>)",
                                    x(step), y(value) - 5, ink, value);
            }
            const std::size_t key = 204 + (16 * i);
            out_ += fmt::format(
                R"(<polyline points="{0}" {1}/><path d="M{2} {3}h30" {1}/><text x="{4}" y="{5}">{6}</text>)",
                points, stroke, left, key, left + 38, key + 4, escaped(series.name));
        }
        out_ += "</svg>\n";
    }

    std::string take() {
        close_main();
        return std::move(out_);
    }

private:
    void open_main(Break::Sheet sheet = Break::Sheet::plain) {
        constexpr std::array<std::string_view, 4> classes{"plain", "compact", "dense", "wall"};
        if (!std::exchange(open_, true))
            out_ +=
                fmt::format("<main class=\"{}\"><section>\n", classes.at(static_cast<std::size_t>(sheet)));
    }
    void close_main() {
        if (std::exchange(open_, false)) out_ += "</section></main>\n";
    }

    std::string out_;
    bool open_ = false;
};

}  // namespace

std::string as_html(const Page& page) {
    HtmlWriter writer;
    for (const auto& block : page.blocks) std::visit(writer, block);
    const Break* first = page.blocks.empty() ? nullptr : std::get_if<Break>(&page.blocks.front());
    return fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>{}</title>\n<style>{}</style>{}</head>\n<body>\n{}</body></html>\n",
        escaped(page.title), style_sheet,
        first != nullptr && first->sheet == Break::Sheet::wall ? wall_head : "", writer.take());
}

}  // namespace referee
