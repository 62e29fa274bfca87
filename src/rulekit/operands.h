#pragma once

#include <optional>

#include "rulekit/action.h"
#include "rulekit/party.h"

namespace referee {

inline constexpr std::string_view not_on_table = "is not on the table";
using Barred = FunctionRef<Bars(const Party&)>;

// The units that a command names, as a rule sees them. Once the command has been refused there are none.
class Operands {
public:
    explicit Operands(Context& context) : c_(context) {}

    [[nodiscard]] std::vector<Party> all(const Units& operand) const;
    // The units that may act. A list skips barred units with a remark; a lone unit's bars are objections.
    [[nodiscard]] std::vector<Party> able(const Units& operand, Barred barred) const;
    // The first standing unit that is not barred, searching from index `from` and wrapping round. If there is
    // none, raises the first unit's bars, and returns that unit only if they do not stop the command.
    [[nodiscard]] std::optional<Party> first(const Units& operand, Barred barred, std::size_t from = 0) const;
    [[nodiscard]] bool any_standing(const Units& operand, Barred barred) const {
        return first_standing(operand, barred, 0).first != nullptr;
    }
    // The unit's index in the operand, from 0. Fastest when units are asked for in order.
    [[nodiscard]] std::size_t place_among(const Units& operand, const Unit& unit) const;
    // Fails if a quick ruling leaves out this operand, which only a battle can supply a default for.
    void require_if_quick(const Units& operand) const;

    // The untimely bars on a unit that has used up the command's allowance.
    [[nodiscard]] Bars overdrawn(const Party& party) const;
    // Raises each bar as an objection. Returns whether the ruling could still be played with that unit.
    bool object_to(const Party& party, const Bars& bars) const;

    [[nodiscard]] Party party(const Unit& unit) const;
    [[nodiscard]] Party party(const Unit& unit, const Items& items) const;  // `items` must outlive the party

private:
    // The first of an operand's units that still stands and is not barred, with its items.
    [[nodiscard]] std::pair<const Unit*, const Items*> first_standing(const Units& operand, Barred barred,
                                                                      std::size_t from) const;
    void visit(const Mention& mention, FunctionRef<void(const Unit&)> visit) const;
    // `barred(party)`, plus the bar that every ruling has on a unit that is away.
    [[nodiscard]] Bars bars_on(const Party& party, const Units& operand, Barred barred) const;

    // An operand's units in order, kept from one firer to the next.
    template <class Member>
    struct Lineup {
        const Argument* of = nullptr;
        std::vector<Member> units{};
        std::size_t passed = 0;  // how many leading units a search can skip
        Battle::Mark checked = 0;

        // Whether the cached units are still those that `named` selects. If not, clears the cache.
        bool holds_for(const Argument& named, const Battle& battle);
    };

    Context& c_;
    mutable Lineup<const Unit*> actors_;
    mutable Lineup<std::pair<const Unit*, const Items*>> targets_;
};

}  // namespace referee
