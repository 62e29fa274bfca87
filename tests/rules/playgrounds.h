#pragma once

#include <fmt/format.h>

#include <array>

#include "rules/choices.h"
#include "support/sandbox.h"
#include "text/words.h"

// A small battle under each ruleset and example rulebook, and the commands that a random referee may type in
// it.
namespace referee::test {

struct Playground {
    std::string rules;
    Strings units;     // as `add` takes them
    Strings commands;  // A is one of the first three units, B one of the rest, U any; {x|y} is a choice
    // The working's totals: a key of the result, the throw that it starts from, and whose modifiers it takes.
    std::vector<std::array<std::string, 3>> totals;
    std::string house{};  // one of examples/rulebooks
};

inline const std::vector<Playground>& playgrounds() {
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
          "officer-risk {U|}", "move {U|red}{|,rough|,road}", "charge-impact B A", "morale", "rally U",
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

inline std::string id_in(const std::string& unit) {
    return unit.substr(0, unit.find(' '));
}

// A line with its choices made, and a unit in place of each A, B and U.
inline std::string with_units(const Playground& ground, const std::string& pattern, std::mt19937& random) {
    std::string line = choose(pattern, random);
    for (auto at = line.find_first_of("ABU"); at != std::string::npos; at = line.find_first_of("ABU")) {
        const std::size_t unit = line[at] == 'U' ? random() % 6 : (random() % 3) + (line[at] == 'B' ? 3 : 0);
        line.replace(at, 1, id_in(ground.units[unit]));
    }
    return line;
}

inline std::string random_command(const Playground& ground, unsigned seed) {
    std::mt19937 random(seed);
    return with_units(ground, ground.commands[random() % ground.commands.size()], random);
}

inline void set_up(Sandbox& box, const Playground& ground, int seed) {
    std::string opening = fmt::format("new {} --seed {}", ground.rules, seed);
    if (!ground.house.empty())
        opening += " --house " + quote_words({source_path("examples/rulebooks/" + ground.house).string()});
    box.play({opening});
    for (const std::string& unit : ground.units) box.play({"add " + unit});
    box.play({"end-turn", "note start"});
}

}  // namespace referee::test
