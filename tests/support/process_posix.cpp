#include "support/process_posix.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "support/catch.h"
#include "text/words.h"

namespace referee::test {
namespace {

constexpr int patience_in_milliseconds = 60'000;

int exit_code(int status) {
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

Terminal::Terminal(const Sandbox& box, const Strings& command, const Strings& settings)
    : master_(::posix_openpt(O_RDWR | O_NOCTTY)) {
    REQUIRE((master_ >= 0 && ::grantpt(master_) == 0 && ::unlockpt(master_) == 0));
    Strings words{"env", "TERM=xterm", "LC_ALL=C.UTF-8"};
    words.insert(words.end(), settings.begin(), settings.end());
    words.insert(words.end(), command.begin(), command.end());
    words = box.inside(words);
    std::vector<char*> argv;
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);
    // Opened before the fork, so that the terminal is never without a program at its other end.
    const int side = ::open(::ptsname(master_), O_RDWR | O_NOCTTY);
    if (side < 0) FAIL("cannot open the terminal");
    const winsize size{24, 80, 0, 0};
    ::ioctl(side, TIOCSWINSZ, &size);
    child_ = ::fork();
    if (child_ == 0) {
        ::setsid();
        ::ioctl(side, TIOCSCTTY, 0);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) ::dup2(side, stream);
        ::close(master_);
        static_cast<void>(std::signal(SIGINT, SIG_DFL));
        ::execvp(argv[0], argv.data());
        ::_exit(127);
    }
    ::close(side);
}

Terminal::~Terminal() {
    if (child_ > 0 && ::kill(child_, SIGKILL) == 0) ::waitpid(child_, nullptr, 0);
    ::close(master_);
}

void Terminal::type(std::string_view keys) const {
    REQUIRE(::write(master_, keys.data(), keys.size()) == std::ssize(keys));
}

bool Terminal::read_more() {
    pollfd waiting{master_, POLLIN, 0};
    std::array<char, 4096> block{};
    const bool silent = ::poll(&waiting, 1, patience_in_milliseconds) <= 0;
    if (silent) ::kill(child_, SIGKILL);
    const ssize_t got = silent ? 0 : ::read(master_, block.data(), block.size());
    if (got > 0) screen_.append(block.data(), static_cast<std::size_t>(got));
    return got > 0;
}

std::string Terminal::wait_for(std::string_view text) {
    std::size_t at = screen_.find(text, seen_);
    while (at == std::string::npos && read_more()) at = screen_.find(text, seen_);
    INFO("waiting for '" << text << "' in:\n" << screen_.substr(seen_));
    REQUIRE(at != std::string::npos);
    const std::size_t from = std::exchange(seen_, at + text.size());
    return screen_.substr(from, seen_ - from);
}

void Terminal::wait_for_prompt(std::string_view text) {
    wait_for(text);
    termios modes{};
    for (int waited = 0; waited < patience_in_milliseconds && ::tcgetattr(master_, &modes) == 0 &&
                         (modes.c_lflag & ICANON) != 0;
         ++waited) {
        ::poll(nullptr, 0, 1);
    }
}

int Terminal::finish() {
    while (read_more()) {
    }
    int status = 0;
    ::waitpid(std::exchange(child_, -1), &status, 0);
    return exit_code(status);
}

Finished run_shell(const Sandbox& box, const std::string& line) {
    std::FILE* pipe =
        // NOLINTNEXTLINE(bugprone-command-processor): the line is meant for a shell
        ::popen((quote_words(box.inside({"sh", "-c", line})) + " 2>&1 </dev/null").c_str(), "r");
    REQUIRE(pipe != nullptr);
    std::string output;
    for (int byte = std::fgetc(pipe); byte != EOF; byte = std::fgetc(pipe)) output += static_cast<char>(byte);
    return {exit_code(::pclose(pipe)), output};
}

}  // namespace referee::test
