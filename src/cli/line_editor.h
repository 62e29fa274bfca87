#pragma once

#include <memory>

#include <chrono>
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

    // Called while no key comes. If it has drawn the screen afresh, it returns the prompt to show.
    using Refresh = std::function<std::optional<std::string>()>;
    static constexpr std::chrono::milliseconds refresh_interval{100};

    // Nothing at the end of input. Ctrl-C gives an empty line, and sets `InterruptGuard::flag`. `begun` is
    // typed in already.
    std::optional<std::string> read(const std::string& prompt, const std::string& begun,
                                    const Refresh& refresh);

    struct State;

private:
    std::unique_ptr<State> state_;
};

}  // namespace referee
