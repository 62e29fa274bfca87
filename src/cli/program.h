#pragma once

#include "cli/console.h"
#include "session/session.h"

// The terminal's side of the program: argv, questions, the shell and completion. It decides nothing about a
// battle. It gives a session a line and prints the response, or asks for the dice that the response wants and
// gives the line again. So the battle is never locked while someone is being waited for.
namespace referee {

class Program {
public:
    // `environment` takes its screen and its watcher from the console.
    Program(Console& console, SessionEnvironment environment);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    // One command line, from its words to its exit code. The shell passes its own line on as `outer`.
    Exit run(Strings words, const CommandLine& outer = {});

    // The two halves of `run`.
    Response respond(Strings words, const CommandLine& outer);
    Exit print(Response response);
    // Makes replies fit the window as it is now. Returns whether its size has changed.
    bool follow_window();

    [[nodiscard]] Console& console() const { return console_; }
    [[nodiscard]] const Session& session() const { return session_; }

    bool in_shell = false;
    bool on_screen = false;  // the shell will show the latest entries, so they need not be printed

private:
    Response converse(CommandLine line);
    // Nothing, unless the command was accepted and failed.
    std::optional<Response> offer_first(const Shortfall& offer, const CommandLine& line);

    Console& console_;
    Session session_;
};

// The command named exactly `word`, if it takes prose, as note does; otherwise null.
const Command* prose_command(const Catalogue& catalogue, std::string_view word);

// The commands that need a terminal.
Command shell_command(Program& program);
Command watch_command(Program& program);
Command completion_command();

}  // namespace referee
