#include <fmt/format.h>

#include <array>
#include <map>
#include <vector>

#include "support/catch.h"
#include "support/sandbox.h"

// The charts and casts, typed from the sources and not from tables/.
namespace referee::test {
namespace {

struct FiringRow {
    const char* weapon;
    int range;
    int dice;  // for a unit of 10
    std::array<double, 4> needs;
};

// The Red Shadow firing table. A gun has a line for its short range and one for its long.
constexpr std::array<FiringRow, 17> firing_table{{{"pistol", 8, 10, {3, 2, 1, 0.5}},
                                                  {"superior-rifle", 24, 10, {7, 6, 5, 4}},
                                                  {"regular-rifle", 24, 10, {6, 5, 4, 3}},
                                                  {"inferior-rifle", 24, 10, {5, 4, 3, 2}},
                                                  {"poor-rifle", 18, 10, {4, 3, 2, 1}},
                                                  {"musket", 18, 5, {4, 3, 2, 1}},
                                                  {"hotchkiss", 18, 24, {8, 7, 6, 5}},
                                                  {"hotchkiss", 36, 24, {7, 6, 5, 4}},
                                                  {"st-etienne", 18, 24, {9, 8, 7, 6}},
                                                  {"st-etienne", 40, 24, {8, 7, 6, 5}},
                                                  {"maxim", 18, 24, {9, 8, 7, 6}},
                                                  {"maxim", 40, 24, {8, 7, 6, 5}},
                                                  {"75mm", 24, 12, {6, 5, 4, 3}},
                                                  {"75mm", 48, 12, {5, 4, 3, 2}},
                                                  {"8cm", 20, 10, {5, 4, 3, 2}},
                                                  {"8cm", 40, 10, {4, 3, 2, 1}},
                                                  {"spear", 4, 10, {3, 2, 1, 0.5}}}};

// How many units of a side there are of each description, made of these fields.
std::map<std::string, int> cast_of(const Tree& status, std::string_view side, const Strings& fields) {
    std::map<std::string, int> cast;
    for (const Tree& unit : status["units"].items) {
        if (unit["side"].text() != side) continue;
        ++cast[join(each(fields, [&](const std::string& field) { return unit[field].text(); }), " ")];
    }
    return cast;
}

}  // namespace

TEST_CASE("Every cell of the firing table is the source's") {
    Sandbox box;
    constexpr std::array<const char*, 4> columns{"close-order", "open-order", "soft", "hard"};
    for (const FiringRow& row : firing_table) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            box.expect(fmt::format("-r tsatf fire 10,{} {} {} --no-draw --seed 1", row.weapon,
                                   columns.at(column), row.range),
                       fmt::format("dice={} need={}", row.dice, row.needs.at(column)));
        }
    }
}

TEST_CASE("Each range of the firing table ends where the source says") {
    struct Limit {
        const char* firer;
        int inches;
        const char* within;
        const char* beyond;  // null if out of range
    };
    std::vector<Limit> limits{{"pistol", 8, "normal", "double"},
                              {"pistol", 16, "double", nullptr},
                              {"poor-rifle", 18, "normal", "double"},
                              {"poor-rifle,horse", 12, "normal", "double"},
                              {"poor-rifle,camel", 12, "normal", "double"},
                              {"poor-rifle", 36, "double", nullptr},
                              {"musket", 18, "normal", nullptr},
                              {"musket,horse", 12, "normal", nullptr},
                              {"musket,camel", 12, "normal", nullptr},
                              {"spear,horse", 4, "normal", nullptr},
                              {"hotchkiss", 18, "short", "long"},
                              {"hotchkiss", 36, "long", "double"},
                              {"hotchkiss", 72, "double", nullptr},
                              {"maxim", 18, "short", "long"},
                              {"maxim", 40, "long", "double"},
                              {"st-etienne", 18, "short", "long"},
                              {"st-etienne", 40, "long", "double"},
                              {"75mm", 24, "short", "long"},
                              {"75mm", 48, "long", nullptr},
                              {"8cm", 20, "short", "long"},
                              {"8cm", 40, "long", nullptr},
                              {"regular-rifle", 48, "double", nullptr},
                              {"regular-rifle,horse", 36, "double", nullptr}};
    for (const char* rifle : {"superior-rifle", "regular-rifle", "inferior-rifle"})
        limits.push_back({rifle, 24, "normal", "double"});
    for (const char* rifle : {"superior-rifle,horse", "regular-rifle,horse", "inferior-rifle,horse"})
        limits.push_back({rifle, 18, "normal", "double"});
    for (const char* rifle : {"superior-rifle,camel", "regular-rifle,camel", "inferior-rifle,camel"})
        limits.push_back({rifle, 12, "normal", "double"});
    Sandbox box;
    for (const Limit& limit : limits) {
        const std::string line = fmt::format("-r tsatf --seed 1 fire 4,{} 20 {}", limit.firer, limit.inches);
        box.expect(line, fmt::format("band={}", limit.within));
        if (limit.beyond != nullptr) box.expect(line + ".1", fmt::format("band={}", limit.beyond));
        if (limit.beyond == nullptr) box.refuses(line + ".1", 3, "out of range");
    }
}

