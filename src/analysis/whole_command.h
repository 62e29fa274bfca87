#pragma once

#include "commands/play.h"

namespace referee {

// A whole command as one chance step: it is played, and then taken back. Units that act in turn each meet
// what the last one left, so no step of theirs can be weighed alone.
class WholeCommand {
public:
    // If the rules refuse it on any run, `refusal` says why.
    WholeCommand(Tabletop& tabletop, const Action& action, std::optional<Refusal>& refusal)
        : tabletop_(tabletop), action_(action), refusal_(refusal) {}

    void operator()(Chance& chance, Sink& sink) const {
        const Battle::Mark mark = tabletop_.battle().mark();
        if (auto refused = execute(tabletop_, action_, PlaySilently{chance, sink}))
            refusal_ = std::move(refused);
        tabletop_.rewind(mark);
    }

private:
    Tabletop& tabletop_;
    const Action& action_;
    std::optional<Refusal>& refusal_;
};

inline bool is_in_turn(const Tabletop& tabletop, const Action& action) {
    const bool of_a_list = !action.arguments.empty() && !action.arguments.front().mentions.empty() &&
                           action.arguments.front().is_list() &&
                           !action.arguments.front().parameter->together;
    if (action.command->leads_on &&
        (of_a_list || (action.arguments.empty() && action.command->taking(Takes::units) != nullptr)))
        return true;
    return action.command->in_turn != nullptr && action.command->in_turn(tabletop.battle(), action);
}

}  // namespace referee
