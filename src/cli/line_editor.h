#pragma once

#include <functional>
#include <memory>

#include "cli/completer.h"
#include "cli/console.h"

namespace referee {

// A prompt with editing, Tab and a history. Under POSIX it is libedit's, and on Windows the console's own.
class LineEditor {
public:
    using Completer = std::function<Completion(std::string_view line)>;

    LineEditor(Console& console, Completer completer);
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
