#include "session/past.h"

namespace referee {

std::vector<Command> undo_commands() {
    return {{.name = "undo",
             .summary = "take back commands, with their dice and cards",
             .example = "undo",
             .topic = Topic::history,
             .effect = Effect::edit,
             .scope = Scope::alone,
             .parameters = {step_count},
             .everyday = true,
             .run = [](Job& job, const Action& given) {
                 return step_through(job, given, &History::undo, "Undid");
             }}};
}

}  // namespace referee
