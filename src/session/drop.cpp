#include "session/past.h"

namespace referee {

std::vector<Command> drop_commands() {
    return {{.name = "drop",
             .summary = "remove a past entry, keeping everyone's dice",
             .example = "drop 2",
             .topic = Topic::history,
             .effect = Effect::edit,
             .scope = Scope::alone,
             .parameters = {entry_number},
             .run = [](Job& job, const Action& given) {
                 return rewrite_past(job, given,
                                     entries_from(job.battle(Job::Access::write), given[entry_number]),
                                     std::nullopt);
             }}};
}

}  // namespace referee