TEST_CASE("Fifty draws give the source's fifty cards") {
    const std::map<std::string, int> pack{
        {"leader-killed", 1},        {"leader-incapacitated", 1}, {"leader-wounded", 1}, {"leader-grazed", 2},
        {"key-killed", 3},           {"key-incapacitated", 3},    {"key-wounded", 3},    {"other-killed", 12},
        {"other-incapacitated", 12}, {"other-wounded", 12}};
    Sandbox box;
    box.play({"new tsatf --seed 1"});
    std::map<std::string, int> drawn;
    for (const char* line : {"hit-pack draw 20", "hit-pack draw 29", "hit-pack draw"}) {
        const Tree result = box.result(line);
        for (const Tree& card : result["cards"].items) ++drawn[card.text()];
    }
    CHECK((drawn == pack));
    box.expect("hit-pack show", "cards_left=0");
    box.expect("hit-pack draw 2", "cards_left=48");
}

TEST_CASE("Every third hit costs a figure, and a stand dies at 3, 6 or 9") {
    const std::map<std::string, int> full_hits{{"infantry", 9}, {"leader", 3},    {"lieutenant", 3},
                                               {"sergeant", 3}, {"team", 6},      {"afv", 6},
                                               {"truck", 6},    {"technical", 6}, {"van", 6}};
    Sandbox box;
    for (const auto& [type, full] : full_hits) {
        for (int hits = 2; hits <= full + 1; ++hits) {
            box.expect(fmt::format("-r africa hit {} {}", type, hits),
                       fmt::format("figures_lost={} killed={}", hits / 3, hits >= full));
        }
    }
}

TEST_CASE("Each Modern Africa weapon has its die and its four bands") {
    struct Weapon {
        const char* name;
        int sides;
        std::array<int, 4> limits;
        int against_foot;
        int against_afv;
    };
    constexpr std::array<Weapon, 7> weapons{{{"close-in", 6, {2, 4, 6, 8}, 0, -6},
                                             {"small-arms", 8, {3, 8, 16, 24}, 0, -6},
                                             {"machinegun", 10, {4, 12, 24, 36}, 0, -4},
                                             {"rpg", 10, {2, 6, 10, 14}, -2, 0},
                                             {"anti-tank-gun", 10, {4, 12, 24, 40}, -2, 0},
                                             {"missile", 12, {6, 18, 36, 48}, -2, 0},
                                             {"tank-gun", 12, {6, 18, 36, 60}, 0, 0}}};
    Sandbox box;
    for (const Weapon& weapon : weapons) {
        const auto shot = [&](const char* target, double inches, int face) {
            return fmt::format("-r africa fire {} {} {} --dice {},1", weapon.name, target, inches, face);
        };
        // The bands add 2, 1, 0 and -1.
        for (int band = 0; band < 4; ++band) {
            const int limit = weapon.limits.at(static_cast<std::size_t>(band));
            box.expect(shot("truck", limit, weapon.sides), fmt::format("attack={}", weapon.sides + 2 - band));
            if (band < 3) box.expect(shot("truck", limit + 0.5, 5), fmt::format("attack={}", 6 - band));
            if (band == 3) box.refuses(shot("truck", limit + 0.5, 5), 3);
        }
        box.refuses(shot("truck", 1, weapon.sides + 1), 2);
        box.expect(shot("infantry", 1, 5), fmt::format("attack={}", 7 + weapon.against_foot));
        box.expect(shot("afv", 1, 5), fmt::format("attack={}", 7 + weapon.against_afv));
    }
}

TEST_CASE("The air strike tables give each outcome its band") {
    const Strings african =
        split("crash friendly-fire no-show no-show wide wide near near near on-target on-target", ' ');
    const Strings western =
        split("crash friendly-fire no-show wide near near near on-target on-target on-target on-target", ' ');
    Sandbox box;
    for (std::size_t roll = 2; roll <= 12; ++roll) {
        const std::string line =
            fmt::format("-r africa airstrike arrive --dice {},{},_", roll / 2, roll - (roll / 2));
        box.expect(line, "outcome=" + african.at(roll - 2));
        box.expect(line + " --western", "outcome=" + western.at(roll - 2));
    }
}

TEST_CASE("Each row of the house fire chart is figures x (roll - 3) / 40, rounded half up") {
    Sandbox box;
    for (const int figures : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 20, 24}) {
        const Tree row = box.result(fmt::format("-r adf rules get fire.chart.{}", figures))["value"];
        Strings wanted;
        for (int roll = 3; roll <= 16; ++roll)
            wanted.push_back(std::to_string(((figures * (roll - 3)) + 20) / 40));
        CAPTURE(figures);
        CHECK((each(row.items, &Tree::text) == wanted));
    }
}

