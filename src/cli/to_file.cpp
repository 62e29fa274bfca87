#include "cli/to_file.h"

namespace referee {
namespace {

// A console that collects standard output, and forwards everything else to the real console.
class Collector final : public Console {
public:
    explicit Collector(Console& real) : Console(real), real_(real) {
        screen = {.unicode = true};
        redraws = false;
    }
    void out(std::string_view text) override { output += text; }
    void err(std::string_view text) override { real_.err(text); }
    std::optional<std::string> read_line() override { return real_.read_line(); }
    std::unique_ptr<Watcher> watch() override { return real_.watch(); }

    std::string output;

private:
    Console& real_;
};

}  // namespace

std::optional<std::string> take_output_file(Strings& words) {
    const bool apart = words.size() > 2 && words[words.size() - 2] == ">";
    if (!apart && (words.size() < 2 || !words.back().starts_with('>') || words[1] == "--"))
        return std::nullopt;
    std::string path = words.back().substr(apart ? 0 : 1);
    const auto ends_with = [&](const char* ending) { return fold(path).ends_with(ending); };
    if (std::ranges::none_of(std::array{".html", ".htm", ".csv", ".toml", ".txt", ".json"}, ends_with))
        return std::nullopt;
    words.resize(words.size() - (apart ? 2 : 1));
    return path;
}

void run_to_file(Program& program, Strings words, const CommandLine& outer, const std::string& path) {
    Console& console = program.console();
    Disk& disk = program.session().environment().disk;
    const auto complain = [&](const std::string& problem) {
        console.complain("referee: ", problem, Tone::bad);
    };
    Collector collector(console);
    Program printer(collector, program.session().environment());
    printer.in_shell = true;
    const std::string taken =
        fmt::format("there is already a file {}; give another name, or delete it", path);
    if (disk.exists(path)) return complain(taken);
    if (printer.run(std::move(words), outer) != Exit::done) return;
    try {
        // The command itself may have made the file.
        if (disk.exists(path)) return complain("the command was carried out, but " + taken);
        disk.write(disk.create(path, path), 0, collector.output);
        console.out(as_text({.blocks = {Paragraph{"Written to " + disk.whole_path(path)}}}, console.screen));
    } catch (const std::system_error& failure) {
        disk.remove(path);
        complain(fmt::format("the command was carried out, but {} cannot be written: {}", path,
                             failure.code().message()));
    }
}

}  // namespace referee
