#pragma once

#include "cli/lookout.h"
#include "platform/terminal.h"
#include "session/screens.h"

namespace referee {

// What the shell shows around its prompt on a terminal: the screen of the battle, or else replies that
// scroll.
class Desk {
public:
    Desk(Program& program, const CommandLine& outer, bool may_redraw)
        : program_(program), outer_(outer), lookout_(program, outer), may_redraw_(may_redraw) {}
    ~Desk() { program_.on_screen = false; }
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;

    // Reads the battle afresh, draws the screen unless a long reply has it, and returns the prompt.
    std::string prepare();
    // The same, if the screen is showing and out of date.
    std::optional<std::string> refresh();
    // The words of a line, with what the guide lets the referee leave out. An empty line is the first step.
    [[nodiscard]] Strings in_full(Strings words) const;
    // The same for a line that is still being typed.
    [[nodiscard]] std::string in_full(std::string_view begun) const;
    // Keeps a short reply to these words for the screen, and prints any other.
    void take(const Strings& words, Response response);
    // Gives the window back, until after the next line.
    void step_aside();
    // Forgets the last reply.
    void clear();

private:
    void draw(SavedBattle& saved);

    Program& program_;
    const CommandLine& outer_;
    Lookout lookout_;
    bool may_redraw_;
    bool is_aside_ = false;
    std::optional<FullScreen> window_;
    std::optional<Tabletop> tabletop_;
    Guide guide_;
    Page reply_;
    std::string suggested_;     // by the last reply, for Enter to play
    int seen_ = limits::tally;  // the last entry before the latest line
    int last_entry_ = limits::tally;
};

}  // namespace referee
