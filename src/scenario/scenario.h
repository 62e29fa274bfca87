#pragma once

#include "rulekit/tabletop.h"
#include "scenario/house_file.h"
#include "text/csv.h"

// What an author adds to a game: forces, events, timers, victory (victory.h) and secrets (secrecy.h). These
// are all stored as records, so one reader and writer serve both scenario files and battle files, and a
// battle that was edited by hand is checked as a scenario is.
namespace referee {

enum class Scrutiny : std::uint8_t {
    scenario,  // everything is checked
    edited,    // a battle changed by hand: victory tests may name units that have since been removed
    saved,     // a battle just as the program wrote it
};

// House values from outside the file. The user's own defaults go under a scenario's, and --house over them.
struct HouseLayers {
    Overrides under;
    Overrides over;
};

// The units that a scenario is given from outside its file. They come after the file's own.
struct Reinforcements {
    std::vector<CsvFile> rosters{};
    const Tabletop* earlier = nullptr;  // the battle that this one follows
};

// Returns nullopt if there are problems.
std::optional<Tabletop> read_tabletop(const Tree& file, const Origin& origin, const Ruleset& ruleset,
                                      const HouseLayers& house, Scrutiny scrutiny, Problems& problems,
                                      Reinforcements more = {});

// The part of `read_tabletop` that follows loading the game, for a file with no rosters.
void read_records(Tabletop& empty, const Tree& file, Symbol name, Scrutiny scrutiny, Problems& problems);

// The TOML that `read_tabletop` reads back as this battle, with only the `wanted` records.
std::string write_tabletop(
    const Tabletop& tabletop, FunctionRef<bool(const Record&)> wanted = [](const Record&) { return true; });

}  // namespace referee
