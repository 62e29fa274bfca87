#pragma once

#include "dice/dealer.h"
#include "rulekit/ruleset.h"

namespace referee {

// One line of what is read aloud.
struct Line {
    enum class Style : std::uint8_t { heading, working, outcome, remark, warning };

    Style style = Style::outcome;
    Phrase text{};
    std::string label{};  // for working: what the row is
    Phrase total{};       // for working: what it comes to
};

struct Modifier {
    SumSide side;
    Symbol unit;
    Term term;
};

// All that a command did. Text, JSON, the log and `why` render this one record.
struct Ruling {
    std::string command;
    std::vector<Line> lines;
    Dealt dealt;
    std::vector<Modifier> modifiers;
    Tree result;
    Changes changes;
    Strings house;              // the keys of the shipped house values that it used
    std::vector<UnitId> units;  // the units involved
    // Used by the Narrator: how many outcomes, throws and cards `lines` has so far.
    std::size_t outcomes = 0;
    std::size_t throws_shown = 0;
    std::size_t cards_shown = 0;
    bool forced = false;  // --force overruled a rule
};

// A ruling or change in the battle's history.
struct Entry {
    int number = 0;
    int turn = 0;
    Strings words{};  // empty for a hand edit, which has no command
    Ruling ruling{};
    Overrides house{};   // laid over the tables for this command alone
    bool opens = false;  // this entry started the battle
    bool joins = false;  // this entry is undone together with the one before
};

}  // namespace referee
