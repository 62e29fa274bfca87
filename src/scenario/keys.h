#pragma once

#include "formula/formula.h"
#include "rulekit/game.h"

// The Names and Environment through which formulas read the keys of `status` and the fields of units.
namespace referee {

// What a field can hold.
Type type_of(const FieldSpec& spec, const std::vector<Symbol>& choices);

class BattleNames : public Names {
public:
    // With no battle, any id will pass for a side's, a unit's or a counter's.
    explicit BattleNames(const Game& game, const Battle* battle = nullptr) : game_(game), battle_(battle) {}

    [[nodiscard]] std::optional<Type> key(const Key& key) const override;
    [[nodiscard]] Field field(Symbol name) const override;
    [[nodiscard]] std::string_view field_with(Symbol word) const override;
    void check_units(const Key& name) const override;
    [[nodiscard]] std::span<const Chart> charts() const override { return game_.own_charts(); }
    [[nodiscard]] Strings known() const override;

    [[nodiscard]] const Game& game() const { return game_; }

    bool knows_winner = true;         // false in victory tests and points formulas
    bool knows_points = true;         // false in points formulas
    std::vector<SideId> sides_known;  // with no battle, the sides that `winner` may be, if known

private:
    [[nodiscard]] std::vector<const Kind*> kinds() const;
    [[nodiscard]] std::optional<Type> single_key(std::string_view name) const;
    [[nodiscard]] Type total(const Key& key) const;
    [[nodiscard]] Field field_of(const Kind& kind, Symbol name) const;

    const Game& game_;
    const Battle* battle_;
};

class BattleEnvironment : public Environment {
public:
    // How to treat a key whose unit or side does not exist.
    enum class Missing : std::uint8_t { is_an_error, is_nothing, is_zero };
    BattleEnvironment(const Game& game, const Battle& battle, Missing missing = Missing::is_an_error)
        : game_(&game), battle_(&battle), missing_(missing) {}

    [[nodiscard]] Value key(const Key& key) const override;
    [[nodiscard]] Value field(const Member& unit, std::size_t slot) const override;
    [[nodiscard]] int circumstance(const Member& unit, Symbol word) const override;
    [[nodiscard]] std::vector<Member> units(const Key& name) const override;
    [[nodiscard]] bool names_units(std::string_view text) const override {
        return is_whole_name(*battle_, text);
    }

protected:
    // The value of one of `Rules::derived_fields`, with all that lasts for the unit taken into account.
    [[nodiscard]] int derive(const DerivedField& field, Party party) const;
    // A script may change the tables, or begin a battle.
    void move_to(const Game& game, const Battle& battle) {
        game_ = &game;
        battle_ = &battle;
    }

private:
    [[nodiscard]] Value single_key(std::string_view name) const;
    [[nodiscard]] Value inner_key(const Key& key) const;

    const Game* game_;
    const Battle* battle_;
    Missing missing_;
};

// Null if there is none of that name, or if a house file has given the name to a field of its own.
const DerivedField* derived_field(const Game& game, Symbol name);

// A field as a formula sees it.
Value formula_value(const Record& record, Slot slot);

}  // namespace referee
