#pragma once

#include <functional>

#include "cli/completer.h"

namespace referee {

using CompleteLine = std::function<Completion(std::string_view line)>;

// What Tab does in the shell: it replaces the end of the line, or lists the choices, or does nothing.
struct TabAnswer {
    std::string erased{};
    std::string inserted{};
    std::string choices{};  // as whole lines
};

// `line` is what stands before the cursor.
TabAnswer answer_tab(std::string_view line, const CompleteLine& completer, const Screen& screen);

}  // namespace referee
