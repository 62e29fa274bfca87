#pragma once

#include "commands/bind.h"
#include "commands/pattern.h"

namespace referee {

// A script's line, parsed and bound once however often it is played. Each play fills in only the holes
// (pattern.h) and, if the line was bound with no battle, the names of units, sides and records.
class BoundLine {
public:
    // Fails if the line could never be played, whatever values its holes have. `pattern` is null if the line
    // has no holes. A hole's type is checked if its formula is among `formulas`.
    BoundLine(ParsedCommand parsed, const Pattern* pattern, std::span<const Formula> formulas,
              const Setting& setting);

    // All that is known of the action before play. A hole names no unit, and gives a field no value.
    [[nodiscard]] const Action& outline() const { return outline_; }
    // Whether the outline is the action itself.
    [[nodiscard]] bool is_fixed() const { return late_.empty() && !unbound_; }
    [[nodiscard]] Attempt<Action> action(Tabletop& tabletop, const std::vector<Formula>& formulas,
                                         Environment& env) const;

private:
    struct Given {
        const Parameter* parameter;
        Word word;
    };
    [[nodiscard]] std::vector<Given> given_words() const;
    [[nodiscard]] Word word_at(std::size_t place, const std::string& text) const;

    ParsedCommand parsed_;
    std::vector<Word> words_;  // of the whole line, if it has holes
    Action outline_;
    Action settled_;           // the outline, with its late arguments blank
    std::vector<Given> late_;  // the words of those arguments
    bool unbound_ = false;     // the line must be bound from scratch on each play
};

}  // namespace referee
