#include "commands/script.h"
#include "fuzzing.h"
#include "text/files.h"

void referee::fuzzing::try_input(std::string_view bytes) {
    static const Catalogue catalogue(all_rulesets(), {});
    const Script script(decode(bytes), Symbol("script.txt"), catalogue);
    int played = 0;
    script.play([&](std::size_t line) {
        require(!script.lines().at(line).invocation.words.empty(), "each line has a command");
        require(++played <= limits::script_commands, "a script keeps within the limit");
        return true;
    });
}
