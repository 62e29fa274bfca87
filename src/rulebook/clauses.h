#pragma once

#include "commands/nested.h"
#include "formula/template.h"
#include "rulebook/scene.h"
#include "rulekit/acting.h"

namespace referee {

// One line of a ruling's `working`.
struct WorkingStep {
    Symbol name;
    std::size_t variable;
    Formula formula;
};

// A ruling's `forbid` and `then`.
class Clauses final : public Additions {
public:
    // `settled` are the steps that do not depend on dice, which a `forbid` may use.
    Clauses(const Section& ruling, RulingNames& names, const Catalogue& catalogue,
            std::vector<WorkingStep> settled = {});

    [[nodiscard]] Objections forbids(Context& c, const Cast& present) const override;
    void follow(Context& c, const Cast& cast, const Keys& keys) const override;
    [[nodiscard]] bool plays_lines() const;
    [[nodiscard]] bool uses(std::size_t variable, Expression::Op how) const;
    void add_outlines(std::vector<Action>& lines) const;

private:
    struct Clause {
        std::optional<Formula> when{};
        std::optional<Script> script{};
        Script::Checked checked{};
        std::optional<Template> say{};
        bool for_each_actor = false;
        bool needs_steps = false;
        Symbol ground{};  // a forbid's say, as it was written

        [[nodiscard]] bool has(FunctionRef<bool(const Formula&)> has_it) const;
        [[nodiscard]] bool mentions(std::size_t variable) const {
            return has([&](const Formula& formula) { return formula.mentions(variable); });
        }
    };

    static Clause read_words(const Section& section, RulingNames& names);
    void read_forbid(const Section& section, RulingNames& names);
    void read_then(const Section& section, RulingNames& names, const Catalogue& catalogue);
    // Calls `take` each time that the clause applies.
    void each_time(const Clause& clause, Scene& scene, const Cast& cast, FunctionRef<void()> take) const;

    Layout layout_;
    std::vector<WorkingStep> settled_;
    std::vector<Clause> forbids_;
    std::vector<Clause> thens_;
};

}  // namespace referee
