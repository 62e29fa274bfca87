#pragma once

#include <optional>
#include <string>
#include <system_error>

#include "session/session.h"

namespace referee {

// Where the program's words go and its answers come from. Tests supply their own.
class Console {
public:
    virtual ~Console() = default;
    virtual void out(std::string_view text) = 0;
    virtual void err(std::string_view text) = 0;
    // One line of standard input; nothing at its end, or on Ctrl-C.
    virtual std::optional<std::string> read_line() = 0;

    // The watcher to keep for as long as a simulation runs.
    virtual std::unique_ptr<Watcher> watch() { return std::make_unique<Watcher>(); }

    // Brings the screens' sizes up to date.
    virtual void measure() {}

    Screen screen;                // of standard output
    Screen error_screen;          // of standard error
    bool interactive = false;     // someone is there to be asked
    bool redraws = false;         // standard output is a terminal that can be drawn afresh
    bool watched = false;         // standard error is a terminal
    std::error_code lost_output;  // why standard output could not be written, after a failure

    // Asks on standard error, which keeps standard output for the command's result.
    std::optional<std::string> ask(const std::string& question);
    // Prints "referee: ..." on standard error, wrapped and with control characters escaped.
    void complain(std::string_view label, const std::string& message, Tone tone);
};

class ProcessConsole final : public Console {
public:
    ProcessConsole();
    void out(std::string_view text) override;
    void err(std::string_view text) override;
    std::optional<std::string> read_line() override;
    std::unique_ptr<Watcher> watch() override;
    void measure() override;
};

}  // namespace referee
