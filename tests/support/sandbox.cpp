#include "support/sandbox.h"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "cli/program.h"
#include "formula/expectation.h"
#include "support/catch.h"
#include "text/json.h"
#include "text/words.h"

namespace referee::test {
namespace {

namespace fs = std::filesystem;

class RecordingConsole final : public Console {
public:
    explicit RecordingConsole(std::string_view typed) : typed_{std::string(typed)} {
        screen.unicode = error_screen.unicode = true;
    }
    void out(std::string_view text) override { output.out += text; }
    void err(std::string_view text) override { output.err += text; }
    std::optional<std::string> read_line() override {
        std::string line;
        return std::getline(typed_, line) ? std::optional(line) : std::nullopt;
    }

    Output output;

private:
    std::istringstream typed_;
};

fs::path fresh_folder() {
    // Not ASCII, as many a user's name is not.
    fs::path folder = fs::temp_directory_path() / as_path(fmt::format("referee-test-é-{:x}", fresh_seed()));
    REQUIRE(fs::create_directory(folder));
    fs::permissions(folder, fs::perms::owner_all);
    return folder;
}

std::string unwrapped(std::string_view text) {
    return join(split_any(text, " \n"), " ");
}

}  // namespace

bool Output::says(std::string_view text) const {
    return unwrapped(out + "\n" + err).find(unwrapped(text)) != std::string::npos;
}

Sandbox::Sandbox()
    : folder_(fresh_folder()),
      disk_(folder_.string(), folder_.string()),
      environment_{.disk = disk_, .settings = (folder_ / "referee").string()} {}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

Output Sandbox::run_words(const Strings& words, std::string_view typed) {
    RecordingConsole console(typed);
    console.output.code = static_cast<int>(Program(console, environment_).run(words));
    return console.output;
}

Output Sandbox::run(std::string_view line, std::string_view typed) {
    return run_words(split_words(line), typed);
}

Output Sandbox::converse(std::string_view line, const Strings& answers) {
    RecordingConsole console(answers.empty() ? "" : join(answers, "\n") + "\n");
    console.interactive = true;
    console.output.code = static_cast<int>(Program(console, environment_).run(split_words(line)));
    INFO(line << "\n" << console.output.out << console.output.err);
    CHECK(!console.read_line());
    return console.output;
}

Tree Sandbox::json(std::string_view line) {
    const Output output = run("--json " + std::string(line));
    INFO(line << "\n" << output.err);
    REQUIRE(output.code == 0);
    const auto tree = from_json(output.out);
    REQUIRE(tree.has_value());
    return tree.value_or(Tree{});
}

Tree Sandbox::result(std::string_view line) {
    return json(line)["result"];
}

void Sandbox::play(std::initializer_list<std::string_view> lines) {
    for (const std::string_view line : lines) {
        const Output output = run(line);
        INFO(line << "\n" << output.err);
        REQUIRE(output.code == 0);
    }
}

void Sandbox::copy_in(std::string_view folder) {
    std::filesystem::copy(source_path(folder), folder_);
}

void Sandbox::expect(std::string_view line, std::string_view tests) {
    const Tree got = result(line);
    for (const std::string& text : split_words(tests)) {
        INFO(line);
        CHECK_NOTHROW(check_expectations({text}, got));
    }
}

void Sandbox::refuses(std::string_view line, int code, std::string_view mention) {
    const auto before = files();
    const Output output = run(line);
    INFO(line << "\n" << output.out << output.err);
    CHECK(output.code == code);
    CHECK(!output.err.empty());
    CHECK(output.says(mention));
    CHECK((files() == before));
}

void Sandbox::write(const FileName& name, std::string_view bytes) {
    fs::create_directories((folder_ / name).parent_path());
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
}

std::string Sandbox::read(const FileName& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
    return bytes.str();
}

std::map<std::string, std::string> Sandbox::files() const {
    std::map<std::string, std::string> found;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder_)) {
        if (entry.is_regular_file() && entry.file_size() > 0)
            found[entry.path().lexically_relative(folder_).generic_string()] = read(entry.path());
    }
    return found;
}

Strings Sandbox::inside(const Strings& command) const {
    const char* path = std::getenv("PATH");
    Strings words = split("env -u REFEREE_STATE -u REFEREE_RULES -u NO_COLOR", ' ');
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"})
        words.push_back(fmt::format("{}={}", variable, folder_.string()));
    words.push_back(fmt::format("PATH={}:{}", fs::path(REFEREE_BINARY).parent_path().string(),
                                path != nullptr ? path : "/usr/bin:/bin"));
    words.insert(words.end(), {"sh", "-c", R"(cd "$HOME" && exec "$@")", "sh"});
    words.insert(words.end(), command.begin(), command.end());
    return words;
}

const Catalogue& catalogue() {
    static Disk disk;
    static RecordingConsole console("");
    static const Program program(console, {disk});
    return program.session().catalogue();
}

fs::path source_path(std::string_view relative) {
    return fs::absolute(as_path(REFEREE_SOURCE)) / as_path(relative);
}

}  // namespace referee::test
