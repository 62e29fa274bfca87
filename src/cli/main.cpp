#include "cli/program.h"
#include "platform/system.h"

int main(int argc, char** argv) {
    using namespace referee;
    Strings words = prepare_process({argv, static_cast<std::size_t>(argc)});
    Disk disk;
    ProcessConsole console;
    Program program(console, {disk, environment_variable("REFEREE_STATE"),
                              environment_variable("REFEREE_RULES"), settings_folder()});
    if (words.empty() && console.interactive && has_own_window()) words = {"shell"};
    return static_cast<int>(program.run(std::move(words)));
}
