#pragma once

#include <span>
#include <string_view>

namespace referee {

struct ShippedFile {
    std::string_view path;  // as in the source tree: "tables/africa.toml"
    std::string_view text;
};

inline constexpr std::string_view shipped_scenario_folder = "examples/scenarios/";

// The scenarios, the ways of asking for rules and the completion scripts, built into the binary by
// embed.cmake.
std::span<const ShippedFile> shipped_files();
// The shipped tables, each in the flat form of tables/flat.h.
std::span<const ShippedFile> shipped_flat_tables();

}  // namespace referee
