#pragma once

#include "base/limits.h"
#include "formula/expression.h"
#include "text/tree.h"

namespace referee {

// A unit in a formula.
struct Member {
    UnitId id;
    int as_seen = -1;  // the `Environment`' own number for it, if the referee may have said something of it
};

// What the names of a formula come to at one moment. By itself it has only variables.
class Environment {
public:
    struct Variable {
        Value value{};
        std::vector<Member> units{};
        Symbol spelled{};  // as it was typed, such as +1, if it was
    };

    virtual ~Environment() = default;

    // By the number that `Names` gave it. The reference lasts until the next call.
    Variable& variable(std::size_t number) {
        if (number >= variables_.size()) variables_.resize(number + spare_variables);
        return variables_[number];
    }
    // Each gives none for what has gone. That equals nothing, and is not more or less than anything.
    [[nodiscard]] virtual Value key(const Key& /*key*/) const { return {}; }
    [[nodiscard]] virtual Value field(const Member& /*unit*/, std::size_t /*slot*/) const { return {}; }
    // How many times it holds of the unit.
    [[nodiscard]] virtual int circumstance(const Member& /*unit*/, Symbol /*word*/) const { return 0; }
    [[nodiscard]] virtual std::vector<Member> units(const Key& /*name*/) const { return {}; }
    // Whether some text is the whole name of a unit, or of several.
    [[nodiscard]] virtual bool names_units(std::string_view /*text*/) const { return false; }
    // All of them, or the share of the operand in one variable.
    [[nodiscard]] virtual const Sum& modifiers(std::optional<std::size_t> operand) const;
    // Called before a distance past a chart's last column reads that column.
    virtual void out_of_range(const std::string& message, UnitId whose);
    // Empties its variables and `last`, and counts its steps from 0 again.
    void forget_all();
    // Counts steps against the limit.
    void take_steps(std::int64_t count);

    // In a script: the result of the last command, if there has been one, and whether the rules forbade it.
    std::optional<Tree> last;
    bool last_skipped = false;
    bool nothing_differs = true;  // != holds of what has gone
    // Formulas and scripts that run for one command share a count.
    std::int64_t* steps = &own_steps_;

    Environment() = default;
    Environment(const Environment&) = delete;
    Environment& operator=(const Environment&) = delete;

private:
    static constexpr std::size_t spare_variables = 8;  // so that most rulings make room only once
    std::vector<Variable> variables_;
    std::int64_t own_steps_ = 0;
};

// How a formula's dice are thrown and shown.
struct Throwing {
    Chance* chance = nullptr;
    std::string_view purpose{};
    Thrower by{};
    Aim aim{};  // for a formula that is a single throw
    Listing listing = Listing::total;
    // Whether what is added to a single throw is shown as its modifiers, and then whose numbers those are.
    std::optional<Source> itemised{};
    SumSide side = unit_side;
};

}  // namespace referee
