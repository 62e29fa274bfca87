#include "support/child.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "support/catch.h"

namespace referee::test {

Child::Child(const Sandbox& box, const Strings& words) {
    Strings line{REFEREE_BINARY};
    line.insert(line.end(), words.begin(), words.end());
    std::vector<char*> arguments;
    for (std::string& word : line) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    process_ = ::fork();
    if (process_ == 0) {
        const int nowhere = ::open("/dev/null", O_RDWR);
        if (nowhere < 0 || ::chdir(box.folder().c_str()) != 0) ::_exit(127);
        for (const int stream : {0, 1, 2}) ::dup2(nowhere, stream);
        ::execv(arguments[0], arguments.data());
        ::_exit(127);
    }
    REQUIRE(process_ > 0);
}

// Leaves it to be waited for, so that its id cannot pass to another process.
bool Child::has_ended() const {
    siginfo_t info{};
    return ::waitid(P_PID, static_cast<id_t>(process_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

void Child::kill() const {
    ::kill(static_cast<pid_t>(process_), SIGKILL);
}

int Child::wait() const {
    int status = 0;
    REQUIRE(::waitpid(static_cast<pid_t>(process_), &status, 0) == process_);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

}  // namespace referee::test
