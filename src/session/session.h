#pragma once

#include <functional>
#include <memory>

#include "commands/catalogue.h"
#include "platform/disk.h"
#include "present/page.h"
#include "session/spool.h"

// One line in, one reply out, and the commands that need files or history, a file each. A session has no
// terminal and reads no variable: it is given its `SessionEnvironment`. It holds the battle's lock for one
// line and never waits for a person, so it cannot ask a question. It says what it lacks, and the caller asks
// and tries again. Nothing is printed until the battle is safely saved, because nothing here prints.
namespace referee {

// Receives the progress of a long computation.
class Watcher {
public:
    virtual ~Watcher() = default;
    // Returns false to cancel the computation.
    virtual bool carry_on(std::int64_t /*done*/, std::int64_t /*of*/) { return true; }
};

// All that a session knows of the world outside.
struct SessionEnvironment {
    Disk& disk;
    std::string battle{};    // $REFEREE_STATE
    std::string rules{};     // $REFEREE_RULES
    std::string settings{};  // the folder of the user's own house files
    Screen screen{};         // what the output must fit
    bool attended = false;   // someone is there to answer questions
    std::function<std::unique_ptr<Watcher>()> watch = [] { return std::make_unique<Watcher>(); };
};

// The outcome of a line, ready to print.
struct Response {
    Exit exit = Exit::done;
    std::string output{};
    Strings warnings{};
    std::string complaint{};
    bool saved = false;  // the battle was saved, even if printing then fails
    // If the typed dice ran out. Nothing has changed, and the line can be tried again with more.
    std::optional<Shortfall> wanted{};
    // The index of the answer that was impossible, if one was.
    std::optional<std::size_t> bad_answer{};
    std::shared_ptr<Spool> spool{};
    // What a screen shows of it, beside the history's last entry. Nothing if it can only be printed.
    std::optional<Page> page{};
    std::string suggested{};
    std::string retype{};  // a line for the shell to put in its editor

    // Gives all of the output, with any spool in its place.
    void print(FunctionRef<void(std::string_view)> out) const;
};

Response failure(const Error& error, bool as_json);

class Session {
public:
    // `front_end` are the caller's own commands, which need what a session lacks.
    Session(Rulesets rulesets, SessionEnvironment environment, std::vector<Command> front_end = {});

    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
    void fit_to(const Screen& screen) { environment_.screen = screen; }
    [[nodiscard]] const SessionEnvironment& environment() const { return environment_; }

    // Opens the battle, carries out the command, and commits. `seed` is for dice that belong to no battle, so
    // a line retried with the same seed rolls the same dice. Only a line that succeeds changes anything.
    [[nodiscard]] Response answer(const CommandLine& line, std::uint64_t seed) const;

private:
    Catalogue catalogue_;
    SessionEnvironment environment_;
};

}  // namespace referee
