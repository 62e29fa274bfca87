#pragma once

#include "commands/bind.h"
#include "commands/pattern.h"

namespace referee {

// A script's line, parsed and bound once however often it is played. What is left for each play is its holes
// and, if it was bound with no battle, its names.
class BoundLine {
public:
    // Fails on anything that could never be played, whatever the holes come to. `pattern` is null if the line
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
    bool unbound_ = false;     // how its words are read depends on their values, or on the battle
};

}  // namespace referee
