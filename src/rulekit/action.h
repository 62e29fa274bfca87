#pragma once

#include "battle/roster.h"
#include "rulekit/command.h"
#include "text/distance.h"

namespace referee {

// One member of a group operand: which units, and the items typed after their name.
struct Mention {
    Selector units;
    Items items{};
    bool after_plus = false;  // joined to the previous mention by a +
};

// A distance, or the name of a range band.
struct Range {
    Inches inches{};
    Symbol band{};
    friend bool operator==(const Range&, const Range&) = default;
};

// A relative change to a numeric field, clamped to the field's bounds: fatigue+=1.
struct Increment {
    Slot slot;
    double by;
    std::string spelled;
};

// What the items of a command such as set do to a unit. Names of other units are not yet resolved.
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

    // An argument that names these units, with no items.
    static Argument naming(const Parameter& parameter, std::span<const UnitId> ids);

    void add(UnitId id) { mentions.push_back({{.ids = {id}, .spelled = id.str()}, {}, !mentions.empty()}); }

    // Whether the argument is a group, run or side, whose results are given unit by unit.
    [[nodiscard]] bool is_list() const {
        return mentions.size() != 1 || mentions.front().units.scope != Selector::Scope::unit;
    }
    // The units named, without duplicates.
    [[nodiscard]] std::vector<const Unit*> units(const Battle& battle) const;
};

// A command with every name, word and number looked up. commands/bind.h makes one from a typed line, and the
// rules build their own for what is owed. The Game that owns `command` must outlive the action.
struct Action {
    const Command* command = nullptr;
    std::vector<Argument> arguments{};  // those that were given: the operands in order, then the options
    Strings warnings{};
    bool quick = false;  // the operands describe units instead of naming them
    bool force = false;
    bool from_sentence = false;  // if so, the ruling begins by saying how the sentence was read

    // Each overload fills the next empty operand that takes units, or such a record. If there is no such
    // operand, as in some house files' rulings, the action is returned unchanged.
    [[nodiscard]] Action of(std::span<const UnitId> ids) &&;
    [[nodiscard]] Action of(const Record& record) &&;

    // The command spelled in full, as the journal keeps it.
    [[nodiscard]] Strings words() const;
    // `words` as one quoted line.
    [[nodiscard]] std::string text() const;
    // The first acting unit; empty unless it is named by id.
    [[nodiscard]] UnitId actor() const;
    // The first required operand that has no argument, or null.
    [[nodiscard]] const Parameter* missing() const;
    // Whether they are the same command on the same operands and options.
    friend bool operator==(const Action& one, const Action& other);

    // A blank argument if none was given. Throws logic_error if the command has no such parameter.
    [[nodiscard]] const Argument& argument(const Parameter& parameter) const {
        // Fast path: equal names are nearly always the same string literal, so compare pointers.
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
