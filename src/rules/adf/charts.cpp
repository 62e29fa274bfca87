#include "rules/adf/charts.h"

namespace referee::adf {

Charts::Charts(const Section& tables, Vocabulary& vocabulary) {
    read_regiments(tables, vocabulary);
    vocabulary.read_aliases(tables[aliases_key]);
    read_morale(tables, vocabulary);
    read_fire(tables["fire"], vocabulary);
}

void Charts::read_regiments(const Section& tables, Vocabulary& vocabulary) {
    constexpr Bounds some{1, limits::figures};
    const Section defaults = tables["regiments"];
    usual = {defaults["figures"].number(some), defaults["gun-figures"].number(some),
             defaults["stands"].number(some), defaults["men-a-figure"].optional().number(positive)};
    actions = tables["turn"]["actions"].number(positive);
    reactions = tables["turn"]["reactions"].number(not_negative);
    const Section pace = tables["move"];
    move = {pace["regiment"].number(not_negative), pace["battery"].number(not_negative),
            pace["officer"].number(not_negative), pace["road"].number(), pace["rough"].number()};
    any_stand_lost = tables["stands-lost"]["any"].number();
    last_stand = tables["stands-lost"]["last"].number();

    std::vector<Symbol> words;
    for (const Section& row : tables["quality"].rows()) {
        if (!row.is_row("its bmp: { bmp = 5 }")) continue;
        qualities.push_back(
            {Quality(row.name()), row["bmp"].number(), row["larger-stand-first"].optional().flag()});
        words.push_back(row.name());
    }
    if (words.empty()) tables["quality"].problem("the chart needs at least one row");
    vocabulary.offer(regiment.quality, std::exchange(words, {}));

    const auto bands = Reach::read_bands(tables["fire"]["range"], vocabulary);
    for (const Section& row : tables["weapons"].rows()) {
        if (!row.is_row("its ranges")) continue;
        weapons.push_back({WeaponId(row.name()), Reach(row, bands), row["gun"].optional().flag()});
        words.push_back(row.name());
    }
    if (words.empty()) tables["weapons"].problem("the chart needs at least one row");
    if (!contains(words, unarmed)) words.push_back(unarmed);
    vocabulary.offer(regiment.weapon, words);
}

void Charts::read_morale(const Section& tables, Vocabulary& vocabulary) {
    const Section points = tables["mmp"];
    mmp = {points["best"].number(not_negative), points["worst"].number(not_negative),
           points["support-for-morale"].number(not_negative),
           points["support-at-impact"].number(not_negative),
           Modifiers(points["modifiers"], "mmp", {Role::unit}, Modifiers::Changes::own, vocabulary)};
    morale_dice = tables["morale"]["dice"].dice();
    rally_always_passes = tables["rally"]["always-passes"].needed_on(morale_dice.peek());
    impact_dice = tables["charge-impact"]["dice"].dice();
    impact_compares = tables["charge-impact"]["compare"].word({"mmp", "modifiers"});

    std::vector<Section> bands;
    for (const Section& row : tables["outcomes"].rows()) {
        if (!row.is_row("lost-by, and what happens")) continue;
        bands.push_back(row["lost-by"]);
        outcomes.push_back(
            {row.name(), row["falls-back"].optional().flag(), row["grades"].optional().number(not_negative),
             row["at-least"].optional().word(each(grades, &Symbol::str)),
             row["figures"].optional().number(not_negative), row["stands"].optional().number(not_negative)});
    }
    outcome_bands = BandChart(tables["outcomes"], bands);
}

void Charts::read_fire(const Section& section, Vocabulary& vocabulary) {
    const Section chart = section["chart"];
    fire = {section["dice"].dice(),
            section["gun-fires-as"].number(positive),
            Modifiers(section["modifiers"], "fire", {Role::attacker, Role::defender},
                      Modifiers::Changes::attackers, vocabulary),
            chart["rolls"].bands(),
            chart.between(),
            {}};
    for (const Section& row : chart.rows()) {
        if (row.name().view() == "rolls" || row.name().view() == between_key) continue;
        const auto figures = Band::read(row.name().view());
        const auto losses = row.numbers(not_negative);
        if (!figures || figures->most < 1 || figures->least > limits::number) {
            row.problem("a row is named for its number of firing figures, such as 8 or 6-11");
            continue;
        }
        if (losses.given() && fire.rolls.given() && losses.peek().size() != fire.rolls.peek().size()) {
            (row.users_own() ? row : chart["rolls"])
                .problem(fmt::format("each row needs {}, one for each band of rolls; for a chart of your "
                                     "own, add replace = true",
                                     counted(std::ssize(fire.rolls.peek()), "number")));
        }
        // Rows that are equal were spelled differently, as 8 and 08, which only a saved battle can have.
        const FireRow* other = find_by(fire.rows, true, [&](const FireRow& each) {
            return each.figures.least <= figures->most && figures->least <= each.figures.most &&
                   each.figures.text() != figures->text();
        });
        if (other != nullptr)
            row.problem(fmt::format("it overlaps the row {}; for a chart of your own, add replace = true",
                                    other->figures.text()));
        fire.rows.push_back({*figures, losses});
    }
    if (fire.rows.empty()) chart.problem("the chart needs at least one row");
    std::ranges::stable_sort(fire.rows, {}, [](const FireRow& row) { return row.figures.least; });
}

}  // namespace referee::adf
