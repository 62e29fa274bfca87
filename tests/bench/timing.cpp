#include "timing.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <sstream>

extern char** environ;

namespace bench {
namespace {

int rows_short = 0;

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

}  // namespace

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

Cost spawn(const std::string& program, const std::string& line) {
    std::vector<std::string> words{program};
    std::istringstream in(line);
    for (std::string word; in >> word;) words.push_back(word);
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = 1;
    rusage usage{};
    const auto start = Clock::now();
    if (posix_spawn(&child, program.c_str(), &actions, nullptr, argv.data(), environ) == 0)
        wait4(child, &status, 0, &usage);
    const double elapsed = milliseconds_since(start);
    posix_spawn_file_actions_destroy(&actions);
    if (status != 0) throw std::runtime_error(fmt::format("'{} {}' failed", program, line));
    return {elapsed, static_cast<double>(usage.ru_maxrss) / 1024};
}

std::vector<double> medians(int rounds, const std::vector<std::function<double()>>& jobs) {
    std::vector<std::vector<double>> times(jobs.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < jobs.size(); ++i) times[i].push_back(jobs[i]());
    }
    std::vector<double> middles;
    middles.reserve(times.size());
    for (const auto& each : times) middles.push_back(median(each));
    return middles;
}

void row(std::string_view work, const std::string& measured, double figure, std::string_view unit,
         double bound, bool at_least) {
    const bool holds = at_least ? figure >= bound : figure <= bound;
    rows_short += holds ? 0 : 1;
    fmt::print("{:<36}{:>10}  {:>6.{}f} {:<12} {} {:<4.4g} {}\n", work, measured, figure,
               figure < 100 ? 2 : 0, unit, at_least ? ">=" : "<=", bound, holds ? "" : "SHORT");
}

std::string ms(double milliseconds) {
    return fmt::format("{:.{}f} ms", milliseconds, milliseconds < 100 ? 2 : 0);
}

bool all_hold() {
    return rows_short == 0;
}

}  // namespace bench
