#pragma once

#include "rulekit/modifiers.h"
#include "rulekit/range_bands.h"
#include "rules/adf/regiment.h"

// tables/adf.toml, typed.
namespace referee::adf {

struct QualityRow {
    Quality id;
    Cell<int> bmp;
    Cell<bool> larger_stand_first;
};

struct WeaponRow {
    WeaponId id;
    Reach reach;
    Cell<bool> gun;
};

struct OutcomeRow {
    Symbol id;
    Cell<bool> falls_back;
    Cell<int> grades;
    Cell<Symbol> at_least;
    Cell<int> figures;
    Cell<int> stands;
};

struct FireRow {
    Band figures;
    Cell<std::vector<int>> losses;
};

struct Charts {
    Charts(const Section& tables, Vocabulary& vocabulary);

    [[nodiscard]] const QualityRow& quality(Quality id) const {
        return *find_by(qualities, id, &QualityRow::id);
    }
    [[nodiscard]] const WeaponRow& weapon(WeaponId id) const { return *find_by(weapons, id, &WeaponRow::id); }
    [[nodiscard]] const OutcomeRow& outcome(int lost_by) const {
        return outcomes[outcome_bands.row_for(lost_by)];
    }

    std::vector<QualityRow> qualities;
    std::vector<WeaponRow> weapons;
    std::vector<OutcomeRow> outcomes;
    BandChart outcome_bands;
    Cell<int> actions;
    Cell<int> reactions;
    Cell<int> any_stand_lost;
    Cell<int> last_stand;
    Cell<Dice> morale_dice;
    Cell<int> rally_always_passes;
    Cell<Dice> impact_dice;
    Cell<Symbol> impact_compares;

    struct {
        Cell<int> figures;
        Cell<int> gun_figures;
        Cell<int> stands;
        Cell<int> men_a_figure;
    } usual;
    struct {
        Cell<int> regiment;
        Cell<int> battery;
        Cell<int> officer;
        Cell<int> road;
        Cell<int> rough;
    } move;
    struct {
        Cell<int> best;
        Cell<int> worst;
        Cell<int> support_for_morale;
        Cell<int> support_at_impact;
        Modifiers modifiers;
    } mmp;
    struct {
        Cell<Dice> dice;
        Cell<int> gun_fires_as;
        Modifiers modifiers;
        Cell<std::vector<Band>> rolls;
        Between between;
        std::vector<FireRow> rows;  // fewest figures first
    } fire;

private:
    void read_regiments(const Section& tables, Vocabulary& vocabulary);
    void read_morale(const Section& tables, Vocabulary& vocabulary);
    void read_fire(const Section& section, Vocabulary& vocabulary);
};

}  // namespace referee::adf
