#pragma once

#include "rulebook/working.h"
#include "scenario/specials.h"

namespace referee {

// The rule of a user's own ruling: who takes it, against whom, and then its working.
class OwnRuling {
public:
    // `replaced` is the built-in ruling of the same name, if there is one.
    OwnRuling(Working working, const Command& row, const Command* replaced, std::vector<Role> unmodified);
    void operator()(Context& c) const;

private:
    [[nodiscard]] std::vector<Party> those_who_owe(Context& c) const;
    void take(Context& c, std::span<const Party> actors, bool one_of_several) const;
    std::string settle(Context& c, const Cast& cast) const;
    void pay_built_in_debts(Context& c, const Cast& cast) const;

    Working working_;
    std::vector<Units> units_;
    std::vector<Role> unmodified_;  // the operands whose modifiers no step uses
    bool replaces_;
    bool pairs_off_;
    bool may_be_bare_;  // it may be typed with no unit even when nobody owes it
};

}  // namespace referee
