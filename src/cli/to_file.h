#pragma once

#include "cli/program.h"

// "sheet --html > page.html" in the shell, for a referee who has no other prompt.
namespace referee {

// Takes "> NAME.html" off the end of a line's words. Only the extensions of formats that we print count, so
// that > can still be a comparison. Nothing if the line does not end like that.
std::optional<std::string> take_output_file(Strings& words);

// Runs a line, and writes what it prints to a new file. It never replaces a file, which might be the battle.
void run_to_file(Program& program, Strings words, const CommandLine& outer, const std::string& path);

}  // namespace referee
