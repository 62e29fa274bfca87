#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "platform/utf8_path.h"
#include "session/session.h"
#include "text/tree.h"

namespace referee::test {

struct Output {
    int code = 0;
    std::string out;
    std::string err;

    // Whether either stream has this text, however it was wrapped.
    [[nodiscard]] bool says(std::string_view text) const;
};

// A path, or UTF-8 text for one.
struct FileName : std::filesystem::path {
    FileName(std::filesystem::path given) : path(std::move(given)) {}
    template <std::convertible_to<std::string_view> Text>
    FileName(const Text& text) : path(as_path(text)) {}
};

// An empty folder to play in. Commands run in this process, through the same entry point as main, and are
// given the folder as their environment.
class Sandbox {
public:
    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    // A line is split into words as the shell splits it. `typed` is what standard input holds.
    Output run(std::string_view line, std::string_view typed = {});
    Output run_words(const Strings& words, std::string_view typed = {});
    // The same with someone there to give these answers, all of which it must ask for.
    Output converse(std::string_view line, const Strings& answers);
    // The whole JSON object, or just its result, of a command that must succeed.
    Tree json(std::string_view line);
    Tree result(std::string_view line);
    // Each command must succeed.
    void play(std::initializer_list<std::string_view> lines);
    // The result must meet each test of a list such as "hits=4 killed=false p.0=21/48".
    void expect(std::string_view line, std::string_view tests);
    // The command must exit with this code, mention this text, and change no file.
    void refuses(std::string_view line, int code, std::string_view mention = {});

    void write(const FileName& name, std::string_view bytes);
    // Every file of a folder of the source tree.
    void copy_in(std::string_view folder);
    [[nodiscard]] std::string read(const FileName& name) const;
    // Every file that is not empty.
    [[nodiscard]] std::map<std::string, std::string> files() const;
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] std::filesystem::path path(const FileName& name) const { return folder_ / name; }
    [[nodiscard]] SessionEnvironment& environment() { return environment_; }
    // A command that runs a real program in the folder, with that as its home and with referee on its PATH.
    [[nodiscard]] Strings inside(const Strings& command) const;

private:
    std::filesystem::path folder_;
    Disk disk_;
    SessionEnvironment environment_;
};

// Every command of the program.
const Catalogue& catalogue();

// A file of the source tree.
std::filesystem::path source_path(std::string_view relative);

}  // namespace referee::test
