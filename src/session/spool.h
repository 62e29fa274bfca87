#pragma once

#include "base/function_ref.h"
#include "platform/disk.h"

namespace referee {

// A script's output, which may not be printed until the battle is saved. What is too much for memory waits in
// a nameless file.
class Spool {
public:
    // Stands for the spool's text within a reply. No reply has this character of its own.
    static constexpr char placeholder = '\1';

    // Any file goes beside `path`.
    Spool(Disk& disk, std::string path) : disk_(disk), path_(std::move(path)) {}

    void append(std::string_view text);
    // Gives the text in pieces, each of which ends where an appended text did.
    void pour(FunctionRef<void(std::string_view)> take) const;

private:
    Disk& disk_;
    std::string path_;
    File file_;
    std::vector<std::size_t> ends_{0};  // of the pieces in the file
    std::string latest_;
};

}  // namespace referee
