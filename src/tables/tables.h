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

// A section, row, cell or prose rule of a ruleset's tables. A row can be a value too: the modifier
// fire.modifiers.hard is -2, and has cells that say where it applies.
struct Node {
    std::string name;
    std::string key;  // the dotted path
    Value value;
    Source source = Source::published;
    Symbol about;   // the rule in one line
    Symbol reason;  // why we read the source this way
    Place place;
    std::vector<Place> starts;  // of its text, or of each item of its list, if known
    std::vector<Node> children;
    bool added = false;  // by the user
    bool note = false;   // a rule in prose, with no value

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

Node read_shipped_tables(std::string_view text, Symbol file);

// Adds `upper`, dropping from `lower` whatever it supersedes.
void lay_over(Overrides& lower, const Overrides& upper);

void apply_overrides(Node& root, const Overrides& overrides);

// The value at a key as a person typed it. Otherwise fails, with the nearest keys.
const Node& value_at(const Node& root, std::string_view typed);

std::string key_below(std::string_view parent, std::string_view name);
// A typed key as the tables spell keys.
std::string fold_key(std::string_view typed);

}  // namespace referee