TEST_CASE("The Sword and the Flame's tests pass at their number and fail above it") {
    struct Grade {
        const char* unit;
        int close;  // and rally
        int stand;
        int critical;
    };
    constexpr std::array<Grade, 6> grades{{{"raw", 3, 3, 7},
                                           {"raw,leaders=0", 2, 2, 6},
                                           {"steady", 4, 5, 9},
                                           {"steady,leaders=0", 3, 3, 7},
                                           {"crack", 5, 6, 10},
                                           {"crack,leaders=0", 4, 4, 9}}};
    Sandbox box;
    for (const auto& [unit, close, stand, critical] : grades) {
        box.expect(fmt::format("-r tsatf morale {} --dice 4,{}", unit, critical - 4),
                   fmt::format("need={} passed=true", critical));
        box.expect(fmt::format("-r tsatf morale {} --dice 5,{}", unit, critical - 4), "passed=false");
        box.expect(fmt::format("-r tsatf rally {},shaken --dice {}", unit, close),
                   fmt::format("need={} passed=true", close));
        box.expect(fmt::format("-r tsatf charge {0} {0} --dice {1},{2}", unit, close, stand),
                   "outcome=melee");
        box.expect(fmt::format("-r tsatf charge {} 20 --dice {}", unit, close + 1),
                   "outcome=failed-to-close");
        box.expect(fmt::format("-r tsatf charge 20 {},+1 --dice 1,{}", unit, stand), "outcome=defender-ran");
    }
}

TEST_CASE("The scenarios have the casts of their sources") {
    struct Cast {
        const char* scenario;
        const char* side;
        const char* fields;
        std::map<std::string, int> units;
    };
    // Modern Africa lists figures, which stand in threes.
    const std::vector<Cast> casts{
        {"retaliation",
         "ayr",
         "type training weapon",
         {{"infantry regular small-arms", 21 / 3},
          {"infantry militia none", 9 / 3},
          {"team regular machinegun", 1},
          {"leader regular close-in", 1},
          {"lieutenant regular close-in", 2}}},
        {"retaliation",
         "dububle",
         "type training",
         {{"infantry militia", 15 / 3}, {"lieutenant regular", 1}, {"truck regular", 4}}},
        {"ambush",
         "federal",
         "type weapon",
         {{"infantry small-arms", 15 / 3},
          {"team machinegun", 1},
          {"van none", 2},
          {"team anti-tank-gun", 2},
          {"leader close-in", 1},
          {"lieutenant close-in", 1}}},
        {"ambush",
         "biafran",
         "type training armour aboard",
         {{"infantry militia none ", 45 / 3},
          {"van regular none ", 1},
          {"truck regular none ", 10},
          {"afv regular light ", 5},
          {"leader regular none car", 1},
          {"lieutenant regular none ", 3}}},
        {"segu",
         "tukulor",
         "figures leaders weapon mount irregular hidden",
         {{"1 1 pistol horse true false", 1},
          {"16 1 inferior-rifle horse true false", 3},
          {"13 1 inferior-rifle camel true false", 1},
          {"21 1 inferior-rifle foot true true", 3},
          {"21 1 none foot true false", 3}}},
        {"segu",
         "french",
         "figures leaders weapon",
         {{"1 1 pistol", 1},
          {"11 1 regular-rifle", 4},
          {"8 2 regular-rifle", 1},
          {"4 0 pistol", 1},
          {"2 0 75mm", 1},
          {"3 0 inferior-rifle", 1},
          {"3 0 none", 1},
          {"2 0 hotchkiss", 1},
          {"4 1 regular-rifle", 1},
          {"9 1 75mm", 1},
          {"12 2 regular-rifle", 1},
          {"3 1 regular-rifle", 1}}},
        {"segu", "bambara", "figures weapon", {{"10 musket", 1}}},
        {"adf-charge", "union", "figures quality stands", {{"10 veteran 2", 1}, {"8 veteran 2", 2}}},
        {"adf-charge", "confederate", "figures quality stands", {{"6 veteran 2", 4}}},
        {"piedmont", "confederate", "quality cover", {{"veteran hard", 4}, {"green no-cover", 2}}},
        {"piedmont", "union", "state", {{"good", 7}}}};
    for (const Cast& cast : casts) {
        Sandbox box;
        box.play({fmt::format("new {}", cast.scenario)});
        const Tree status = box.result("status");
        INFO(cast.scenario << " " << cast.side);
        CHECK((cast_of(status, cast.side, split(cast.fields, ' ')) == cast.units));
        CHECK(status["winner"].text() == "none");
    }
}

}  // namespace referee::test
