#pragma once

#include "commands/command_line.h"
#include "rulekit/tabletop.h"

// The commands that every game shares, a file each, and the way from words to a rule. A line takes three
// forms:
//
//     CommandLine     the options that go with any command have been read (command_line.h)
//     ParsedCommand   its row has been found, and that row's options read (here)
//     Action         its operands have been looked up in the battle (bind.h)
//
// Parsing has two stages because the commands depend on the game in force, and the line itself chooses that
// game. Binding is apart from both so that a simulation can do it once for a line that it plays a million
// times.
namespace referee {

// A line after the second stage of parsing: its row is known, and its operands are still as typed.
struct ParsedCommand {
    const Command* command = nullptr;
    std::shared_ptr<const Game> owner{};  // keeps a game's own row alive
    Strings operands{};
    Options options{};  // its own, and any that are for a command that it carries
    bool force = false;
    bool quick = false;
    Overrides house{};                  // laid over a battle's tables for this command alone
    std::vector<std::size_t> places{};  // for each operand, the index of its word on the line
};

// The command table.
class Catalogue {
public:
    // The commands of every ruleset, then `more`, then those that all battles share.
    explicit Catalogue(Rulesets rulesets, std::vector<Command> more = {});
    // With one game's commands in place of every ruleset's; as it is, for null.
    [[nodiscard]] Catalogue under(std::shared_ptr<const Game> game) const;

    // A game's commands and those that all battles share: all that a ruling can play. None touches a file.
    static Catalogue for_rulings(std::shared_ptr<const Game> game);
    // The same for a game that is still being read. The rows must outlive it.
    static Catalogue for_rulings(const std::vector<Command>& rows);

    // One of the commands that all battles share, with no operands yet.
    static Action shared_action(std::string_view name);

    [[nodiscard]] Rulesets rulesets() const { return rulesets_; }
    [[nodiscard]] const std::vector<const Command*>& commands() const { return rows_; }
    // The rows of one first word, spelled in full.
    [[nodiscard]] std::vector<const Command*> forms_of(std::string_view word) const;
    // By its plain name, as the journal has it; null if there is none.
    [[nodiscard]] const Command* named(std::string_view name) const;
    // The ruleset whose own row this is; null for one that all share.
    [[nodiscard]] const Ruleset* owner_of(const Command& command) const;
    [[nodiscard]] std::vector<const Ruleset*> rulesets_with(std::string_view word) const;
    // One of each name, from any ruleset.
    [[nodiscard]] std::vector<const Parameter*> options() const;
    // A command's first word in full.
    [[nodiscard]] std::string spell(std::string_view typed) const;

    // The first stage. The line's `words` begin with the command's, if it has one.
    [[nodiscard]] CommandLine read(Strings typed,
                                   CommandLine::Values values = CommandLine::Values::read) const;
    // All of a line's words but its options. Fails if no command has one of those.
    [[nodiscard]] Strings plain_words(const CommandLine& line) const;
    // The row that a line means, or null if it lacks a second word that is needed.
    [[nodiscard]] const Command* row_for(const CommandLine& line) const;
    // The second stage, by the options of that row.
    [[nodiscard]] ParsedCommand parse(const CommandLine& line) const;

private:
    static const Catalogue& shared_only();
    void mend_dashes(Strings& typed) const;
    [[noreturn]] void not_in_game(std::string_view word) const;

    Rulesets rulesets_;
    std::shared_ptr<const std::vector<Command>> shared_;
    std::shared_ptr<const Game> game_;
    std::vector<const Command*> rows_;
};

}  // namespace referee
