#pragma once

#include <cstdint>
#include <deque>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include <array>
#include "base/source.h"
#include "base/strings.h"

// What a command shows, apart from how. Everything reaches a terminal or a browser through one of the two
// renderers below, and they alone escape text, so no page can forget to. A page is made from a ruling, a view
// or the tables, and changes none of them.
namespace referee {

enum class Tone : std::uint8_t { plain, strong, dim, good, warn, bad, first_side, second_side, other_side };

struct Span {
    std::string text{};
    Tone tone = Tone::plain;
};

struct Heading {
    std::string text;
    int level = 2;
};

struct Paragraph {
    std::string text;
    Tone tone = Tone::plain;
    int indent = 0;
    std::string label{};  // hangs in the indent of the first line
};

struct Grid {
    using Row = std::vector<Span>;
    Strings header{};
    std::vector<Row> rows{};  // the last cell of a short row runs on to the right
    int indent = 2;
    std::string align{};     // 'r' for each right-aligned column
    bool whole_ids = false;  // the first column holds ids to type, so it wraps last
    bool flows = false;      // its rows are short, and stand side by side where there is room
};

// Lines on one scale, with a value at each step.
struct Plot {
    struct Series {
        std::string name;
        std::vector<int> values;
    };
    Strings steps;
    std::vector<Series> series;
};

// A table from above, in inches. Only HTML shows it.
struct Map {
    struct Circle {
        double x;
        double y;
        double radius;
        std::string label;
    };
    // From one point to another, or a dot if they are the same.
    struct Stroke {
        std::size_t side;
        std::array<double, 4> ends;
    };
    std::array<double, 4> corners{};
    Strings sides{};
    std::vector<Circle> places{};
    std::vector<Stroke> moves{};
    std::vector<Stroke> falls{};
};

// In print: a new page. As text: a blank line.
struct Break {
    enum class Sheet : std::uint8_t {
        plain,
        compact,  // in small type
        dense,    // compact, with sections in columns; as text, with no more blank lines
        wall,     // one screen, to be read across a room; it loads itself again each second
    };
    Sheet sheet = Sheet::plain;
};

struct Page {
    std::string title{};
    std::deque<std::variant<Heading, Paragraph, Grid, Plot, Map, Break>>
        blocks{};               // a log may have very many
    std::set<Source> marked{};  // the sources whose marks it shows, for its legend

    template <class Block>
    void add(Block block) {
        blocks.emplace_back(std::move(block));
    }
    void append(Page other) {
        std::ranges::move(other.blocks, std::back_inserter(blocks));
        marked.merge(other.marked);
    }
    std::string mark(Source source) {
        marked.insert(source);
        return std::string(mark_of(source));
    }
    // "* house value   ~ inferred", for the marks that the page shows; empty if it shows none.
    [[nodiscard]] std::string legend() const;
};

struct Screen {
    int width = 80;
    bool colour = false;
    bool unicode = false;
    int height = 24;

    friend bool operator==(const Screen&, const Screen&) = default;
};

std::string as_text(const Page& page, const Screen& screen);
int lines_of(const Page& page, const Screen& screen);
// As much of the text as fits, ending in dots if that is not all.
std::string cut_to(const std::string& text, int columns);
// One self-contained document.
std::string as_html(const Page& page);

// A bar for `value`, on a scale where `most` is `width` wide. Under 0.5% of `most` draws nothing.
std::string bar(double value, double most, int width);
// "figures_lost" as "figures lost".
std::string spoken_key(std::string key);

}  // namespace referee
