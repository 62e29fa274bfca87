#include <fmt/format.h>

#include <map>
#include <random>

#include "rules/choices.h"
#include "support/property.h"
#include "support/sandbox.h"
#include "text/json.h"
#include "text/words.h"

// What must hold after any commands at all, under every ruleset.
namespace referee::test {
namespace {

struct Playground {
    std::string rules;
    Strings units;     // as `add` takes them
    Strings commands;  // A is one of the first three units, B one of the rest, U any; {x|y} is a choice
    // The working's totals: a key of the result, the throw that it starts from, and whose modifiers it takes.
    std::vector<std::array<std::string, 3>> totals;
    std::string house{};  // one of examples/rulebooks
};

const std::vector<Playground>& playgrounds() {
    static const std::vector<Playground> all{
        {"africa",
         {"lt side=red lieutenant radio", "a1 side=red leader=lt", "a2 side=red militia leader=lt",
          "van side=blue technical", "b1 side=blue aboard=van", "b2 side=blue elite rpg"},
         {"fire A{|,+2|,massed|,-4} B{|,hard|,massed|,defend} {1|6|12|30}",
          "fire B{|,uphill|,-4} A,alone {2|9}",
          "fire red blue 5",
          "melee {a1+a2|U} U",
          "grenade U U",
          "hit U {1|3|4}",
          "morale",
          "morale U,-4{|,hits=0} {|--force}",
          "command",
          "order U {attack|move|defend}",
          "reorganize a1 a2 --leader lt",
          "move U,{rough|enter-rough|disembark}",
          "mines U {anti-tank|anti-personnel}",
          "artillery request red ford --mortar",
          "{artillery|airstrike} hit U U",
          "airstrike request blue",
          "next",
          "end-turn",
          "do",
          "set U {hard|damaged|state=ok|state=fleeing|truck|infantry|side=red}",
          "undo"},
         {{"attack", "attack", "attacker"}, {"defence", "defence", "defender"}}},
        {"tsatf",
         {"a1 side=red figures=8 key=1 box", "a2 side=red figures=2 maxim captured",
          "a3 side=red figures=3 pistol horse irregular", "b1 side=blue figures=9 tubular hidden",
          "b2 side=blue figures=6 musket mass", "b3 side=blue figures=4 leaders=2 square"},
         {"fire A B{|,hard|,charging} {4|12|30} {||--friendly a3|--no-draw}", "fire B A {6|20}",
          "fire blue red 10", "melee U U {|--rounds 1}", "charge U U {|4|14} {|--declare}",
          "charge A B --declare", "hit U {2|killed=1|wounded=3}", "hit-pack draw 3 U", "morale",
          "morale U,+3{|,figures=3} {|--force}", "rally U{|,shaken,figures=2} {|--force}",
          "move U{|,road|,rough}", "card", "next", "end-turn", "do", "set U {shaken|soft|jammed|wounded=1}",
          "undo"},
         {{"roll", "critical", "unit"}}},
        {"adf",
         {"a1 side=red figures=9", "a2 side=red figures=9 green stands=3", "a3 side=red rifled-gun",
          "b1 side=blue figures=7 hard", "b2 side=blue figures=7 elite", "b3 side=blue figures=12 bmp=4/6/8"},
         {"fire A{|,+4} B{|,flank|,soft} {1|3|5|9}", "fire B A 1", "fire blue red 2",
          "charge {a1,lead+a2|A|red} {B|b1+b2,lead|blue}", "charge-impact",
          "charge-impact {A|red,officer} {B,rear|blue}", "charge-impact B A", "hit U {1|2}", "morale",
          "morale U,{flank|support=3}", "rally U", "reform U{|,figures=2} {|--force}", "next", "end-turn",
          "do", "set U {disordered|good|soft}", "undo"},
         {{"roll", "fire", "attacker"}}},
        {"tsatf",
         {"a1 side=red figures=8 key=1", "a2 side=red figures=3 leaders=0 boer",
          "a3 side=red figures=5 arab raw", "b1 side=blue figures=9 hidden",
          "b2 side=blue figures=6 musket pinned", "b3 side=blue figures=4 leaders=2"},
         {"fire A B {4|12}", "fire blue red 10", "charge U U {|14} {|--dice 6,_}", "melee U U", "hit U 2",
          "move {U|red}", "throw-to-move U{|,+2}", "recover-nerve {U|}", "major-morale {red|blue|U}",
          "morale", "end-turn", "do", "skip", "set U {pinned|no-pinned}", "undo"},
         {{"roll", "roll", "unit"}},
         "tsatf-standard.toml"},
        {"adf",
         {"a1 side=red figures=9 officer", "a2 side=red figures=9 green column", "a3 side=red rifled-gun",
          "b1 side=blue figures=7 hard", "b2 side=blue figures=7 officer",
          "b3 side=blue figures=12 ammunition=1"},
         {"fire A{|,+4} B{|,flank|,soft} {1|3|5|9}", "fire blue A 1", "fire a1+a2 blue,+3 2",
          "officer-risk {U|}", "move {U|red}{|,woods|,road}", "charge-impact B A", "morale", "rally U",
          "next", "end-turn", "do", "set U {disordered|good|ammunition+=1}", "undo"},
         {{"roll", "roll", "attacker"}, {"roll", "roll", "unit"}},
         "adf-fire-points.toml"},
        {"plain",
         {"a1 side=red bow", "a2 side=red sling figures=12", "a3 side=red armour=4",
          "b1 side=blue bow hidden", "b2 side=blue sling skill=2", "b3 side=blue figures=3"},
         {"shoot A B{|,cover} {3|10|15}", "shoot blue red 5 {|--each}", "brawl A B{|,cover|,-2}",
          "brawl B red", "nerve {U|}", "move {U|all}{|,marsh}", "hit U 1", "owe nerve red", "next",
          "end-turn", "do", "set U {cowed|skill-=1}", "undo"},
         {},
         "tollbridge.toml"}};
    return all;
}

std::string id_in(const std::string& unit) {
    return unit.substr(0, unit.find(' '));
}

std::string random_command(const Playground& ground, unsigned seed) {
    std::mt19937 random(seed);
    std::string line = choose(ground.commands[random() % ground.commands.size()], random);
    for (auto at = line.find_first_of("ABU"); at != std::string::npos; at = line.find_first_of("ABU")) {
        const std::size_t unit = line[at] == 'U' ? random() % 6 : (random() % 3) + (line[at] == 'B' ? 3 : 0);
        line.replace(at, 1, id_in(ground.units[unit]));
    }
    return line;
}

void check_totals(const Playground& ground, const Tree& ruling) {
    for (const auto& [key, purpose, side] : ground.totals) {
        const auto on_another_side = [&](const Tree& modifier) { return modifier["side"].text() != side; };
        if (ruling["result"].find(key) == nullptr ||
            (!ground.house.empty() && std::ranges::any_of(ruling["modifiers"].items, on_another_side)))
            continue;
        int total = 0;
        for (const Tree& thrown : ruling["dice"].items) {
            for (const Tree& face : thrown["faces"].items)
                total += thrown["for"].text() == purpose ? face.integer() : 0;
        }
        if (total == 0) continue;  // another ruling's key of the same name
        for (const Tree& modifier : ruling["modifiers"].items)
            total += modifier["side"].text() == side ? modifier["value"].integer() : 0;
        RC_ASSERT(total == ruling["result"][key].integer());
    }
}

// What is wrong with a unit's counts, if anything.
std::string miscount(const std::string& rules, const Tree& unit) {
    const auto count = [&](const char* field) { return unit[field].integer(); };
    for (const Tree& field : unit.items) {
        if (field.number() < 0) return field.key + " is negative";
    }
    if (rules == "plain")
        return count("figures") <= count("strength") && count("skill") >= 2 ? "" : "it is past its limits";
    const std::string state = unit["state"].text();
    if (state != "gone" && (count("figures") == 0) != (state == "killed" || state == "destroyed"))
        return "its state does not match its figures";
    if (rules == "africa") {
        const std::map<std::string, int> full{
            {"infantry", 3}, {"lieutenant", 1}, {"sergeant", 1}, {"technical", 2}, {"truck", 2}};
        return count("figures") + (count("hits") / 3) == full.at(unit["type"].text())
                   ? ""
                   : "figures do not match hits";
    }
    if (rules == "adf")
        return count("figures") <= count("strength") && count("stands_lost") <= count("stands")
                   ? ""
                   : "it has grown";
    if (count("figures") + count("killed") + count("incapacitated") != count("strength"))
        return "men are unaccounted for";
    const bool fits = count("wounded") <= count("figures") &&
                      count("leaders") + count("key") <= count("figures") &&
                      count("wounded_leaders") <= count("leaders") && count("wounded_key") <= count("key");
    return fits ? "" : "its parts exceed it";
}

int all_figures(const Tree& status) {
    int figures = 0;
    for (const Tree& side : status["sides"].items) figures += side["figures"].integer();
    return figures;
}

void check_owed_can_be_run(Sandbox& box, const Tree& ruling, std::size_t which) {
    if (ruling["owed"].items.empty()) return;
    const std::size_t items = box.result("todo")["items"].items.size();
    RC_ASSERT(items > 0U);
    box.play({fmt::format("do {}", (which % items) + 1), "undo"});
}

// Returns how many commands were carried out.
int play_at_random(const Playground& ground, int seed, const Strings& lines) {
    Sandbox box;
    std::string opening = fmt::format("new {} --seed {}", ground.rules, seed);
    if (!ground.house.empty())
        opening += " --house " + quote_words({source_path("examples/rulebooks/" + ground.house).string()});
    box.play({opening});
    for (const std::string& unit : ground.units) box.play({"add " + unit});
    box.play({"end-turn", "note start"});
    Tree before = box.result("status");
    int played = 0;
    for (const std::string& line : lines) {
        if (line == "undo" && played < 2) continue;
        const auto files = box.files();
        const Output output = box.run("--json " + line);
        RC_LOG() << line << "\n" << output.err;
        if (output.code != 0) {
            RC_ASSERT(output.code == 2 || output.code == 3);
            RC_ASSERT((box.files() == files));
            continue;
        }
        played += line == "undo" ? -1 : 1;
        const Tree ruling = from_json(output.out).value_or(Tree{});
        check_totals(ground, ruling);
        const Tree after = box.result("status");  // which reopens the battle
        for (const Tree& unit : after["units"].items)
            RC_ASSERT(unit.key + miscount(ground.rules, unit) == unit.key);
        // Only the referee's corrections bring figures back, and only a new sergeant adds one.
        const auto added = std::ssize(after["units"].items) - std::ssize(before["units"].items);
        if (line != "undo" && !line.starts_with("set"))
            RC_ASSERT(all_figures(after) <= all_figures(before) + added);
        check_owed_can_be_run(box, ruling, static_cast<std::size_t>(played));
        before = after;
    }
    return played;
}

}  // namespace

TEST_CASE("Random commands keep every battle sound") {
    for (const Playground& ground : playgrounds()) {
        CAPTURE(ground.rules, ground.house);
        int tried = 0;
        int played = 0;
        check_games(3, [&] {
            const int seed = *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::inRange(1, 1000)));
            const Strings lines =
                *some_lines(70, [&](unsigned number) { return random_command(ground, number); });
            tried += static_cast<int>(lines.size());
            played += play_at_random(ground, seed, lines);
        });
        CHECK(played > tried / 4);
    }
}

TEST_CASE("A referee who records only fire, morale and the turn's end is never refused") {
    const std::map<std::string, std::string> volleys{
        {"retaliation", "fire ayr1 dububle 6;fire dub5 ayr2+ayr3+ayr4 6"},
        {"segu", "fire fort swords1+swords2 20;fire rifles1 patrol+engineers 30"},
        {"piedmont", "fire moor3 jones1+jones2 3;fire browne1 moor1+moor2 3"}};
    for (const auto& [scenario, lines] : volleys) {
        Sandbox box;
        box.play({"new " + scenario + " --seed 3"});
        for (int turn = 1; turn <= 4; ++turn) {
            for (const std::string& line : split(lines + ";morale;end-turn", ';')) {
                const Output output = box.run(line);
                INFO(scenario << " turn " << turn << ": " << line << "\n" << output.err);
                CHECK(output.code == 0);
            }
        }
    }
}

}  // namespace referee::test
