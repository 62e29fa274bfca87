#pragma once

#include "cli/console.h"
#include "commands/play.h"
#include "store/saved_battle.h"

namespace referee {

// A command line, with whatever dice and cards the players have given for it so far.
struct Order {
    explicit Order(Invocation typed);

    Invocation invocation;
    Typed dice;
    Typed cards;
};

// What a command has to say. Nothing is printed until the battle is safely saved.
struct Reply {
    Ruling ruling{};  // at least its command and result
    int entry = 0;
    std::string_view rules{};
    Page page{};
    std::optional<std::string> verbatim{};  // in place of the page: a file, or text already rendered
    Strings warnings{};
    Tree extra{};         // more keys for the JSON object
    bool silent = false;  // all has been said already, even under --json
    Exit exit = Exit::done;
    std::string complaint{};

    // For a command that has a result to show, and yet did not succeed.
    void fail(Exit code, std::string message) {
        exit = code;
        complaint = std::move(message);
    }
};

// One command, or one script, from opening the battle to saving it. It holds the lock, so it never prompts.
class Sitting {
public:
    Sitting(Console& where, std::uint64_t spare_seed) : console(where), spare_dice(spare_seed) {}

    Console& console;
    // For dice that belong to no battle.
    Generator spare_dice;
    // While a script runs.
    bool scripted = false;
    bool script_writes = false;  // so that even its first look at the battle is under the lock
    std::optional<Generator> script_dice;

    // The ruleset of a quick ruling, if that is what the command line comes to.
    [[nodiscard]] const Ruleset* quick_rules(const Invocation& invocation) const;
    // The command's first word in full. A prefix need only be unique among the commands of the ruleset in
    // force.
    std::string spell(const Invocation& invocation);
    // The game to look things up in, with --house laid over it; null if no ruleset is chosen.
    std::shared_ptr<const Game> game_in_force(const Invocation& invocation);
    // The same, but null if the battle or a house file is damaged: help must still work then.
    std::shared_ptr<const Game> game_if_sound(const Invocation& invocation);
    // A ruleset with the user's own house file and any --house.
    std::shared_ptr<const Game> quick_game(const Ruleset& ruleset, const Invocation& invocation);

    SavedBattle& battle(const Invocation& invocation, SavedBattle::Access access);
    void adopt(std::unique_ptr<SavedBattle> saved);
    [[nodiscard]] bool has_opened_battle() const { return saved_ != nullptr; }
    // What the referee should know of the battle's files.
    Strings take_notices() { return saved_ != nullptr ? saved_->take_notices() : Strings{}; }
    // Commits, and lets go of the lock.
    void save();

private:
    std::unique_ptr<SavedBattle> saved_;
    std::vector<std::pair<Strings, std::shared_ptr<const Game>>> quick_games_;
};

const Catalogue& catalogue();

std::string battle_path(const Invocation& invocation);
// The per-user house file, and the files of --house.
HouseLayers house_layers(const Ruleset& ruleset, const Invocation& invocation);
Overrides house_option(const Ruleset& ruleset, const Invocation& invocation);
// --seed, or else a fresh one.
std::uint64_t seed_for(const Invocation& invocation);

}  // namespace referee
