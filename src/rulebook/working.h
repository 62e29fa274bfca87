#pragma once

#include "rulebook/clauses.h"

namespace referee {

// A ruling's `working`: its steps, in order.
class Working {
public:
    // Declares each step as a key of the result.
    Working(const Section& section, RulingNames& names);

    // Call once, to find which steps are pools.
    void note_readers(const Clauses& clauses);
    // The steps that do not depend on dice.
    [[nodiscard]] std::vector<WorkingStep> settled() const;
    [[nodiscard]] std::vector<ResultKey> keys() const;
    // The names of the steps to show odds for, the last first.
    [[nodiscard]] std::string odds_keys() const;
    // Evaluates, shows and reports each step. Returns the last as text; empty if silent or not played.
    std::string work_out(Context& c, const Cast& cast) const;

    // Takes the steps inside another ruling's chance step, and returns the value of one of them.
    [[nodiscard]] Value value_within(std::string_view name, const Party& actor, Chance& chance) const;

    // Runs the steps with dummy dice, to raise objections such as a range beyond a chart.
    void try_out(Context& c, const Cast& cast) const;

private:
    struct Dice {
        std::size_t thrower = 0;  // the index in the cast of the operand that throws
        // The one later step that compares this throw with a number that is known already.
        std::optional<std::size_t> judged_by{};
        Symbol hint{};         // how the dice are read, where neither their total nor a count of them says
        bool is_pool = false;  // a later formula looks into its faces
        bool only_looked_into = false;  // and only by later steps, none of which reads its total
    };

    void read_step(const Written& line, RulingNames& names, Problems& problems);
    [[nodiscard]] Dice dice_of(std::size_t step) const;
    [[nodiscard]] Aim aim_of(std::size_t step, Scene& scene) const;
    [[nodiscard]] Throwing throwing_for(std::size_t step, Scene& scene, const Cast& cast,
                                        Chance* chance) const;
    // Returns none where the total is not wanted, since leaving the faces open keeps the odds exact.
    Value take_pool(std::size_t step, Context& c, Scene& scene, const Throwing& throwing) const;
    void forecast_totals(Context& c, Scene& scene, const Cast& cast, Symbol subject) const;
    Value take_step(std::size_t step, Context& c, Scene& scene, const Cast& cast, Chance* chance) const;

    Layout layout_;
    std::vector<WorkingStep> steps_;
    std::vector<Dice> dice_;
    std::size_t settled_ = 0;  // how many steps come before the first with dice
    bool uses_modifiers_ = false;
    bool shows_modifiers_ = false;  // a step uses `modifiers` other than by adding them to its dice
};

}  // namespace referee
