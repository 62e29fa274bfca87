#pragma once

#include "rulekit/ruleset.h"

namespace referee {

// A ruleset with the tables in force and the commands they give it. It never changes, so threads share it.
class Game {
public:
    // Null if the overrides have problems.
    static std::shared_ptr<const Game> load(const Ruleset& ruleset, const Overrides& overrides,
                                            Problems& problems);
    static std::shared_ptr<const Game> load(const Ruleset& ruleset, const Overrides& overrides = {});

    [[nodiscard]] const Ruleset& ruleset() const { return *ruleset_; }
    [[nodiscard]] const Node& tables() const { return *tables_; }
    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] const Vocabulary& vocabulary() const { return rules_->vocabulary(); }
    [[nodiscard]] const std::vector<Command>& commands() const { return rulebook_.commands; }
    // An action for the named command, with no operands yet. A house file may have replaced the built-in.
    [[nodiscard]] Action action(std::string_view name) const {
        return {find_by(commands(), name, &Command::name)};
    }
    // One of the ruleset's own commands, or what has replaced it. Throws logic_error if it has none so named.
    [[nodiscard]] const Command& command(std::string_view name) const {
        const Command* row = action(name).command;
        if (row == nullptr) throw std::logic_error("no command " + std::string(name));
        return *row;
    }
    [[nodiscard]] const Rulebook& rulebook() const { return rulebook_; }
    [[nodiscard]] const Kind& unit_kind() const { return vocabulary().unit_kind(); }
    [[nodiscard]] std::span<const Chart> own_charts() const { return charts_; }
    // The targets that a player's page shows fire against, each written as an operand's items.
    [[nodiscard]] const Strings& sheet_targets() const { return sheet_targets_; }
    // The close-combat rulings that a player's page has numbers for.
    [[nodiscard]] const Strings& sheet_close_combat() const { return sheet_close_combat_; }
    // The ruleset's title or, for a whole game in a house file, the start of that file's `about`.
    [[nodiscard]] std::string title() const;
    // Unique among the games loaded by this process.
    [[nodiscard]] std::uint64_t serial() const { return serial_; }
    // This game's overrides, with `more` laid over them.
    [[nodiscard]] Overrides overlaid(const Overrides& more) const;
    // Whether these are the tables that the battle's own house values give.
    [[nodiscard]] bool fits(const Battle& battle) const;

    [[nodiscard]] Unit new_unit(UnitId id, std::span<const Assignment> fields) const;
    [[nodiscard]] Unit altered(const Unit& unit, std::span<const Assignment> fields) const;
    // The fields worth saving: from these, `new_unit` rebuilds the same unit.
    [[nodiscard]] std::vector<Assignment> essentials(const Unit& unit) const;
    // With no units, at the first phase, and carrying this game's overrides.
    [[nodiscard]] Battle empty_battle() const;
    // Adds each of the house file's counters that the battle lacks.
    void add_counters(Battle& battle) const;

private:
    [[nodiscard]] Unit settled(Draft draft) const;

    const Ruleset* ruleset_ = nullptr;
    Overrides overrides_;
    const Node* tables_ = nullptr;  // the shipped tables, or `overlaid_`
    Node overlaid_;
    std::unique_ptr<Rules> rules_;
    std::vector<Chart> charts_;
    Rulebook rulebook_;
    Strings sheet_targets_;
    Strings sheet_close_combat_;
    std::uint64_t serial_ = 0;
};

Overrides overrides_of(const Battle& battle);

// A checksum of the rule values in a ruleset's shipped tables.
std::string tables_fingerprint(const Ruleset& ruleset);

}  // namespace referee
