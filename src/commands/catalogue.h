#pragma once

#include "commands/command_line.h"
#include "rulekit/tabletop.h"

// This folder has the commands that every game shares, and the code that turns a typed line into an Action. A
// line goes through three forms:
//
//     CommandLine     the options that go with any command have been read (command_line.h)
//     ParsedCommand   its row has been found, and that row's options read (here)
//     Action          its operands have been looked up in the battle (bind.h)
//
// Parsing has two stages because the commands depend on the game in force, and the line's options choose that
// game. Binding is separate so that a simulation can bind a line once and play it many times.
namespace referee {

// A line after the second stage of parsing: its row is known, and its operands are still as typed.
struct ParsedCommand {
    const Command* command = nullptr;
    std::shared_ptr<const Game> owner{};  // keeps `command` alive, if the game owns it
    Strings operands{};
    Options options{};  // the command's own, and any for a nested command, as after `odds`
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
    // A copy with one game's commands in place of every ruleset's. If `game` is null, a plain copy.
    [[nodiscard]] Catalogue under(std::shared_ptr<const Game> game) const;

    // A game's commands and the shared ones: all that a ruling's lines can play. None touches a file.
    static Catalogue for_rulings(std::shared_ptr<const Game> game);
    // As above, for a game that is still being loaded. `rows` must outlive the catalogue.
    static Catalogue for_rulings(const std::vector<Command>& rows);

    // One of the commands that all battles share, with no operands yet.
    static Action shared_action(std::string_view name);

    [[nodiscard]] Rulesets rulesets() const { return rulesets_; }
    [[nodiscard]] const std::vector<const Command*>& commands() const { return rows_; }
    // The commands whose first word is exactly `word`.
    [[nodiscard]] std::vector<const Command*> forms_of(std::string_view word) const;
    // Looks a command up by `plain_name`, as the journal has it; null if there is none.
    [[nodiscard]] const Command* named(std::string_view name) const;
    // The ruleset that the command belongs to; null for a shared command.
    [[nodiscard]] const Ruleset* owner_of(const Command& command) const;
    [[nodiscard]] std::vector<const Ruleset*> rulesets_with(std::string_view word) const;
    // Every option of every command and ruleset, without duplicate names.
    [[nodiscard]] std::vector<const Parameter*> options() const;
    // Expands a prefix to a command's first word. Fails if it is unknown or ambiguous.
    [[nodiscard]] std::string spell(std::string_view typed) const;

    // The first stage of parsing. The result's `words` begin with the command's name, if there is one.
    [[nodiscard]] CommandLine read(Strings typed,
                                   CommandLine::Values values = CommandLine::Values::read) const;
    // The line's words without its options. Fails on an option that no command has.
    [[nodiscard]] Strings plain_words(const CommandLine& line) const;
    // The row that a line means, or null if it lacks a second word that is needed.
    [[nodiscard]] const Command* row_for(const CommandLine& line) const;
    // The second stage of parsing: finds the command, and reads its own options.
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
