#pragma once

#include <map>

#include "commands/play.h"
#include "scenario/scenario.h"
#include "session/reply.h"
#include "session/session.h"
#include "store/saved_battle.h"

namespace referee {

// What lasts from opening the battle to saving it: for one command, or for every line of a script.
struct Transaction {
    struct Scripted {
        std::optional<Generator> dice;  // if the script was given a seed
        bool writes;  // the script may write, so even its first read of the battle takes the lock
    };

    const Session& session;
    Generator spare_dice;  // for dice that belong to no battle
    std::unique_ptr<SavedBattle> saved{};
    Tabletop* simulated = nullptr;  // in place of any saved battle
    std::optional<Scripted> script{};
    std::vector<std::pair<Strings, std::shared_ptr<const Game>>> quick_games{};  // by house files and ruleset
    std::map<std::string, HouseFile> house_files{};  // each is read once, since it may be a pipe
};

// One line within a transaction: what a command with an `Answer` has to work with. It opens nothing until
// asked.
class Job {
public:
    using Access = SavedBattle::Access;

    Job(Transaction& within, CommandLine typed) : transaction(within), line(std::move(typed)) {}

    Transaction& transaction;
    CommandLine line;
    Strings warnings;  // about the files that it has read

    // Expectations and saving are left to the caller.
    Reply carry_out();
    // A job for the nested command in `words`, as after `odds`, with this line's options.
    [[nodiscard]] Job carried(const Strings& words) const;
    // Expands the command's first word in `line`, and returns its row if that is built in. A prefix need only
    // be unique among the commands of the game in force.
    const Command* identify(Access likely = Access::read);
    // Parses a rule's line, and readies `tabletop` for it: the battle, or an empty one for a quick ruling.
    ParsedCommand prepare(Access access);

    [[nodiscard]] const Catalogue& catalogue() const { return transaction.session.catalogue(); }
    [[nodiscard]] const SessionEnvironment& environment() const { return transaction.session.environment(); }
    // The value of --seed, or else a random seed.
    std::uint64_t seed() { return line.seed ? *line.seed : transaction.spare_dice.next(); }
    // A seed for dice that are not part of a log entry. It is derived from the battle's state, so a seeded
    // battle is repeatable.
    std::uint64_t seed_beside_battle();
    // The dice of a script that was given a seed, unless the line has its own. Otherwise null.
    [[nodiscard]] Generator* script_dice() const;

    [[nodiscard]] std::string battle_path() const;
    [[nodiscard]] bool has_battle() const;
    SavedBattle& battle(Access access);
    Tabletop& tabletop();
    // The battle or, if there is none, an empty one of the ruleset in force or of a blank one.
    Tabletop& battle_or_blank();
    // The ruleset to use if the line is a quick ruling; otherwise null.
    [[nodiscard]] const Ruleset* quick_rules() const;
    // The game to look things up in, with --house laid over it; null if no ruleset is chosen.
    std::shared_ptr<const Game> game();
    // As `game`, but null if the battle or a house file is damaged, since help must still work then.
    std::shared_ptr<const Game> game_if_sound();
    // A ruleset's game, with the user's default house file and then `house_files` laid over it.
    std::shared_ptr<const Game> quick_game(const Ruleset& ruleset, const Strings& house_files = {});
    // As `quick_game`, for a value of -r, with the files of --house.
    std::shared_ptr<const Game> game_named(const std::string& rules);
    // The paths given with --house, after any house file that was given as the ruleset.
    [[nodiscard]] Strings house_files() const;
    // The values in `house_files`.
    [[nodiscard]] Overrides house(const Ruleset& ruleset) const { return read_house(ruleset, house_files()); }
    // The house values to lay under and over those of a scenario with these rules.
    [[nodiscard]] HouseLayers house_layers(const HouseFile& rules) const;

private:
    // What -r says or, where there is no battle, $REFEREE_RULES.
    [[nodiscard]] std::optional<std::string> rules_named() const;
    [[nodiscard]] const HouseFile& house_file(const std::string& path) const;
    [[nodiscard]] Overrides own_house(const Ruleset& ruleset) const;
    [[nodiscard]] Overrides read_house(const Ruleset& ruleset, const Strings& files) const;
    Reply play(bool may_change);
    Reply answer(const Command& row);

    std::optional<Tabletop> scratch_;
    std::optional<Tabletop> blank_;
};

}  // namespace referee
