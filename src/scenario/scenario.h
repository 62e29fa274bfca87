#pragma once

#include "rulekit/tabletop.h"
#include "scenario/house_file.h"
#include "text/csv.h"

// What an author adds to a game: forces, events, timers, victory (victory.h) and secrets (secrecy.h). All of
// it is records, so this one reader and writer serve scenario files and the body of a battle file alike, and
// a battle that was edited by hand is checked just as a scenario is.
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

// Nothing if there are problems. The units of `rosters` come after the file's own.
std::optional<Tabletop> read_tabletop(const Tree& file, const Origin& origin, const Ruleset& ruleset,
                                      const HouseLayers& house, Scrutiny scrutiny, Problems& problems,
                                      std::vector<Sheet> rosters = {});

// The part of that which comes once the game is loaded, for a file with no rosters.
void read_records(Tabletop& empty, const Tree& file, Symbol name, Scrutiny scrutiny, Problems& problems);

// What read_tabletop reads back as the same battle, or as the records of it that are wanted.
std::string write_tabletop(
    const Tabletop& tabletop, FunctionRef<bool(const Record&)> wanted = [](const Record&) { return true; });

}  // namespace referee
