#pragma once

#include "rulekit/tabletop.h"

namespace referee {

// One member of a group operand: which units, and what was said of them.
struct Mention {
    Selector units;
    Items items;
};

// A distance, or the name of a range band.
struct Range {
    Inches inches{};
    Symbol band{};
};

// What was given for one parameter. Which member holds it depends on what the parameter takes.
struct Argument {
    const Parameter* parameter = nullptr;
    std::vector<Mention> mentions{};
    Range range{};
    Value value{};
    Strings words{};
};

// An option as typed: "--hits" and {"3"}.
struct Option {
    std::string name;
    Strings values;
};

// A command with every name and word looked up. A script binds each line once, however often it is played.
struct Request {
    const Command* command = nullptr;
    std::vector<Argument> arguments{};
    Strings words{};  // the command spelled in full, as the journal keeps it
    Strings warnings{};
    bool quick = false;

    [[nodiscard]] const Argument* find(std::string_view name) const;
};

enum class Mode : std::uint8_t {
    battle,  // operands name units of the roster
    quick,   // operands describe units, which are added to a scratch battle
};

// Which parameter each operand fills. With `complete`, a missing or spare operand is an error.
std::vector<const Parameter*> deal_operands(const Command& command, const Strings& operands, bool complete);

Request bind(const Command& command, const Strings& operands, const std::vector<Option>& options,
             Tabletop& tabletop, Mode mode);

}  // namespace referee
