#pragma once

#include <array>

#include "dice/pack.h"
#include "rulekit/modifiers.h"
#include "rules/tsatf/troops.h"

// tables/tsatf.toml, typed.
namespace referee::tsatf {

enum class Arm : std::uint8_t { pistol, rifle, musket, machine_gun, gun, spear };
enum class Column : std::uint8_t { close_order, open_order, soft, hard };
// A card for a rank that the unit lacks passes to the next rank in this order.
enum class Rank : std::uint8_t { leader, key, other };
enum class Harm : std::uint8_t { killed, incapacitated, wounded, grazed };
enum class Trial : std::uint8_t { close, stand, rally, critical };

inline constexpr std::array<std::string_view, 6> arm_names{"pistol",      "rifle", "musket",
                                                           "machine-gun", "gun",   "spear"};
inline constexpr std::array<std::string_view, 4> column_names{"close-order", "open-order", "soft", "hard"};
inline constexpr std::array<std::string_view, 3> rank_names{"leader", "key", "other"};
inline constexpr std::array<std::string_view, 4> harm_names{"killed", "incapacitated", "wounded", "grazed"};
inline constexpr std::array<std::string_view, 4> trial_names{"close", "stand", "rally", "critical"};

template <class Enum>
constexpr std::size_t index_of(Enum value) {
    return static_cast<std::size_t>(value);
}

inline const Symbol normal_band{"normal"}, short_band{"short"}, long_band{"long"}, double_band{"double"};

struct WeaponRow {
    WeaponId id;
    Cell<Symbol> kind;
    Cell<std::vector<Inches>> ranges;  // one, or short and long
    Cell<Inches> on_horse;
    Cell<Inches> on_camel;
    Cell<int> dice;  // for a crewed weapon
    std::array<Cell<std::vector<double>>, column_names.size()> needs{};

    [[nodiscard]] Arm arm() const;
    [[nodiscard]] bool crewed() const { return arm() == Arm::machine_gun || arm() == Arm::gun; }
};

// "leader-killed"
std::string hit_card_name(std::size_t rank, std::size_t harm);

struct HitCard {
    CardName name;
    Rank rank;
    Harm harm;
    Cell<int> copies;
};

struct GradeRow {
    Grade id;
    std::array<Cell<std::vector<int>>, trial_names.size()> needs{};  // with a leader, then without
};

inline const Symbol gun_pace{"gun"}, firing_gun_pace{"gun-and-fire"};

struct PaceRow {
    Symbol id;
    Cell<int> dice;
};

struct Charts {
    Charts(const Section& tables, Vocabulary& vocabulary);

    [[nodiscard]] const WeaponRow* weapon(WeaponId id) const { return find_by(weapons, id, &WeaponRow::id); }

    std::vector<WeaponRow> weapons;
    std::vector<HitCard> hit_cards;
    bool hit_cards_are_playing_cards = false;

    struct {
        Cell<int> figures;
        Cell<int> leaders;
        Cell<Symbol> weapon;
    } usual;
    struct {
        Cell<Die> die;
        Cell<int> always_hits;
        Cell<int> wounded;
        Cell<int> magazine_shots;
        Cell<double> musket_share;
        Cell<double> charging_share;
        Cell<double> double_range;
        Cell<double> double_share;
        Cell<double> pistol_near_share;
        Cell<int> pistol_near;
        Cell<int> pistol_charged;
        Cell<int> pistol_far;
        Cell<int> crew;
        Cell<double> short_crew_share;
        Cell<int> jam_face;
        Cell<int> jam_turns;
        Cell<Die> half_die;
        Cell<int> half_needs;
        Modifiers modifiers;
    } fire;
    struct {
        Cell<Die> die;
        Cell<int> road;
        Cell<int> charging;
        Cell<int> rough_drops;
        Cell<bool> rough_slows_camels;
        std::vector<PaceRow> paces;
    } move;
    struct {
        Cell<double> below;
        Cell<Die> die;
        Cell<Dice> critical_dice;
        std::vector<GradeRow> grades;
        Modifiers modifiers;
    } morale;
    struct {
        Cell<Die> die;
        Cell<int> leader;
        Cell<int> wounded;
        Cell<Symbol> ties;  // again, or the side that wins them
        BandChart loser;
        std::vector<Harm> fates;  // for each row of `loser`; a graze is falling back
        Modifiers modifiers;
    } melee;

private:
    void read_weapons(const Section& tables, Vocabulary& vocabulary);
    void read_hit_pack(const Section& pack);
    void read_morale(const Section& section, Vocabulary& vocabulary);
    void read_fire(const Section& section, Vocabulary& vocabulary);
    void read_move(const Section& section, const Vocabulary& vocabulary);
    void read_melee(const Section& section, Vocabulary& vocabulary);
};

}  // namespace referee::tsatf
