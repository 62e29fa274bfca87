#include "screens.h"

#include <fmt/format.h>
#include <pty.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <thread>
#include <utility>

#include "timing.h"

namespace bench {
namespace {

// One command of the program, running on a terminal of 80 by 24.
class OnTerminal {
public:
    OnTerminal(const std::string& referee, const char* command) {
        winsize size{24, 80, 0, 0};
        child_ = ::forkpty(&master_, nullptr, nullptr, &size);
        if (child_ < 0) throw std::runtime_error("cannot open a terminal");
        if (child_ > 0) return;
        ::execlp("env", "env", "TERM=xterm", "XDG_STATE_HOME=.", referee.c_str(), command, "--state",
                 "screen.toml", nullptr);
        ::_exit(1);
    }
    ~OnTerminal() {
        if (child_ > 0) stop();
        ::close(master_);
    }
    OnTerminal(const OnTerminal&) = delete;
    OnTerminal& operator=(const OnTerminal&) = delete;

    void type(const std::string& keys) const {
        if (::write(master_, keys.data(), keys.size()) < 0) throw std::runtime_error("cannot type");
    }
    // Reads a fresh screen, as far as this text.
    void await(std::string_view text) const {
        std::array<char, 4096> block{};
        for (std::string seen; seen.find(text, seen.find("\033[J")) == std::string::npos;) {
            const ssize_t got = ::read(master_, block.data(), block.size());
            if (got <= 0) throw std::runtime_error("the program ended: " + seen);
            seen.append(block.data(), static_cast<std::size_t>(got));
        }
    }
    // Returns the processor time that it used, in milliseconds.
    double stop() {
        rusage usage{};
        ::kill(child_, SIGTERM);
        ::wait4(std::exchange(child_, -1), nullptr, 0, &usage);
        return (static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3) +
               (static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3);
    }

private:
    int master_ = -1;
    pid_t child_ = -1;
};

}  // namespace

void time_screens(const std::string& referee, const std::string& shot) {
    // In the attack phase, where the guide has most units to ask about.
    for (const std::string file : {"screen.toml", "beside.toml"}) {
        for (const std::string line : {"new ambush --seed 1", "next", "next"})
            spawn(referee, fmt::format("{} --state {}", line, file));
    }
    const auto play = [&](const std::string& file) {
        return spawn(referee, shot + " --state " + file).milliseconds;
    };
    {
        const OnTerminal shell(referee, "shell");
        shell.await("attack> ");
        const auto t = medians(201, {[&] { return play("beside.toml"); },
                                     [&] {
                                         const auto start = Clock::now();
                                         shell.type(shot + "\r");
                                         shell.await("attack> ");
                                         return milliseconds_since(start);
                                     }});
        row("a line in the shell, with its redraw", ms(t[1]), t[1] / t[0], "x saved", 1.5);
    }
    const OnTerminal watch(referee, "watch");
    watch.await("at once");
    double slowest = 0;
    for (int change = 0; change < 40; ++change) {
        std::this_thread::sleep_for(std::chrono::milliseconds(change * 3));
        play("screen.toml");
        const auto start = Clock::now();
        watch.await("at once");
        slowest = std::max(slowest, milliseconds_since(start));
    }
    row("watch shows a change, slowest of 40", ms(slowest), slowest / 1000, "s", 0.25);
    constexpr std::chrono::milliseconds idling{10'000};
    OnTerminal idle(referee, "watch");
    std::this_thread::sleep_for(idling);
    row("  idle for 10 s, with its start", "", idle.stop() / idling.count() * 100, "% of a core", 1);
}

}  // namespace bench
