// Seeded games, recorded from the program itself by `record`. They catch change, not error: the tests whose
// answers come from the rules are in the other folders.
#include <fmt/format.h>

#include <cmath>
#include <fstream>

#include "platform/system.h"
#include "support/catch.h"
#include "support/sandbox.h"
#include "text/json.h"

namespace referee::test {
namespace {

bool is_flat(const Tree& tree) {
    return std::ranges::all_of(tree.items,
                               [](const Tree& item) { return item.shape == Tree::Shape::scalar; });
}

// A line for the plain values of each object, wrapped, so that a change shows as a short diff.
void add_lines(const Tree& tree, const std::string& path, Strings& lines) {
    constexpr std::size_t width = 110;
    const std::string start = path.empty() ? " " : fmt::format("  {}:", path);
    const auto is_plain = [](const Tree& item) {
        return item.items.empty() || (item.is_array() && is_flat(item));
    };
    bool begun = false;
    for (const Tree& item : tree.items) {
        if (!is_plain(item)) continue;
        const std::string text = fmt::format(" {}={}", item.key, to_json(item));
        if (!std::exchange(begun, true) || lines.back().size() + text.size() > width) lines.push_back(start);
        lines.back() += text;
    }
    for (const Tree& item : tree.items) {
        // The odds of every field of every operand would bury the rest.
        if (!is_plain(item) && item.key != "after")
            add_lines(item, path + (path.empty() || item.key.empty() ? "" : ".") + item.key, lines);
    }
}

// The wording of an error is no promise, so only its code is kept.
Strings lines_for(const Output& output) {
    Strings lines;
    if (output.code != 0) return {fmt::format("  exit {}", output.code)};
    add_lines(from_json(output.out).value(), "", lines);
    return lines;
}

// The last digits of a chance depend on the processor.
bool agree(const Strings& recorded, const Strings& now) {
    const auto same = [](const std::string& one, const std::string& other) {
        if (one == other) return true;
        const auto a = from_json(one);
        const auto b = from_json(other);
        return a && b && a->value().is_number() && b->value().is_number() &&
               std::abs(a->number() - b->number()) < 1e-9;
    };
    return std::ranges::equal(split_any(join(recorded, " "), " ="), split_any(join(now, " "), " ="), same);
}

void play_through(const std::string& game) {
    Sandbox box;
    std::filesystem::copy(source_path("tests/playthroughs/files"), box.folder());
    const auto path = source_path("tests/playthroughs/" + game + ".txt");
    const Strings lines = split_any(box.read(path), "\n");
    const bool recording = !environment_variable("REFEREE_RECORD").empty();
    const auto is_command = [](const std::string& line) { return line.starts_with("$ "); };
    REQUIRE(std::ranges::count_if(lines, is_command) > 300);
    std::string played;
    for (auto command = lines.begin(); command != lines.end();) {
        const auto next = std::find_if(command + 1, lines.end(), is_command);
        const Output output = box.run("--json " + command->substr(2));
        const Strings recorded(command + 1, next);
        const Strings now = lines_for(output);
        INFO(fmt::format("{}.txt:{}: {}\n{}\nis now\n{}\n{}", game, command - lines.begin() + 1, *command,
                         join(recorded, "\n"), join(now, "\n"), output.err));
        REQUIRE((recording || agree(recorded, now)));
        played += fmt::format("{}\n{}\n", *command, join(now, "\n"));
        command = next;
    }
    if (recording) std::ofstream(path, std::ios::binary) << played;
}

}  // namespace

TEST_CASE("Modern Africa plays as it was recorded") {
    play_through("africa");
}
TEST_CASE("The Sword and the Flame plays as it was recorded") {
    play_through("tsatf");
}
TEST_CASE("Across A Deadly Field plays as it was recorded") {
    play_through("adf");
}

}  // namespace referee::test
