#pragma once

#include "rulebook/clauses.h"

namespace referee {

// A ruling's `working`: its steps, in order.
class Working {
public:
    // Declares each step as a key of the result.
    Working(const Section& section, RulingNames& names);

    // Those that owe nothing to dice.
    [[nodiscard]] std::vector<WorkingStep> settled() const;
    [[nodiscard]] std::vector<ResultKey> keys() const;
    // The steps that are worth the odds of, the last first.
    [[nodiscard]] std::string odds_keys() const;
    // Shows them, and puts each in the result. Returns the last as words, or nothing if it was not played.
    std::string work_out(Context& c, const Cast& cast) const;

    // Finds the objections that only the working can, such as a range beyond its chart.
    void try_out(Context& c, const Cast& cast) const;

private:
    struct Dice {
        std::size_t thrower = 0;  // in the cast
        // The one later step that compares this throw with a number that is known already.
        std::optional<std::size_t> judged_by{};
    };

    void read_step(const Written& line, RulingNames& names, Problems& problems);
    [[nodiscard]] Dice dice_of(std::size_t step) const;
    [[nodiscard]] Aim aim_of(std::size_t step, Scene& scene) const;
    Value take_step(std::size_t step, Context& c, Scene& scene, const Cast& cast, Chance* chance) const;

    Layout layout_;
    std::vector<WorkingStep> steps_;
    std::vector<Dice> dice_;
    std::size_t settled_ = 0;       // how many come before any dice
    bool shows_modifiers_ = false;  // some step uses them other than by adding them to its dice
};

}  // namespace referee
