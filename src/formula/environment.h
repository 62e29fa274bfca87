#pragma once

#include "base/limits.h"
#include "formula/expression.h"
#include "text/tree.h"

namespace referee {

// A unit in a formula.
struct Member {
    UnitId id;
    int as_seen = -1;  // the index of its `Party` in a ruling, with what the referee said of it; else -1
};

// The values of a formula's names at one moment. The base class has only variables.
class Environment {
public:
    struct Variable {
        Value value{};
        std::vector<Member> units{};
        Symbol spelled{};  // the value as it was typed, such as +1; may be empty
    };

    virtual ~Environment() = default;

    // The variable with the number that `Names` gave it. The reference is valid until the next call.
    Variable& variable(std::size_t number) {
        if (number >= variables_.size()) variables_.resize(number + spare_variables);
        return variables_[number];
    }
    // Both return none for a missing value, as for a removed unit. An =, < or > test of none is false.
    [[nodiscard]] virtual Value key(const Key& /*key*/) const { return {}; }
    [[nodiscard]] virtual Value field(const Member& /*unit*/, std::size_t /*slot*/) const { return {}; }
    // How many times the circumstance `word` applies to the unit.
    [[nodiscard]] virtual int circumstance(const Member& /*unit*/, Symbol /*word*/) const { return 0; }
    [[nodiscard]] virtual std::vector<Member> units(const Key& /*name*/) const { return {}; }
    // Whether some text is the whole name of a unit, or of several.
    [[nodiscard]] virtual bool names_units(std::string_view /*text*/) const { return false; }
    // All of the ruling's modifiers, or only those of the operand held in variable number `operand`.
    [[nodiscard]] virtual const Sum& modifiers(std::optional<std::size_t> operand) const;
    // The faces of the step in variable `number`.
    virtual Pool& pool(std::size_t number);
    // Called before a distance past a chart's last column reads that column.
    virtual void out_of_range(const std::string& message, UnitId whose);
    // Clears the variables and `last`, and resets the step count.
    void forget_all();
    // Counts steps against the limit.
    void take_steps(std::int64_t count);

    // In a script: the result of the last command, if there has been one, and whether the rules forbade it.
    std::optional<Tree> last;
    bool last_skipped = false;
    bool nothing_differs = true;  // a != test is true when a key has no value, as for a removed unit
    // The step count, which all formulas and scripts that run for one command share.
    std::int64_t* steps = &own_steps_;

    Environment() = default;
    Environment(const Environment&) = delete;
    Environment& operator=(const Environment&) = delete;

private:
    static constexpr std::size_t spare_variables = 8;  // so that most rulings resize only once
    std::vector<Variable> variables_;
    std::int64_t own_steps_ = 0;
};

// How a formula's dice are thrown and shown.
struct Throwing {
    Chance* chance = nullptr;
    std::string_view purpose{};
    Thrower by{};
    Aim aim{};  // for a formula that is a single throw
    std::string_view hint{};
    Listing listing = Listing::total;
    // If set, what is added to a single throw is shown as its modifiers, marked with this source.
    std::optional<Source> itemised{};
    SumSide side = unit_side;
};

}  // namespace referee
