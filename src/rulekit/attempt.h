#pragma once

#include <variant>

#include "dice/typed.h"

namespace referee {

// The rules forbid a command.
struct Refusal {
    std::string rule;
    bool forceable = false;
    std::string_view ground{};  // `Objection::ground`, if an objection caused the refusal

    [[nodiscard]] std::string message() const {
        return forceable ? rule + " (--force overrules this)" : rule;
    }
};

// What can stop a command that was typed correctly.
using Halt = std::variant<Refusal, Shortfall>;

// Converts a halt to an Error, for callers that cannot recover from it.
inline Error as_error(const Halt& halt) {
    const auto* refusal = std::get_if<Refusal>(&halt);
    return refusal != nullptr ? Error(Exit::forbidden, refusal->message())
                              : Error(Exit::bad_input, std::get<Shortfall>(halt).message);
}

// A command's result, or the Halt that stopped it. Halts are routine (a simulation skips many refusals a
// second, and a prompt answers a shortfall), so they are not exceptions.
template <class T>
class [[nodiscard]] Attempt {
public:
    Attempt(T done) : held_(std::move(done)) {}
    Attempt(Halt halt) : held_(std::move(halt)) {}
    Attempt(Refusal refusal) : held_(Halt(std::move(refusal))) {}

    explicit operator bool() const { return held_.index() == 0; }
    T& operator*() { return std::get<T>(held_); }
    const T& operator*() const { return std::get<T>(held_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    [[nodiscard]] const Halt& halt() const { return std::get<Halt>(held_); }
    // Null unless a refusal stopped the command.
    [[nodiscard]] const Refusal* refusal() const { return std::get_if<Refusal>(std::get_if<Halt>(&held_)); }

private:
    std::variant<T, Halt> held_;
};

// Returns `attempt`, or a Shortfall if the typed dice ran out. Fails if typed dice were left over.
template <class T>
Attempt<T> if_dice_fit(const TypedSupply& typed, Attempt<T> attempt) {
    if (typed.shortfall()) return Halt(*typed.shortfall());
    if (attempt) typed.check_all_used();
    return attempt;
}

}  // namespace referee
