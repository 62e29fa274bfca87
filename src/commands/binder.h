#pragma once

#include "commands/catalogue.h"

namespace referee {

// What a command's words are looked up in.
struct Setting {
    const Game& game;
    const Battle* battle;       // if null, the names of units, sides and records are left unchecked
    Battle* scratch = nullptr;  // where a quick ruling's units are made
};

// Builds an action, a word at a time. Calls `setting` only if a word needs it.
class Binder {
public:
    Binder(Action action, FunctionRef<Setting()> setting) : action_(std::move(action)), setting_(setting) {}

    // From now on names are looked up in what a side may see, so that not even an error gives a secret away.
    void look_as(const std::string& side);
    // `alone` is false if the parameter has other words too.
    void give(const Parameter& parameter, const std::string& word, bool alone = true);
    // Gives a formula's units or number directly. Returns false if they must be given as text instead.
    bool give(const Parameter& parameter, const std::vector<Value>& values);
    // Adds one member of a group operand. `name` is nullopt for a quick ruling's unit, or for a hole.
    Mention& give_member(const Parameter& parameter, const std::optional<std::string>& name,
                         std::span<const std::string> items);
    Argument& argument(const Parameter& parameter);

    Action take() { return std::move(action_); }

private:
    [[nodiscard]] const Game& game() const { return setting_().game; }
    [[nodiscard]] const Battle* roster() const { return view_ != nullptr ? view_.get() : setting_().battle; }
    [[nodiscard]] Range range(const std::string& word, const Parameter& parameter) const;
    [[nodiscard]] Symbol choice(const Parameter& parameter, const std::string& word) const;
    void give_units(const Parameter& parameter, const std::string& word, bool alone);
    void describe(Argument& argument, bool numbered);

    Action action_;
    FunctionRef<Setting()> setting_;
    std::unique_ptr<Battle> view_;
};

// The ids of the records that a parameter can name.
Strings record_ids(const Parameter& parameter, const Battle& battle);

}  // namespace referee
