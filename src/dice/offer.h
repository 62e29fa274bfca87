#pragma once

#include "base/error.h"
#include "base/strings.h"

namespace referee {

// What followed --dice, --total or --cards. An empty item leaves that die or card to the program.
struct Typed {
    Strings items{};
    bool given = false;     // on the command line itself
    bool then_tool = true;  // the program supplies whatever the items do not cover
    bool ask = false;       // ask for each throw in turn, even with no terminal

    static Typed parse(std::string_view list);
};

// All that the referee has offered a command in place of the program's own dice and cards.
struct Offer {
    Typed dice{};
    bool totals = false;  // each item of `dice` is a whole throw added up
    Typed cards{};
    Strings answers{};  // to the command's questions so far, in order

    bool first_offered = false;  // a Shortfall's `first` has been played, or declined

    [[nodiscard]] bool is_empty() const {
        return !dice.given && !dice.ask && !cards.given && !cards.ask && answers.empty();
    }
};

// The sides that throw their own dice, or draw their own cards. `everyone` also covers throws with no side.
struct Throwers {
    static inline const Symbol everyone{"all"};
    std::vector<Symbol> dice{};
    std::vector<Symbol> cards{};
};

// The offer ran out. At a terminal the caller asks for more and tries the command again.
struct Shortfall {
    std::string message{};  // for when there is nobody to ask
    std::string question{};
    bool insists = false;  // ask the question even with no terminal
    Strings first{};  // if the question is not about dice: a command to play first, unless the answer is no
};

// An answer that cannot be right. The caller drops it and any later answers, so the question is put again.
class BadAnswer : public Error {
public:
    BadAnswer(std::size_t which, const std::string& message)
        : Error(Exit::bad_input, message), place(which) {}
    std::size_t place;
};

}  // namespace referee
