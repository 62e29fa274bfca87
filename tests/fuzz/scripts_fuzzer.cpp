#include "commands/script.h"
#include "fuzzing.h"
#include "text/files.h"

namespace referee::fuzzing {
namespace {

class Counter final : public Script::Player {
    Attempt<Tree> play(const Script::Line& line) override {
        require(!line.command.words.empty() && !line.words.empty(), "each line has a command");
        require(++played_ <= limits::script_commands, "a script keeps within the limit");
        return Refusal{};
    }
    bool skips(const Script::Line& /*line*/, const Refusal& /*refusal*/) override { return true; }

    int played_ = 0;
};

}  // namespace

void try_input(std::string_view bytes) {
    static const Catalogue catalogue(all_rulesets());
    Counter counter;
    Script(decode(bytes), Symbol("script.txt"), catalogue, {}).play(counter);
}

}  // namespace referee::fuzzing
