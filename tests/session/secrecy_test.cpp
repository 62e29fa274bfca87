#include <fmt/format.h>

#include <random>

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
         "{away|hidden} = true\ntype = '{truck|van}'\nhits = {0|3}",
         "{|leader = 'chief'}\n{|order = 'attack'|order = 'move'}\n{|static = 'Hold.'}",
         "[[unit]]\nid = 'chief'\nside = 'blue'\naway = true\ntype = '{lieutenant|sergeant}'\n"
         "[[minefield]]\nid = '{ford|lane}'\nside = 'blue'\ntype = 'anti-{tank|personnel}'\n",
         {"order seen {attack|defend} --force",
          "{artillery request blue mill|artillery request blue ford --mortar}"}},
        {"tsatf",
         "{away|hidden} = true\nfigures = {3|12|30}\nweapon = '{musket|spear}'",
         "",
         "",
         {"set ghost1 {shaken|wounded=1|hard}", "hit ghost1 killed={1|3} --force"}},
        {"adf",
         "{away|hidden} = true\nplayer = '{left|right}'\nfigures = {4|9}\nquality = '{green|elite}'",
         "",
         "",
         {"set ghost1 {routed|disordered|soft}", "{note x|add more side=blue away}"}},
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
           "[[side]]\nid = 'red'\nbriefing = 'Advance.'\n"
           "[[side]]\nid = 'blue'\nbriefing = '{Wait.|Help comes at noon.}'\n"
           "[[unit]]\nid = 'own'\nside = 'red'\n"
           "[[unit]]\nid = 'seen'\nside = 'blue'\n" +
           secret.links + "\n[[unit]]\nid = 'ghost'\ncount = {2|3|5}\nside = 'blue'\n" + secret.fields +
           "\n" + secret.records +
           "[[timer]]\nid = '{relief|storm}'\nafter = '{3|d6+2}'\nunits = ['ghost{1|2}']\n"
           "[[event]]\nid = '{flood|fire}'\nthrow = 'd{6|8}'\nhappens = '{1|2}'\n"
           "[[victory]]\nside = 'red'\nabout = 'Few are left.'\nwhen = ['sides.blue.units<=4']\n";
}

// All that one side is shown of a battle whose secrets the seed chooses.
std::string shown(const Secrets& secret, unsigned seed, const std::string& side) {
    Sandbox box;
    std::mt19937 random(seed);
    box.copy_in("examples/rulebooks");
    box.write("s.toml", choose(scenario_with(secret), random));
    box.play({fmt::format("new s.toml --seed {}", seed)});
    for (const std::string& command : secret.commands) box.play({choose(command, random)});

    std::string all;
    for (const char* look : {"status", "status seen", "status blue", "status all", "status ghost1",
                             "status ghost3", "status --briefing", "status --short", "status --waiting",
                             "status left", "sheet blue", "sheet", "sheet --html", "sheet --players"}) {
        for (const char* form : {"", "--json"}) {
            const Output output = box.run(fmt::format("{} --side {} {}", look, side, form));
            all += fmt::format("{} {}\n{}{}", look, output.code, output.out, output.err);
        }
    }
    return all;
}

}  // namespace

TEST_CASE("Changing what a side may not see changes nothing that it is shown") {
    for (const Secrets& secret : secrets()) {
        INFO(secret.rules);
        const std::string first = shown(secret, 1, "red");
        for (unsigned seed = 2; seed <= 6; ++seed) CHECK(shown(secret, seed, "red") == first);
        CHECK(shown(secret, 2, "blue") != shown(secret, 1, "blue"));
    }
}

}  // namespace referee::test
