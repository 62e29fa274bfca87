#pragma once

#include <span>

#include "rulekit/attempt.h"

// Whether an action is legal. A rule raises its objections before it throws or changes anything, so the same
// code lists the legal actions (commands/legal.h) and refuses the illegal ones.
namespace referee {

enum class Gravity : std::uint8_t {
    untimely,    // it is played with a warning, but a simulation skips it
    forbidden,   // it is refused, unless --force overrules that
    impossible,  // it is always refused
};

struct Objection {
    Gravity gravity;
    std::string_view ground;  // identifies the rule that was broken; views a literal or a symbol
    std::string why{};        // empty if a simulation already has a message for this ground
    UnitId barred{};          // the unit at fault, if no other operands would avoid the objection
};
using Objections = std::vector<Objection>;

// One refusal that gives all of the gravest objections. There must be at least one.
Refusal refusal_for(std::span<const Objection> objections);

// An objection to one unit's part in a ruling.
struct Bar {
    Gravity gravity;
    std::string_view why;              // follows the unit's id: "is fleeing"
    bool goes_without_saying = false;  // not mentioned when a list skips the unit and others can act
    bool depends_on_others = false;    // the bar might not hold with other operands
};

// Every bar on a unit, written as a chain: Bars().impossible(unarmed, "has no weapon").forbidden(...).
class Bars {
public:
    [[nodiscard]] Bars impossible(bool holds, std::string_view why) && {
        return std::move(*this).with(holds, {Gravity::impossible, why});
    }
    [[nodiscard]] Bars forbidden(bool holds, std::string_view why) && {
        return std::move(*this).with(holds, {Gravity::forbidden, why});
    }
    [[nodiscard]] Bars untimely(bool holds, std::string_view why) && {
        return std::move(*this).with(holds, {Gravity::untimely, why});
    }
    [[nodiscard]] Bars with(bool holds, const Bar& bar) && {
        if (holds) bars_.push_back(bar);
        return std::move(*this);
    }
    [[nodiscard]] Bars with(const Bars& more) && {
        for (const Bar& bar : more.bars_) bars_.push_back(bar);
        return std::move(*this);
    }

    explicit operator bool() const { return !bars_.empty(); }
    [[nodiscard]] const std::vector<Bar>& all() const { return bars_; }
    // The first bar of the highest gravity. There must be at least one bar.
    [[nodiscard]] const Bar& gravest() const { return *std::ranges::max_element(bars_, {}, &Bar::gravity); }

private:
    std::vector<Bar> bars_;
};

}  // namespace referee
