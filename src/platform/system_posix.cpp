#include "platform/system.h"

#include <sys/random.h>
#include <unistd.h>
#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "base/error.h"

namespace referee {
namespace {

std::string user_folder(const char* variable, std::string_view under_home) {
    if (const std::string base = environment_variable(variable); !base.empty()) return base + "/referee";
    return home_folder().empty() ? "" : fmt::format("{}/{}/referee", home_folder(), under_home);
}

}  // namespace

void prepare_process() {
    // A file-size limit must show as a failed write, which is undone, and not end the process part-way.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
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

std::string history_folder() {
    return user_folder("XDG_STATE_HOME", ".local/state");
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
