#pragma once

#include <functional>
#include <memory>

#include "commands/catalogue.h"
#include "platform/disk.h"
#include "present/page.h"

// One line in, one reply out, and the commands that need files or history, a file each. A session has no
// terminal and reads no variable: it is given its `SessionEnvironment`. It holds the battle's lock for one
// line and never waits for a person, so it cannot ask a question. It says what it lacks, and the caller asks
// and tries again. Nothing is printed until the battle is safely saved, because nothing here prints.
namespace referee {

// Someone waiting for a long piece of work.
class Watcher {
public:
    virtual ~Watcher() = default;
    // False to stop it.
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

// What came of a line, ready to print.
struct Response {
    Exit exit = Exit::done;
    std::string output{};
    Strings warnings{};
    std::string complaint{};
    bool saved = false;  // the battle has changed, whatever becomes of the output
    // If the typed dice ran out. Nothing has changed, and the line can be tried again with more.
    std::optional<Shortfall> wanted{};
    // If one of the answers was impossible, its place among them.
    std::optional<std::size_t> bad_answer{};
};

Response failure(const Error& error, bool as_json);

class Session {
public:
    // `front_end` are the caller's own commands, which need what a session lacks.
    Session(Rulesets rulesets, SessionEnvironment environment, std::vector<Command> front_end = {});

    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
    [[nodiscard]] const SessionEnvironment& environment() const { return environment_; }

    // Opens the battle, carries out the command, and commits. `seed` serves any dice that belong to no
    // battle, so a line tried again with the same one rolls the same. Only a line that succeeds changes
    // anything.
    [[nodiscard]] Response answer(const CommandLine& line, std::uint64_t seed) const;

private:
    Catalogue catalogue_;
    SessionEnvironment environment_;
};

}  // namespace referee
