#include <csignal>
#include <span>

#include "cli/program.h"
#include "text/files.h"

int main(int argc, char** argv) {
    // A file-size limit must show as a failed write, which is undone, and not end the process part-way.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    referee::ProcessConsole console;
    const auto arguments = std::span(argv, static_cast<std::size_t>(argc)).subspan(argc > 0 ? 1 : 0);
    return static_cast<int>(referee::run_program(referee::each(arguments, referee::decode_typed), console));
}
