#include "commands/turn.h"

namespace referee {

std::vector<Command> end_turn_commands() {
    return {{.name = "end-turn",
             .summary = "finish the turn, from any phase",
             .example = "end-turn",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .chart = "turn",
             .in_report = false,
             .guides = true,
             .offers_owed = true,
             .everyday = true,
             .run = [](Context& c) { move_on(c, finish_turn); }}};
}

}  // namespace referee
