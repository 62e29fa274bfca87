#pragma once

#include <memory>

#include "cli/console.h"
#include "cli/tab.h"

namespace referee {

// A prompt with editing, Tab and a history. Under POSIX it is libedit's, and on Windows the console's own.
class LineEditor {
public:
    LineEditor(Console& console, CompleteLine completer);
    ~LineEditor();
    LineEditor(const LineEditor&) = delete;
    LineEditor& operator=(const LineEditor&) = delete;

    // Nothing at the end of input. Ctrl-C gives an empty line.
    std::optional<std::string> read(const std::string& prompt);

    struct State;

private:
    std::unique_ptr<State> state_;
};

}  // namespace referee
