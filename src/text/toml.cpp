#include "text/toml.h"

// toml++ asserts, or assumes, that some malformed input cannot occur, then goes on to report it properly.
#define TOML_ASSERT(condition) static_cast<void>(0)
#ifdef NDEBUG
#undef NDEBUG
#endif
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include <cmath>
#include <map>

#include "text/names.h"
#include "text/toml_screen.h"
#include "text/unicode.h"

namespace referee {
namespace {

Value scalar_of(const toml::node& node) {
    if (const auto* number = node.as_integer()) return number->get();
    if (const auto* flag = node.as_boolean()) return flag->get();
    if (const auto* number = node.as_floating_point(); number != nullptr && std::isfinite(number->get())) {
        return number->get();
    }
    return {};
}

Tree tree_of(const toml::node& node, Symbol file, Problems& problems);

bool is_list_of_tables(const Tree& tree) {
    return tree.is_array() && !tree.items.empty() && tree.items[0].is_map();
}

// [[Unit]] and [[unit]] are one list, and [Fire.range] and [fire.modifiers] parts of one table.
void merge_twins(Tree& earlier, Tree later, Symbol file, Problems& problems) {
    if (is_list_of_tables(earlier) && is_list_of_tables(later)) {
        std::ranges::move(later.items, std::back_inserter(earlier.items));
        std::ranges::stable_sort(earlier.items, {}, &Tree::line);
    } else if (earlier.is_map() && later.is_map()) {
        std::map<std::string, std::size_t> places;
        for (std::size_t i = 0; i < earlier.items.size(); ++i) places[earlier.items[i].key] = i;
        for (Tree& item : later.items) {
            if (const auto twin = places.find(item.key); twin != places.end()) {
                merge_twins(earlier.items[twin->second], std::move(item), file, problems);
            } else {
                earlier.items.push_back(std::move(item));
            }
        }
    } else {
        problems.add({file, later.line}, fmt::format("'{}' is given twice; keep one", earlier.key));
    }
}

Tree tree_of_table(const toml::table& table, Symbol file, Problems& problems) {
    std::vector<std::pair<const toml::key*, const toml::node*>> pairs;
    pairs.reserve(table.size());
    for (const auto& [key, child] : table) pairs.emplace_back(&key, &child);
    std::ranges::sort(pairs, [](const auto& a, const auto& b) {
        return a.first->source().begin < b.first->source().begin;
    });
    Tree tree;
    tree.items.reserve(pairs.size());
    // toml++ has refused exact duplicates, but two spellings may fold to one key.
    std::map<std::string, std::size_t> places;
    for (const auto& [key, child] : pairs) {
        Tree item = tree_of(*child, file, problems);
        const auto [place, fresh] = places.try_emplace(fold(key->str()), tree.items.size());
        if (key->str() != place->first) item.spelled = Symbol(key->str());
        if (fresh) {
            tree.add(place->first, std::move(item));
        } else {
            merge_twins(tree.items[place->second], std::move(item), file, problems);
        }
    }
    return tree;
}

Tree tree_of(const toml::node& node, Symbol file, Problems& problems) {
    Tree tree;
    if (const auto* table = node.as_table()) {
        tree = tree_of_table(*table, file, problems);
    } else if (const auto* array = node.as_array()) {
        tree = Tree::array();
        tree.items.reserve(array->size());
        for (const toml::node& child : *array) tree.push(tree_of(child, file, problems));
    } else if (const auto* text = node.as_string()) {
        tree = Tree::of_text(text->get());
    } else {
        tree = Tree::of(scalar_of(node));
    }
    tree.line = static_cast<int>(node.source().begin.line);
    if (tree.shape == Tree::Shape::scalar && !tree.is_text() && tree.value().is_none()) {
        problems.add({file, tree.line}, "a date, time, nan or inf has no use here; put text in quotes");
    }
    return tree;
}

// screen_toml shifts text within a line, so each string is searched for in the original file.
void find_columns(Tree& tree, const std::vector<std::string_view>& lines) {
    for (Tree& item : tree.items) find_columns(item, lines);
    const auto line = static_cast<std::size_t>(tree.line);
    if (!tree.is_text() || line == 0 || line > lines.size()) return;
    const std::string_view here = lines[line - 1];
    if (here.ends_with(R"(""")") && here.find(R"(""")") + 3 == here.size()) {
        ++tree.line;
        tree.column = 1;
        return;
    }
    const std::string_view first = tree.view().substr(0, tree.view().find_first_of("\n\"\\"));
    for (auto at = here.find(first, 1); at != std::string_view::npos && tree.column == 0;
         at = here.find(first, at + 1)) {
        if (here[at - 1] == '"' || here[at - 1] == '\'') tree.column = characters_in(here.substr(0, at)) + 1;
    }
}

std::string toml_string(std::string_view text) {
    const auto needs_no_escape = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, needs_no_escape)) return std::string("\"").append(text).append("\"");
    const bool many_lines = text.find('\n') != std::string_view::npos;
    const std::string_view quotes = many_lines ? R"(""")" : "\"";
    std::string quoted = fmt::format("{}{}", quotes, many_lines ? "\n" : "");
    while (!text.empty()) {
        const char32_t code = take_character(text);
        if (code == '"' || code == '\\') quoted += '\\';
        if ((code < 0x20 && code != '\n') || (code >= 0x7F && code < 0xA0)) {
            quoted += fmt::format("\\u{:04X}", static_cast<unsigned>(code));
        } else {
            append_utf8(quoted, code);
        }
    }
    return quoted.append(quotes);
}

}  // namespace

std::optional<Tree> read_toml(std::string_view text, Symbol file, Problems& problems) {
    const auto screened = screen_toml(text, file, problems);
    if (!screened) return std::nullopt;
    try {
        return tree_of(toml::parse(*screened), file, problems);
    } catch (const toml::parse_error& error) {
        problems.add({file, static_cast<int>(error.source().begin.line)},
                     fmt::format("this is not valid TOML ({})", error.description()));
        return std::nullopt;
    }
}

std::optional<Tree> read_toml_with_columns(std::string_view text, Symbol file, Problems& problems) {
    // A line longer than this is far longer than any formula, and so not worth searching.
    constexpr std::size_t longest_line = 20'000;
    auto tree = read_toml(text, file, problems);
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start < text.size(); ++start) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        lines.push_back(line.size() <= longest_line ? line : "");
        start += line.size();
    }
    if (tree) find_columns(*tree, lines);
    return tree;
}

std::string toml_value(const Value& value) {
    if (value.is_list()) return fmt::format("[{}]", join(each(value.items(), toml_value), ", "));
    return value.is_text() || value.is_none() ? toml_string(value.symbol().view()) : value.text();
}

}  // namespace referee
