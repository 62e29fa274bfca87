#pragma once

#include <string>
#include <vector>

#include "base/error.h"
#include "dice/throw.h"
#include "text/tree.h"

// A game's numbers: the shipped tables, with users' values laid over them. That is what "tables" means in all
// the code. Every value keeps its source and its line, so a ruling can say whose number it used, and an error
// can say where it is. Reading the tables into a game's charts (reader.h) also checks them, so there is no
// schema to keep in step.
namespace referee {

// The sections that only a house file fills.
inline constexpr std::string_view own_fields_key = "fields";
inline constexpr std::string_view own_charts_key = "charts";
inline constexpr std::string_view own_rulings_key = "rulings";
inline constexpr std::string_view own_counters_key = "counter";

// The sections used only for searches, printed sheets, the guide and the commander, which no ruling reads.
inline constexpr std::string_view synonyms_key = "synonyms";
inline constexpr std::string_view sheet_key = "sheet";
inline constexpr std::string_view guide_key = "guide";
inline constexpr std::string_view commander_key = "commander";
// The section of aliases for the words that describe a unit.
inline constexpr std::string_view aliases_key = "words";

// A section, row, cell or prose rule of a ruleset's tables. A row can be a value too: the modifier
// fire.modifiers.hard is -2, and has cells that say where it applies.
struct Node {
    std::string name{};
    std::string key{};  // the dotted path
    Value value{};
    Source source = Source::published;
    Symbol label{};      // what a printed chart calls it, if not its name
    Symbol about{};      // the rule in one line; see `told`
    Symbol reason{};     // why we read the source this way
    Symbol cite{};       // the works in which it is published, or from which it is inferred
    Symbol asked{};      // ways in which players ask for it, a line each; set only for a search
    Value exceptions{};  // the keys of the rules that change it
    Value rulings{};     // those that it is a part of; it lapses when a house file has replaced them all
    Place place{};
    std::vector<Place> starts{};  // where its text, or each item of its list, starts, if known
    std::vector<Node> children{};
    bool added = false;   // by the user
    bool note = false;    // a rule in prose, with no value
    bool printed = true;  // false for a column that a printed chart leaves out

    [[nodiscard]] Symbol citation() const {
        return source == Source::published || source == Source::inferred ? cite : Symbol{};
    }
    [[nodiscard]] bool holds_rules() const {
        return key != synonyms_key && key != sheet_key && key != guide_key && key != own_counters_key &&
               key != commander_key;
    }
    [[nodiscard]] const Node* find(std::string_view dotted) const;
    // Calls `visit` on everything below this node, in order.
    void walk(FunctionRef<void(const Node&)> visit) const;
    // Like `walk`, but visits only the rules' values, not the cells that say where a modifier applies.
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
// The override for `replace = true`: it empties the table at `path`, to make way for other rows.
Override replacing(const std::string& path, Place place);

// A node's `about`, with each {NAME} filled in by `show`, so that it stays true when a value changes. NAME is
// one of its cells, a cell beside it, or `value`; {+NAME} asks for a sign. Other braces are left as they are.
std::string told(const Node& root, const Node& node,
                 FunctionRef<std::string(const Node& cell, bool with_sign)> show);
std::string told(const Node& root, const Node& node);
// The parent of a top-level section is the root.
const Node& parent_of(const Node& root, const Node& node);
const Node& parent_of(const Node&& root, const Node& node) = delete;  // the result would dangle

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
