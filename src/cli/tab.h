#pragma once

#include "cli/completer.h"

namespace referee {

// What Tab does in the shell: it replaces the end of the line, or lists the choices, or does nothing.
struct TabAnswer {
    std::string erased{};
    std::string inserted{};
    std::string choices{};  // as whole lines
};

// `line` is what stands before the cursor.
TabAnswer answer_tab(std::string_view line, const Completion& completion, const Screen& screen);

}  // namespace referee
