#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "base/shipped.h"
#include "rules/registry.h"
#include "scenario/scenario.h"
#include "store/battle_file.h"
#include "text/toml.h"

// Included once by each fuzzer. Bad input may be refused with an Error; any other exception is a finding.
namespace referee::fuzzing {

void try_input(std::string_view bytes);

inline void require(bool holds, const char* promise) {
    if (holds) return;
    static_cast<void>(std::fprintf(stderr, "broken promise: %s\n", promise));
    std::abort();
}

// Whether it ran without being refused.
inline bool accepted(FunctionRef<void()> step) {
    try {
        step();
        return true;
    } catch (const Error&) {
        return false;
    }
}

inline bool can_be_saved_and_opened(const Tabletop& tabletop) {
    const std::string saved = write_battle_file(tabletop, {}, 1);
    Problems problems;
    const auto again = read_battle_file(saved, Symbol("battle.toml"), all_rulesets(), problems);
    return again && !again->edited && write_battle_file(again->tabletop, {}, 1) == saved;
}

inline std::optional<Tabletop> scenario_in(std::string_view text, Problems& problems) {
    const Symbol name("scenario.toml");
    const auto file = read_toml(text, name, problems);
    const Ruleset* ruleset = file ? ruleset_of(*file, name, all_rulesets(), problems) : nullptr;
    if (!file || ruleset == nullptr) return std::nullopt;
    return read_tabletop(*file, {name, nullptr, shipped_scenario_folder}, *ruleset, {}, Scrutiny::scenario,
                         problems);
}

// A fresh copy of the shipped scenario that the text's first word names, or else of the first.
inline Tabletop shipped_table(std::string_view text) {
    static const auto tables = [] {
        std::vector<std::pair<std::string, Tabletop>> found;
        for (const ShippedFile& file : shipped_files()) {
            if (!file.path.starts_with(shipped_scenario_folder) || !file.path.ends_with(".toml")) continue;
            Problems problems;
            found.emplace_back(split_any(file.path, "/.").at(2), scenario_in(file.text, problems).value());
        }
        return found;
    }();
    auto named = std::ranges::find_if(tables, [&](const auto& each) { return text.starts_with(each.first); });
    return (named != tables.end() ? *named : tables.front()).second;
}

}  // namespace referee::fuzzing

// NOLINTNEXTLINE(misc-definitions-in-headers, readability-identifier-naming): libFuzzer's entry point
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    referee::fuzzing::accepted([&] { referee::fuzzing::try_input(bytes); });
    return 0;
}
