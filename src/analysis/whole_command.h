#pragma once

#include "commands/play.h"

namespace referee {

// A whole command as one chance step: it is played, and then taken back. Units that act in turn each meet
// what the last one left, so no step of theirs can be weighed alone.
class WholeCommand {
public:
    // If the rules refuse it on any run, `refusal` says why.
    WholeCommand(Tabletop& tabletop, const Request& request, std::optional<Refusal>& refusal)
        : tabletop_(tabletop), request_(request), refusal_(refusal) {}

    void operator()(Chance& chance, Sink& sink) const {
        const Battle::Mark mark = tabletop_.battle().mark();
        if (auto refused = execute(tabletop_, request_, PlaySilently{chance, sink}))
            refusal_ = std::move(refused);
        tabletop_.rewind(mark);
    }

private:
    Tabletop& tabletop_;
    const Request& request_;
    std::optional<Refusal>& refusal_;
};

inline bool is_in_turn(const Tabletop& tabletop, const Request& request) {
    const bool of_a_list = !request.arguments.empty() && !request.arguments.front().mentions.empty() &&
                           request.arguments.front().is_list() &&
                           !request.arguments.front().parameter->together;
    if (request.command->leads_on &&
        (of_a_list || (request.arguments.empty() && request.command->taking(Takes::units) != nullptr)))
        return true;
    return request.command->in_turn != nullptr && request.command->in_turn(tabletop.battle(), request);
}

}  // namespace referee
