#include "rules/tsatf/charts.h"

#include <cmath>

#include "rules/tsatf/deck.h"

namespace referee::tsatf {
namespace {

void read_needs(const Section& row, WeaponRow& weapon) {
    const std::vector<Inches>& ranges = weapon.ranges.peek();
    if (ranges.size() > 2 || (ranges.size() == 2 && ranges[0] >= ranges[1])) {
        row["range"].problem("give one range, or a short range and then a longer one");
    }
    for (std::size_t column = 0; column < column_names.size(); ++column) {
        const Section cell = row[column_names.at(column)];
        const auto& needs = weapon.needs.at(column) = cell.decimals();
        if (needs.given() && weapon.ranges.given() && needs.peek().size() != ranges.size()) {
            cell.problem(
                fmt::format("it needs {}, one for each range", counted(std::ssize(ranges), "number")));
        }
        constexpr double half = 0.5;
        if (std::ranges::any_of(needs.peek(),
                                [](double need) { return need != half && need != std::floor(need); })) {
            cell.problem("it must be a whole number, or 0.5 for the chart's half");
        }
    }
}

Cell<double> read_share(const Section& cell) {
    const Cell<double> share = cell.decimal();
    if (share.peek() > 1) cell.problem("a share runs from 0 to 1; a half is 0.5");
    return share;
}

}  // namespace

std::string hit_card_name(std::size_t rank, std::size_t harm) {
    return fmt::format("{}-{}", rank_names.at(rank), harm_names.at(harm));
}

Arm WeaponRow::arm() const {
    return static_cast<Arm>(std::ranges::find(arm_names, kind().view()) - arm_names.begin());
}

Charts::Charts(const Section& tables, Vocabulary& vocabulary) {
    read_weapons(tables, vocabulary);
    read_hit_pack(tables["hit-pack"]);
    read_morale(tables["morale"], vocabulary);
    vocabulary.read_aliases(tables[aliases_key]);
    morale.modifiers =
        Modifiers(tables["morale"]["modifiers"], "morale", {Role::unit}, Modifiers::Changes::own, vocabulary);
    read_fire(tables["fire"], vocabulary);
    read_move(tables["move"], vocabulary);
    read_melee(tables["melee"], vocabulary);
}

void Charts::read_weapons(const Section& tables, Vocabulary& vocabulary) {
    const Strings kinds(arm_names.begin(), arm_names.end());
    std::vector<Symbol> words;
    for (const Section& row : tables["weapons"].rows()) {
        if (!row.is_row("kind, range, close-order, open-order, soft and hard")) continue;
        WeaponRow weapon{WeaponId(row.name()),
                         row["kind"].word(kinds),
                         row["range"].distances(),
                         row["horse"].optional().inches(),
                         row["camel"].optional().inches(),
                         {}};
        if (weapon.crewed()) weapon.dice = row["dice"].number(positive);
        read_needs(row, weapon);
        weapons.push_back(std::move(weapon));
        words.push_back(row.name());
    }
    words.push_back(unarmed);
    const Section defaults = tables["units"];
    usual = {defaults["figures"].number({1, limits::figures}), defaults["leaders"].number(TroopsKind::men),
             defaults["weapon"].word(each(words, &Symbol::str))};
    vocabulary.offer(troops.weapon, words);
    for (const Symbol band : {normal_band, short_band, long_band, double_band}) vocabulary.offer_band(band);
}

void Charts::read_hit_pack(const Section& pack) {
    for (std::size_t rank = 0; rank < rank_names.size(); ++rank) {
        for (std::size_t harm = 0; harm < harm_names.size(); ++harm) {
            const Cell<int> copies =
                pack[rank_names.at(rank)].optional()[harm_names.at(harm)].optional().number(TroopsKind::men);
            if (!copies.given()) continue;
            hit_cards.push_back({CardName(hit_card_name(rank, harm)), static_cast<Rank>(rank),
                                 static_cast<Harm>(harm), copies});
        }
    }
    hit_cards_are_playing_cards = pack["cards"].exists();
    if (hit_cards_are_playing_cards) hit_cards = read_playing_hit_cards(pack["cards"]);
    if (std::ranges::none_of(hit_cards, [](const HitCard& card) { return card.copies.peek() > 0; })) {
        pack.problem("the pack needs at least one card");
    }
}

void Charts::read_morale(const Section& section, Vocabulary& vocabulary) {
    morale = {read_share(section["below"]), section["die"].die(), section["critical-dice"].dice(), {}, {}};
    std::vector<Symbol> words;
    for (const Section& row : section["tests"].rows()) {
        if (!row.is_row("close, stand, rally and critical")) continue;
        GradeRow grade{Grade(row.name())};
        for (std::size_t trial = 0; trial < trial_names.size(); ++trial) {
            const Section cell = row[trial_names.at(trial)];
            const auto& needs = grade.needs.at(trial) = cell.numbers(not_negative);
            if (needs.given() && needs.peek().size() != 2)
                cell.problem("it needs two numbers: with a leader, then without");
        }
        morale.grades.push_back(std::move(grade));
        words.push_back(row.name());
    }
    if (words.empty()) section["tests"].problem("the chart needs at least one row");
    vocabulary.offer(troops.morale, words);
}

void Charts::read_fire(const Section& section, Vocabulary& vocabulary) {
    constexpr Bounds dice_a_figure{0, 100};
    fire.die = section["die"].die();
    fire.always_hits = section["always-hits"].needed_on({1, fire.die.peek()});
    fire.wounded = section["wounded"].number();
    fire.magazine_shots = section["magazine-shots"].number(dice_a_figure);
    fire.musket_share = read_share(section["musket-share"]);
    fire.charging_share = read_share(section["charging-share"]);
    fire.double_range = section["double-range"]["multiplies"].decimal();
    fire.double_share = read_share(section["double-range"]["share"]);
    fire.pistol_near_share = read_share(section["pistol"]["near-share"]);
    fire.pistol_near = section["pistol"]["near"].number(dice_a_figure);
    fire.pistol_charged = section["pistol"]["charged"].number(dice_a_figure);
    fire.pistol_far = section["pistol"]["far"].number(dice_a_figure);
    fire.crew = section["crew"]["needs"].number(not_negative);
    fire.short_crew_share = read_share(section["crew"]["share"]);
    fire.jam_face = section["jam"]["face"].needed_on({1, fire.die.peek()});
    fire.jam_turns = section["jam"]["turns"].number(not_negative);
    fire.half_die = section["half"]["die"].die();
    fire.half_needs = section["half"]["needs"].needed_on({1, fire.half_die.peek()});
    fire.modifiers = Modifiers(section["modifiers"], "fire", {Role::attacker, Role::defender},
                               Modifiers::Changes::attackers, vocabulary);
}

void Charts::read_move(const Section& section, const Vocabulary& vocabulary) {
    constexpr Bounds few_dice{0, 100};
    move = {section["die"].die(),
            section["road"].number(few_dice),
            section["charging"].number(few_dice),
            section["rough-drops"].number(few_dice),
            section["rough-slows-camels"].optional().flag(),
            {}};
    std::vector<Symbol> paces = vocabulary.choices(troops.formation.slot);
    paces.insert(paces.end(), {horse, camel, gun_pace, firing_gun_pace, routed});
    for (const Symbol pace : paces)
        move.paces.push_back({pace, section["dice"][pace.view()].number(few_dice)});
}

void Charts::read_melee(const Section& section, Vocabulary& vocabulary) {
    std::vector<Section> rows;
    std::vector<Harm> fates;
    for (const Harm harm : {Harm::killed, Harm::incapacitated, Harm::wounded, Harm::grazed}) {
        const Section row =
            section["loser"][harm == Harm::grazed ? "falls-back" : harm_names.at(index_of(harm))];
        if (!row.exists()) continue;
        rows.push_back(row);
        fates.push_back(harm);
    }
    melee = {section["die"].die(),
             section["leader"].number(),
             section["wounded"].number(),
             section["ties"].word({"again", "attacker", "defender"}),
             BandChart(section["loser"], rows),
             fates,
             Modifiers(section["modifiers"], "melee", {Role::attacker, Role::defender},
                       Modifiers::Changes::own, vocabulary)};
}

}  // namespace referee::tsatf
