#pragma once

#include "cli/program.h"

namespace referee {

// Tells when a screen of the battle is out of date. It only reads the battle file, so it holds up no command.
class Lookout {
public:
    Lookout(Program& program, const CommandLine& line);

    // Whether the battle file or the window has changed since the last call.
    bool sees_change();
    [[nodiscard]] bool has_battle() const { return program_.session().environment().disk.exists(path_); }

private:
    Program& program_;
    std::string path_;
    std::optional<std::string> text_;
};

}  // namespace referee
