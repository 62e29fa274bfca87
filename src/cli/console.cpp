#include "cli/console.h"

#include <tuple>

#include "base/error.h"
#include "base/limits.h"
#include "platform/system.h"
#include "platform/terminal.h"
#include "text/encoding.h"

namespace referee {
namespace {

Screen screen_of(Stream stream) {
    constexpr int narrowest = 40;
    constexpr int widest = 120;
    Screen screen{.colour = environment_variable("NO_COLOR").empty() && shows_colour(stream),
                  .unicode = shows_unicode()};
    if (const auto size = size_of(stream)) {
        screen.width = std::clamp(size->columns, narrowest, widest);
        if (size->rows > 0) screen.height = size->rows;
    }
    return screen;
}

// Draws a bar on a terminal, and stops the work at Ctrl-C.
class ProgressBar final : public Watcher {
public:
    explicit ProgressBar(Console& console) : console_(console) {}
    ~ProgressBar() override {
        if (drawn_) console_.err(fmt::format("\r{}\r", repeated(" ", console_.error_screen.width - 1)));
    }
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    bool carry_on(std::int64_t done, std::int64_t of) override {
        constexpr int width = 40;
        const auto filled = static_cast<int>(done * width / of);
        drawn_ = console_.watched;
        if (drawn_)
            console_.err(fmt::format("\r[{}{}] {} of {} runs", repeated("#", filled),
                                     repeated(".", width - filled), done, of));
        return !InterruptGuard::flag();
    }

private:
    Console& console_;
    InterruptGuard guard_;
    bool drawn_ = false;
};

}  // namespace

std::optional<std::string> Console::ask(const std::string& question) {
    std::string text =
        as_text({.blocks = {Paragraph{contains(question, '?') ? question : question + ":", Tone::strong}}},
                error_screen);
    text.back() = ' ';
    err(text);
    auto answer = read_line();
    if (!answer || !interactive) err("\n");
    return answer;
}

void Console::complain(std::string_view label, const std::string& message, Tone tone) {
    Screen shape = error_screen;
    // Wraps only for a terminal; a log or an editor wants each problem on one line.
    if (!watched) shape.width = limits::tally;
    err(as_text({.blocks = {Paragraph{fmt::format("{}{}", label, message), tone}}}, shape));
}

void ProcessConsole::measure() {
    screen = screen_of(Stream::output);
    error_screen = screen_of(Stream::errors);
}

ProcessConsole::ProcessConsole() {
    measure();
    redraws = can_redraw();
    interactive = is_terminal(Stream::input);
    watched = is_terminal(Stream::errors);
}

void ProcessConsole::out(std::string_view text) {
    if (const auto error = write_to(Stream::output, text)) lost_output = error;
}

void ProcessConsole::err(std::string_view text) {
    // There is nowhere left to report a failure.
    std::ignore = write_to(Stream::errors, text);
}

std::optional<std::string> ProcessConsole::read_line() {
    const auto line = read_input_line(limits::file_bytes);
    if (!line) return std::nullopt;
    if (line->size() > limits::file_bytes)
        throw LimitError(fmt::format("a line is beyond the limit of {} MB", limits::file_bytes >> 20U));
    return line->starts_with("\xEF\xBB\xBF") ? decode(*line) : decode_typed(*line);
}

std::unique_ptr<Watcher> ProcessConsole::watch() {
    return std::make_unique<ProgressBar>(*this);
}

}  // namespace referee
