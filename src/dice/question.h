#pragma once

#include <optional>
#include <string>

#include "base/function_ref.h"
#include "dice/throw.h"

namespace referee {

// Something that players settle with their own dice and call out in a word or two, such as the hits of a
// volley. A rule that gets no answer throws the dice itself.
struct Question {
    std::string_view purpose;
    FunctionRef<std::string()> wording;        // "fort: 11 dice needing 4 or less. Hits?"
    FunctionRef<void(std::string_view)> take;  // reads an answer, and fails if it is impossible
    std::optional<std::string> given{};        // the answer, if the command itself has it
    Symbol side{};                             // whose dice they are
    Symbol other_side{};
    std::string_view on_enter{};  // the answer that Enter gives; empty if Enter has the program throw
    bool or_faces = false;        // several numbers are not an answer, but the faces of the dice
};

// A question as it was answered.
struct Answered {
    Symbol subject;
    Symbol purpose;
    std::string wording;
    std::string answer;
};

}  // namespace referee
