#pragma once

#include "rulekit/tabletop.h"

namespace referee {

// One member of a group operand: which units, and what was said of them.
struct Mention {
    Selector units;
    Items items;
};

// A distance, or the name of a range band.
struct Range {
    Inches inches{};
    Symbol band{};
};

// What was given for one parameter. Which member holds it depends on what the parameter takes.
struct Argument {
    const Parameter* parameter = nullptr;
    std::vector<Mention> mentions{};
    Range range{};
    Value value{};
    Strings words{};

    // Whether it is a group, run or side, whose results are given unit by unit.
    [[nodiscard]] bool is_list() const {
        return mentions.size() != 1 || mentions.front().units.scope != Selector::Scope::unit;
    }
    // Each unit that it names, once.
    [[nodiscard]] std::vector<const Unit*> units(const Battle& battle) const;
};

// A command with every name, word and number looked up. commands/catalogue.h has a line's earlier forms.
struct Action {
    const Command* command = nullptr;
    std::shared_ptr<const Game> owner{};  // keeps a game's own row alive
    std::vector<Argument> arguments{};    // those that were given
    Strings words{};                      // the command spelled in full, as the journal keeps it
    Strings warnings{};
    bool quick = false;  // its operands describe units, where otherwise they name them
    bool force = false;
    bool from_sentence = false;  // so its ruling begins by saying how it was read

    // A blank one if it was not given. To ask for a parameter that the row lacks is a logic error.
    [[nodiscard]] const Argument& argument(const Parameter& parameter) const {
        // The same name is nearly always the same literal.
        for (const Argument& given : arguments) {
            const std::string_view name = given.parameter->name;
            if (name.data() == parameter.name.data() && name.size() == parameter.name.size()) return given;
        }
        return argument_named(parameter.name);
    }
    [[nodiscard]] const Argument& argument_named(std::string_view name) const;
    [[nodiscard]] bool has(const Parameter& parameter) const {
        return argument(parameter).parameter != nullptr;
    }
    [[nodiscard]] bool is_list(const Units& units) const { return argument(units).is_list(); }

    // The argument as the type that its parameter takes, or that type's zero. Text is its words joined.
    template <Takes What>
        requires(What != Takes::units)
    auto operator[](const Param<What>& parameter) const {
        const Argument& given = argument(parameter);
        if constexpr (What == Takes::nothing) {
            return given.parameter != nullptr;
        } else if constexpr (What == Takes::count || What == Takes::entry) {
            return static_cast<int>(given.value.integer());
        } else if constexpr (What == Takes::range || What == Takes::distance) {
            return given.range;
        } else if constexpr (What == Takes::side) {
            return SideId(given.value.symbol());
        } else if constexpr (What == Takes::choice || What == Takes::record) {
            return given.value.symbol();
        } else if constexpr (What == Takes::items || What == Takes::unit_names || What == Takes::command) {
            return given.words;
        } else {
            return join(given.words, " ");
        }
    }
};

}  // namespace referee
