#include "platform/system.h"

#include <fcntl.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "base/error.h"
#include "platform/editing_posix.h"

namespace referee {
namespace {

std::string user_folder(const char* variable, std::string_view under_home) {
    // The XDG specification says to ignore a relative path.
    if (const std::string base = environment_variable(variable); base.starts_with('/'))
        return base + "/referee";
    return home_folder().empty() ? "" : fmt::format("{}/{}/referee", home_folder(), under_home);
}

}  // namespace

Strings prepare_process(std::span<char*> argv) {
    // A file-size limit or a closed pipe must show as a failed write, and not end the process part-way.
    for (const int signal : {SIGXFSZ, SIGPIPE}) static_cast<void>(std::signal(signal, SIG_IGN));
    // If a standard stream is closed, a battle's file could get its descriptor, and be written over. So
    // /dev/null takes its place, read-only so that writes still fail.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
        if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDONLY);
    }
    return {argv.begin() + (argv.empty() ? 0 : 1), argv.end()};
}

bool has_own_window() {
    return false;
}

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::string home_folder() {
    return environment_variable("HOME");
}

std::string settings_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

std::string history_file() {
    const std::string folder = user_folder("XDG_STATE_HOME", ".local/state");
    std::filesystem::path reached;
    for (const auto& part : std::filesystem::path(folder)) ::mkdir((reached /= part).c_str(), S_IRWXU);
    return ::chmod(folder.c_str(), S_IRWXU) == 0 ? folder + "/history" : "";
}

std::uint64_t fresh_seed() {
    std::uint64_t seed = 0;
    if (::getentropy(&seed, sizeof seed) != 0)
        bad_input("the system gave no random seed; give one with --seed");
    return seed;
}

int processor_count() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace referee
