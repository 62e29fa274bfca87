#pragma once

#include "rulekit/modifiers.h"
#include "rulekit/range_bands.h"
#include "rules/africa/stand.h"

// tables/africa.toml, typed.
namespace referee::africa {

enum class Arm : std::uint8_t { infantry, leader, team, vehicle };

struct TypeRow {
    StandType id;
    Cell<Symbol> kind;
    Cell<int> hits;
    Cell<Symbol> weapon;
    Cell<int> clear;
    Cell<int> rough;
    Arm arm_of_kind;

    [[nodiscard]] Arm arm() const {
        kind();
        return arm_of_kind;
    }
};

struct WeaponRow {
    WeaponId id;
    Cell<Die> die;
    Reach reach;
    Cell<int> vs_afv;
    Cell<int> vs_foot;
};

struct ArmourRow {
    Armour id;
    Cell<Die> die;
};

struct RankRow {
    StandType id;
    Cell<int> range;
    Cell<int> needs;  // not given for a rank that always functions
};

struct TaskRow {
    Symbol id;
    Cell<int> needs;
};

struct SupportRow {
    Support id;
    Cell<int> delay;
    Cell<Inches> template_width;
    Cell<Die> die;
};

struct Charts {
    Charts(const Section& tables, Vocabulary& vocabulary);

    [[nodiscard]] const TypeRow& type(StandType id) const { return *find_by(types, id, &TypeRow::id); }
    [[nodiscard]] const WeaponRow& weapon(WeaponId id) const { return *find_by(weapons, id, &WeaponRow::id); }
    [[nodiscard]] const SupportRow& support(Support id) const {
        return *find_by(supports, id, &SupportRow::id);
    }
    [[nodiscard]] Arm arm(const Unit& unit) const { return type(unit[stand.type]).arm(); }
    [[nodiscard]] int full_hits(const Unit& unit) const { return type(unit[stand.type]).hits(); }
    [[nodiscard]] int figures_at(const Unit& unit, int hits) const {
        const int full = full_hits(unit);
        const int each = hits_a_figure();
        return hits >= full ? 0 : ((full + each - 1) / each) - (hits / each);
    }
    [[nodiscard]] Die target_die(const Unit& unit) const;

    std::vector<TypeRow> types;
    std::vector<WeaponRow> weapons;
    std::vector<ArmourRow> armours;
    std::vector<SupportRow> supports;
    Cell<int> hits_a_figure;
    Cell<int> passenger_hits;
    Cell<int> move_divisor;
    Cell<Inches> least_move;

    struct {
        Cell<Die> target_die;
        Cell<int> reactive;
        Modifiers modifiers;
    } fire;
    struct {
        Cell<Die> die;
        Cell<int> scatter_divisor;
        BandChart chart;
        std::vector<Symbol> landings;
    } grenades;
    struct {
        Cell<Die> die;
        Cell<bool> loser_takes_hits;
        Modifiers modifiers;
    } melee;
    struct {
        Cell<Dice> dice;
        Cell<int> base;
        Modifiers modifiers;
    } morale;
    struct {
        Cell<Die> die;
        Cell<int> radio_multiplies;
        std::vector<RankRow> ranks;
    } command;
    struct {
        Cell<Die> die;
        Cell<int> afv_on_terrain;
        std::vector<TaskRow> tasks;
        Modifiers modifiers;
    } difficulty;
    struct {
        Cell<Die> die;
        Cell<std::vector<int>> clock;
    } scatter;
    struct {
        Cell<Dice> dice;
        Cell<int> wide_multiplies;
        BandChart african;
        BandChart western;
        std::vector<Strike> outcomes;
    } airstrike;
    struct {
        Cell<Die> die;
        Cell<int> spotted;
        Cell<Die> attack_die;
    } mines;

private:
    void read_stands(const Section& tables, Vocabulary& vocabulary);
    void read_combat(const Section& tables, Vocabulary& vocabulary);
    void read_tests(const Section& tables, Vocabulary& vocabulary);
    void read_support(const Section& tables);
};

}  // namespace referee::africa
