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
};
using Overrides = std::vector<Override>;

Node read_shipped_tables(std::string_view text, Symbol file);

// A house file's content, or a scenario's [house] table, as overrides.
Overrides overrides_in(const Tree& tables, Symbol file, Problems& problems);

// A TOML value, such as { value = -1, on = "target" }, as overrides at a key.
Overrides overrides_from_toml(Symbol key, std::string_view value);

// Adds `upper`, dropping from `lower` whatever it supersedes.
void lay_over(Overrides& lower, const Overrides& upper);

void apply_overrides(Node& root, const Overrides& overrides);

// The value at a key as a person typed it. Otherwise fails, with the nearest keys.
const Node& value_at(const Node& root, std::string_view typed);

// A typed key as the tables spell keys.
std::string fold_key(std::string_view typed);

}  // namespace referee
