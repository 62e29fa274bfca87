#pragma once

#include <string>
#include <vector>

#include "base/error.h"
#include "dice/throw.h"
#include "text/tree.h"

// A game's numbers: the shipped tables, with users' values laid over them. Here and in all the code, "tables"
// are these. Every value keeps its source and its line, so a ruling can say whose number it used and an error
// where it is. Reading them into a game's charts (reader.h) is also what checks them, so there is no schema
// to keep in step.
namespace referee {

// The sections that only a house file fills.
inline constexpr std::string_view own_fields_key = "fields";
inline constexpr std::string_view own_charts_key = "charts";
inline constexpr std::string_view own_rulings_key = "rulings";

// The sections that serve look-ups and paper, and that no ruling reads.
inline constexpr std::string_view synonyms_key = "synonyms";
inline constexpr std::string_view sheet_key = "sheet";
// Other names for a unit's words.
inline constexpr std::string_view aliases_key = "words";

// A section, row, cell or prose rule of a ruleset's tables. A row can be a value too: the modifier
// fire.modifiers.hard is -2, and has cells that say where it applies.
struct Node {
    std::string name{};
    std::string key{};  // the dotted path
    Value value{};
    Source source = Source::published;
    Symbol label{};   // what a printed chart calls it, if not its name
    Symbol about{};   // the rule in one line; see `told`
    Symbol reason{};  // why we read the source this way
    Symbol cite{};    // the works in which it is published, or from which it is inferred
    Place place{};
    std::vector<Place> starts{};  // of its text, or of each item of its list, if known
    std::vector<Node> children{};
    bool added = false;   // by the user
    bool note = false;    // a rule in prose, with no value
    bool printed = true;  // false for a column that a printed chart leaves out

    [[nodiscard]] Symbol citation() const {
        return source == Source::published || source == Source::inferred ? cite : Symbol{};
    }
    [[nodiscard]] bool holds_rules() const { return key != synonyms_key && key != sheet_key; }
    [[nodiscard]] const Node* find(std::string_view dotted) const;
    // Calls `visit` on everything below this node, in order.
    void walk(FunctionRef<void(const Node&)> visit) const;
    // The same for the rules' values alone, without the cells that say where a modifier applies.
    void each_value(FunctionRef<void(const Node&)> visit) const;
};

// One value that a user lays over the shipped tables.
struct Override {
    Symbol key;
    Value value;
    Place place{};
    std::vector<Place> starts{};
};
using Overrides = std::vector<Override>;
// What `replace = true` says of the table at `path`: that it is emptied, for a chart with other rows.
Override replacing(const std::string& path, Place place);

// A node's `about`, with each {NAME} filled in by `show`, so that it stays true when a value changes. NAME is
// one of its cells, a cell beside it, or `value`; {+NAME} asks for a sign. Other braces are left as they are.
std::string told(const Node& root, const Node& node,
                 FunctionRef<std::string(const Node& cell, bool with_sign)> show);
std::string told(const Node& root, const Node& node);
// The root, for a section.
const Node& parent_of(const Node& root, const Node& node);
const Node& parent_of(const Node&& root, const Node& node) = delete;  // the answer would outlive it

Node read_shipped_tables(const Tree& tree, Symbol file);

// Adds `upper`, dropping from `lower` whatever it supersedes.
void lay_over(Overrides& lower, const Overrides& upper);

void apply_overrides(Node& root, const Overrides& overrides);

// The value at a key as a person typed it. Otherwise fails, with the nearest keys.
const Node& value_at(const Node& root, std::string_view typed);

std::string key_below(std::string_view parent, std::string_view name);
// A typed key as the tables spell keys.
std::string fold_key(std::string_view typed);

}  // namespace referee
