#include "cli/lookout.h"

#include "platform/terminal.h"
#include "session/job.h"

namespace referee {

Lookout::Lookout(Program& program, const CommandLine& line) : program_(program) {
    Transaction transaction{program.session(), Generator(0)};
    path_ = Job(transaction, line).battle_path();
}

bool Lookout::sees_change() {
    const Disk& disk = program_.session().environment().disk;
    std::string text;
    try {
        const File file = disk.open_to_read(path_);
        if (file) text = file.read(0, std::min(file.size(), limits::file_bytes));
    } catch (const std::system_error&) {
        text.clear();  // as good as missing, until it can be read again
    }
    const bool played = std::exchange(text_, text) != text;
    const bool resized = program_.follow_window();
    return FullScreen::blanked().exchange(false) || played || resized;
}

}  // namespace referee
