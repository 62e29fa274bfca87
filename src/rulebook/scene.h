#pragma once

#include "rulekit/context.h"
#include "rulekit/modifiers.h"
#include "scenario/keys.h"

namespace referee {

std::vector<const Parameter*> unit_operands(const Command& command);

// Where each variable of a ruling's formulas gets its value.
struct Layout {
    struct Units {
        std::size_t variable;
        std::size_t operand;  // in the cast
        Role role;
        bool only_first = false;
    };
    struct Given {
        std::size_t variable;
        std::string_view name;  // of an operand that is not units, or of a key of the result
        Value otherwise{};
    };

    std::vector<Units> units{};
    std::vector<Given> operands{};
    std::vector<Given> keys{};
    std::optional<std::size_t> actor{};  // the variable that holds each acting unit in turn
    std::shared_ptr<const Modifiers> modifiers{};
};

// The names in one ruling's formulas.
class RulingNames final : public BattleNames {
public:
    RulingNames(const Game& game, std::vector<Assumption>& assumptions)
        : BattleNames(game), assumptions_(assumptions) {}

    // Declares a house ruling's operands, under only the names that the house file gave them.
    void declare_own_operands(const Command& command);
    // Declares a built-in ruling's operands, with aliases: firer, attacker and unit for the first, and target
    // and defender for the second. The plurals, such as firers, mean the whole group.
    void declare_built_in_operands(const Command& command);
    std::size_t declare_key(std::string_view name, const Type& type);
    [[nodiscard]] std::optional<Type> key(const Key& key) const override;
    // Lets each circumstance that the formulas read be typed in the rulings of this chart.
    void offer_words(std::string_view chart, Vocabulary& vocabulary) const;

    // Parses and checks a formula, and notes its assumptions. Returns nullopt if it has a problem.
    std::optional<Formula> read(const Written& written, Formula::Wanted wanted, Problems& problems);
    void note_assumptions(const Formula& formula, Place start);
    void assume(Place place, std::function<void(const Game&, const Battle&)> check) {
        assumptions_.push_back({place, std::move(check)});
    }

    Layout layout;
    // For each use of `modifiers` in a formula, its operand's variable, or nullopt for all operands.
    std::vector<std::optional<std::size_t>> modifiers_used;
    // For each band(), the variable that it is given as the range, and its chart.
    std::vector<std::pair<std::size_t, const Chart*>> bands_used;
    bool changes_tables = false;  // an earlier line changes the tables, so later lines may use unknown words
    bool adds_units = false;      // an earlier line adds units, so later lines may name unknown units

private:
    void declare_plain_operands(const Command& command);

    std::vector<Assumption>& assumptions_;
    bool has_band_ = false;
    std::vector<std::pair<std::size_t, Symbol>> words_used_;  // each after the variable that it is read of
};

// The values of a ruling's names in one act.
class Scene final : public BattleEnvironment {
public:
    // Whether fields are read as the ruling saw them, or as they are now. Typed items hold either way.
    enum class Moment : std::uint8_t { as_seen, now };
    Scene(Context& c, const Layout& layout, const Cast& cast, Moment moment);

    void take_keys(const Keys& keys);
    // Binds variable `number` to these units.
    void focus(std::size_t number, std::span<const Party> parties);

    [[nodiscard]] Value key(const Key& key) const override;
    [[nodiscard]] Value field(const Member& unit, std::size_t slot) const override;
    [[nodiscard]] int circumstance(const Member& unit, Symbol word) const override;
    [[nodiscard]] const Sum& modifiers(std::optional<std::size_t> operand) const override;
    Pool& pool(std::size_t number) override { return group_for(c_.pools, number); }
    void out_of_range(const std::string& message, UnitId whose) override;

    bool range_refused = false;  // ignore a range that is too long, because another scene reports it

private:
    Member member(const Party& party);
    // The ruling's range, with its band; blank if it has none.
    [[nodiscard]] Range range() const;
    void add_up_modifiers() const;

    Context& c_;
    const Layout& layout_;
    Cast cast_;
    Moment moment_;
    std::vector<const Party*> parties_;
    std::vector<UnitId> out_of_range_;
    mutable std::vector<Sum> shares_;  // one for each of the layout's units, and then all together
};

}  // namespace referee
