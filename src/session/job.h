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
        bool writes;                    // so that even its first look at the battle is under the lock
    };

    const Session& session;
    Generator spare_dice;  // for what belongs to no battle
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
    // The command that this one carries, with this line's options.
    [[nodiscard]] Job carried(const Strings& words) const;
    // Spells the command's word in full, and gives its row if that is built in. A prefix need only be unique
    // among the commands of the game in force.
    const Command* identify(Access likely = Access::read);
    // Parses a rule's line, and readies `tabletop` for it: the battle, or an empty one for a quick ruling.
    ParsedCommand prepare(Access access);

    [[nodiscard]] const Catalogue& catalogue() const { return transaction.session.catalogue(); }
    [[nodiscard]] const SessionEnvironment& environment() const { return transaction.session.environment(); }
    // --seed, or else one that cannot be foreseen.
    std::uint64_t seed() { return line.seed ? *line.seed : transaction.spare_dice.next(); }
    // For dice that are no part of any entry. It follows from the battle as it stands, so a seeded game
    // repeats.
    std::uint64_t seed_beside_battle();
    // The dice of a script that was given a seed, unless the line has its own. Otherwise null.
    [[nodiscard]] Generator* script_dice() const;

    [[nodiscard]] std::string battle_path() const;
    [[nodiscard]] bool has_battle() const;
    SavedBattle& battle(Access access);
    Tabletop& tabletop();
    // The battle or, if there is none, an empty one of the ruleset in force or of a blank one.
    Tabletop& battle_or_blank();
    // The ruleset of a quick ruling, if that is what the line comes to.
    [[nodiscard]] const Ruleset* quick_rules() const;
    // The game to look things up in, with --house laid over it; null if no ruleset is chosen.
    std::shared_ptr<const Game> game();
    // The same, but null if the battle or a house file is damaged: help must still work then.
    std::shared_ptr<const Game> game_if_sound();
    // A ruleset with the user's own house file, and these over it.
    std::shared_ptr<const Game> quick_game(const Ruleset& ruleset, const Strings& house_files = {});
    // The same by what -r takes, with --house.
    std::shared_ptr<const Game> game_named(const std::string& rules);
    // Those of --house, after any that was given for the ruleset.
    [[nodiscard]] Strings house_files() const;
    // Their values.
    [[nodiscard]] Overrides house(const Ruleset& ruleset) const { return read_house(ruleset, house_files()); }
    // For a scenario with these rules.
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
