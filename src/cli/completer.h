#pragma once

#include "session/session.h"

namespace referee {

struct Completion {
    std::string typed;   // the word being completed, without its quotes
    Strings words;       // the candidates, as whole words; one that ends in = or / is unfinished
    Strings notes{};     // for each word, what a list shows beside it, if anything
    bool joins = false;  // the word is a unit, which a comma and more words may follow
};

// The system's shell passes the whole line, which begins with the name of the program.
enum class Begins : std::uint8_t { with_command, with_program };

// What could come at the end of a line, from the command table, the tables in force and the roster. It
// never fails: what it cannot work out, it does not offer.
Completion complete(const Session& session, std::string_view line, Begins begins,
                    const CommandLine& outer = {});

}  // namespace referee
