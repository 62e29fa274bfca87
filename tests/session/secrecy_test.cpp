#include <fmt/format.h>

#include <random>

#include "commands/catalogue.h"
#include "rules/choices.h"
#include "support/catch.h"
#include "support/sandbox.h"

// Two battles that differ only in what red may not see must look the same to red.
namespace referee::test {
namespace {

// In each text, {x|y} is a choice that red must not be able to tell.
struct Secrets {
    std::string rules;
    std::string fields;  // of a unit that is out of sight
    std::string links;   // of a unit that is in sight
    std::string records;
    Strings commands;
};

const std::vector<Secrets>& secrets() {
    static const std::vector<Secrets> all{
        {"africa",
         "{away|hidden} = true\ntype = '{truck|van}'",
         "{|leader = 'chief'}\n{|order = 'attack'|order = 'move'}\n{|static = 'Hold.'}",
         "[[unit]]\nid = 'chief'\nside = 'blue'\naway = true\ntype = '{lieutenant|sergeant}'\n"
         "[[minefield]]\nid = '{ford|lane}'\nside = 'blue'\ntype = 'anti-{tank|personnel}'\n",
         {"order seen {attack|defend} --force",
          "{artillery request blue mill --dice 6|artillery request blue ford --mortar --dice 6|airstrike "
          "request blue --dice 1}",
          "artillery request red farm --dice 6", "move own"}},
        {"tsatf",
         "{away|hidden} = true\nfigures = {5|12|30}\nweapon = '{musket|spear}'",
         "",
         "",
         {"set ghost1 {shaken|wounded=1|hard}", "hit ghost1 killed=2 --force"}},
        {"adf",
         "{away|hidden} = true\nplayer = '{left|right}'\nfigures = {4|9}\nquality = '{green|elite}'",
         "",
         "",
         {"set ghost1 {routed|disordered|soft}", "{note x|add more side=blue away}",
          "fire own seen 1 --dice 6,6"}},
        {"tollbridge.toml",
         "{away|hidden} = true\narms = '{bow|sling}'\nskill = {3|5}",
         "",
         "",
         {"set ghost1 {cowed|armour-=2}", "{note x|owe nerve ghost2}"}},
        {"adf-fire-points.toml",
         "{away|hidden} = true\nammunition = {0|1}",
         "",
         "",
         {"set ghost1 {column|officer}"}},
        {"tsatf-standard.toml",
         "{away|hidden} = true\narmy = '{arab|german}'",
         "",
         "",
         {"set ghost1 {pinned|boer}"}}};
    return all;
}

std::string scenario_with(const Secrets& secret) {
    return fmt::format("rules = '{}'\n", secret.rules) + "umpire = '{Rain.|Fog.}'\n" +
           "[[side]]\nid = 'red'\nbriefing = 'Advance.'\npoints = 'sides.blue.figures_lost'\n"
           "[[side]]\nid = 'blue'\nbriefing = '{Wait.|Help comes at noon.}'\npoints = 'sides.blue.figures'\n"
           "[[unit]]\nid = 'own'\nside = 'red'\n"
           "[[unit]]\nid = 'seen'\nside = 'blue'\n" +
           secret.links + "\n[[unit]]\nid = 'ghost'\ncount = {2|3|5}\nside = 'blue'\n" + secret.fields +
           "\n" + secret.records +
           "[[timer]]\nid = 'relief'\nabout = '{Help|Hail} comes.'\nafter = '{3|d6+2}'\nunits = "
           "['ghost{1|2}']\n"
           "[[event]]\nid = '{flood|fire}'\nthrow = 'd{6|8}'\nhappens = '{1|2}'\nsecret = true\n"
           "[[counter]]\nid = '{powder|water}'\nside = 'blue'\n[[counter]]\nid = 'tide'\nsecret = "
           "true\nvalue = {1|2}\n"
           "[[victory]]\nside = 'red'\nwhen = ['units.ghost{1|2}.figures = 0']\n"
           "[[victory]]\nside = 'red'\nabout = 'Few are left.'\nwhen = ['sides.blue.units<=4']\n";
}

const Strings side_looks{"status",
                         "status seen",
                         "status blue",
                         "status all",
                         "status ghost1",
                         "status ghost3",
                         "status --briefing",
                         "status --short",
                         "status --waiting",
                         "status left",
                         "status --csv",
                         "sheet blue",
                         "sheet",
                         "sheet --html",
                         "sheet --players",
                         "log",
                         "log seen",
                         "log ghost1",
                         "report",
                         "report --html",
                         "watch",
                         "rules when does help come",
                         "rules victory",
                         "rules counters",
                         "rules events",
                         "rules get timers.relief"};
// These are for everyone, or for the player, with no --side.
const Strings open_looks{"rules when does help come",
                         "rules briefing",
                         "rules victory",
                         "rules counters",
                         "rules timers",
                         "rules events",
                         "sheet own seen",
                         "sheet own seen ghost1",
                         "status ann",
                         "log ann",
                         "sheet ann",
                         "watch"};

// All that one side is shown of a battle whose secrets the seed chooses.
std::string shown(const Secrets& secret, unsigned seed, const std::string& side) {
    Sandbox box;
    std::mt19937 random(seed);
    box.copy_in("examples/rulebooks");
    box.write("s.toml", choose(scenario_with(secret), random));
    box.play({fmt::format("new s.toml --seed {}", seed), "set own player=Ann"});
    for (auto more = random() % 3; more > 0; --more) box.play({"track tide +1"});
    for (const std::string& command : secret.commands) box.play({choose(command, random)});
    box.play({"hit seen 1 --seed 1"});

    Strings lines = open_looks;
    for (const std::string& look : side_looks) lines.push_back(fmt::format("{} --side {}", look, side));
    std::string all;
    for (const std::string& line : lines) {
        for (const char* form : {"", " --json"}) {
            const Output output = box.run(line + form);
            all += fmt::format("{} {}\n{}{}", line, output.code, output.out, output.err);
        }
    }
    return all;
}

}  // namespace

TEST_CASE("Every command that can be for a side is among those tried") {
    for (const Command* command : catalogue().commands()) {
        if (std::ranges::none_of(command->parameters, &Parameter::viewer)) continue;
        INFO(command->name);
        CHECK(std::ranges::any_of(side_looks,
                                  [&](const std::string& look) { return look.starts_with(command->name); }));
    }
}

TEST_CASE("Changing what a side may not see changes nothing that it is shown", "[long]") {
    for (const Secrets& secret : secrets()) {
        INFO(secret.rules);
        const std::string first = shown(secret, 1, "red");
        for (unsigned seed = 2; seed <= 4; ++seed) CHECK(shown(secret, seed, "red") == first);
        CHECK(shown(secret, 2, "blue") != shown(secret, 1, "blue"));
    }
}

}  // namespace referee::test
