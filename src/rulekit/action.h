#pragma once

#include "battle/roster.h"
#include "rulekit/command.h"
#include "text/distance.h"

namespace referee {

// One member of a group operand: which units, and what was said of them.
struct Mention {
    Selector units;
    Items items{};
    bool after_plus = false;  // it is in the same word as the mention before it
};

// A distance, or the name of a range band.
struct Range {
    Inches inches{};
    Symbol band{};
    friend bool operator==(const Range&, const Range&) = default;
};

// A number that goes up or down, and stops at its ends: fatigue+=1.
struct Increment {
    Slot slot;
    double by;
    std::string spelled;
};

// What the items of a command such as set do to a unit. Other units' names in them are as typed.
struct Edit {
    Items items{};
    std::vector<Increment> increments{};
    std::optional<int> count{};
    [[nodiscard]] bool changes(Slot slot) const {
        return items.find(slot) != nullptr || find_by(increments, slot, &Increment::slot) != nullptr;
    }
};

// What was given for one parameter. Which member holds it depends on what the parameter takes.
struct Argument {
    const Parameter* parameter = nullptr;
    std::vector<Mention> mentions{};
    Range range{};
    Value value{};
    Strings words{};
    std::optional<Edit> edit{};

    // These units, with nothing said of them.
    static Argument naming(const Parameter& parameter, std::span<const UnitId> ids);

    void add(UnitId id) { mentions.push_back({{.ids = {id}, .spelled = id.str()}, {}, !mentions.empty()}); }

    // Whether it is a group, run or side, whose results are given unit by unit.
    [[nodiscard]] bool is_list() const {
        return mentions.size() != 1 || mentions.front().units.scope != Selector::Scope::unit;
    }
    // Each unit that it names, once.
    [[nodiscard]] std::vector<const Unit*> units(const Battle& battle) const;
};

// A command with every name, word and number looked up. Words become one at the edge (commands/bind.h), and
// the rules make their own for what is owed. The game whose row it has must outlive it.
struct Action {
    const Command* command = nullptr;
    std::vector<Argument> arguments{};  // those that were given: the operands in order, then the options
    Strings warnings{};
    bool quick = false;  // its operands describe units, where otherwise they name them
    bool force = false;
    bool from_sentence = false;  // so its ruling begins by saying how it was read

    // Each gives a copy with the next operand that takes units, or a record, filled. A house file's ruling
    // may have no such operand, and then nothing is added.
    [[nodiscard]] Action of(std::span<const UnitId> ids) &&;
    [[nodiscard]] Action of(const Record& record) &&;

    // The command spelled in full, as the journal keeps it.
    [[nodiscard]] Strings words() const;
    // The same as a line to type.
    [[nodiscard]] std::string text() const;
    // The first unit that takes it, if it names one by its id.
    [[nodiscard]] UnitId actor() const;
    // The first operand that it needs and lacks, or null.
    [[nodiscard]] const Parameter* missing() const;
    // Whether they are the same command on the same operands and options.
    friend bool operator==(const Action& one, const Action& other);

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
        } else if constexpr (What == Takes::items) {
            return given.edit.value_or(Edit{});
        } else if constexpr (What == Takes::unit_names || What == Takes::command) {
            return given.words;
        } else {
            return join(given.words, " ");
        }
    }
};

}  // namespace referee
