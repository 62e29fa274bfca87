#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "present/page.h"

namespace referee {

// Where the program's words go and its answers come from. Tests supply their own.
class Console {
public:
    virtual ~Console() = default;
    virtual void out(std::string_view text) = 0;
    virtual void err(std::string_view text) = 0;
    // One line of standard input; nothing at its end, or on Ctrl-C.
    virtual std::optional<std::string> read_line() = 0;

    Screen screen;             // of standard output
    Screen error_screen;       // of standard error
    bool interactive = false;  // someone is there to be asked
    bool watched = false;      // standard error is a terminal

    // Asks on standard error, which keeps standard output for the answer.
    std::optional<std::string> ask(const std::string& question);
    // "referee: ...", wrapped and made safe.
    void complain(std::string_view label, const std::string& message, Tone tone);
};

class ProcessConsole final : public Console {
public:
    ProcessConsole();
    void out(std::string_view text) override;
    void err(std::string_view text) override;
    std::optional<std::string> read_line() override;
};

// Empty if it is not set.
std::string environment(const char* name);
// $XDG_..._HOME/referee, or its default under the home folder; empty if neither is known.
std::string user_folder(const char* variable, std::string_view fallback);

// While it lives, Ctrl-C sets a flag and interrupts any wait, in place of ending the process.
class InterruptGuard {
public:
    InterruptGuard();
    ~InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;

    static std::atomic<bool>& flag();

private:
    void (*previous_)(int);
};

}  // namespace referee
