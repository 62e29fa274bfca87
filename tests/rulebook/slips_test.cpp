#include <set>

#include "rulebook/rulebook.h"
#include "support/catch.h"
#include "support/sandbox.h"

namespace referee::test {
namespace {

// Lines 1 to 6, so that a slip is on line 7.
constexpr std::string_view sound_start = R"(rules = "adf"
fields.ammo = { values = ["full", "low"] }
charts.results = { columns = ["2-6", "7+"], 1-5 = ["miss", "1M"], "6+" = ["1M", "2N"] }
charts.effects = { miss = 0, 1M = 1, 2M = 2 }
[rulings.test]
operands = ["firers: group", "target", "range: distance"]
)";

void check_slip(const std::string& text, std::string_view mention) {
    Sandbox box;
    box.write("h.toml", text);
    INFO(text);
    box.refuses("check h.toml", 1, mention);
    box.refuses("new adf-charge --house h.toml", 2, mention);
}

}  // namespace

TEST_CASE("A slip in a step is found at its line and column") {
    // The step starts in column 13.
    const std::vector<std::tuple<std::string, int, std::string>> slips{
        {"x = d6 + target.figurs", 22, "did you mean figures"},
        {"x = range-1", 17, "range - 1"},
        {"x = target.figures-1", 17, "target.figures - 1"},
        {"x = 2d6 + modifers", 23, "did you mean modifiers"},
        {"x = rnage", 17, "did you mean range"},
        {"x = target.state = shakn", 32, "did you mean shaken"},
        {"x = target.shaken", 17, ".state = shaken"},
        {"x = target.ammo = 1", 31, "is a word"},
        {"x = target.ammo > full", 17, "not a number"},
        {"x = target.figures < 50%", 34, "is a count"},
        {"x = target.ammo = target.state", 31, "never be the same"},
        {"x = firers.figures", 17, "sum(u.figures for u in firers)"},
        {"x = sum(u.figures for u in firer)", 40, "did you mean firers"},
        {"x = if(range, 1, 0)", 20, "not a test"},
        {"x = if(range > 1, rang, 0)", 31, "did you mean range"},
        {"x = result[1, 2]", 17, "did you mean results"},
        {"x = results[1]", 17, "name the column too"},
        {"x = effects[range]", 25, "are words"},
        {"x = effects[results[range, 2d6]]", 25, "'2N'"},
        {"x = results[1, 2] = mis", 33, "did you mean miss"},
        {"x = flor(range)", 17, "did you mean floor"},
        {"x = (range + 1", 17, "never closed"},
        {"x = range * * 2", 25, "should come where '*' is"},
        {"x = range => 2", 23, "= second"},
        {"x = count(2d6 >= 7)", 30, "no d6 can"},
        {"x = 3d6kh4", 17, "cannot be kept"},
        {"x = d% <= 35%", 23, "write 35"},
        {"x = target = shaken", 17, "target.state = shaken"},
        {"x = figures", 17, "nothing here is called"},
        {"x = effects[1M] + results[1, range]", 31, "is a word"},
        {"x = sides.union.lsot", 17, "did you mean lost"}};
    for (const auto& [step, column, mention] : slips) {
        const std::string text = fmt::format("{}working = [\"{}\"]\n", sound_start, step);
        check_slip(text, fmt::format("h.toml:7:{}: in \"{}\"", column, step));
        check_slip(text, mention);
    }
}

TEST_CASE("A slip anywhere else in a rulebook is found before play") {
    const std::vector<std::pair<std::string, std::string>> in_the_ruling{
        {"then = [{ when = 'd6 > 3', say = 'x' }]", "dice cannot be thrown here"},
        {"then = [{ when = 'x > 3' }]", "needs a do"},
        {"then = [{ wen = 'x > 3', say = 'x' }]", "rulings.test.then.wen'; did you mean when"},
        {"then = [{ say = 'Lost {y}.' }]", "h.toml:8:24:"},
        {"then = [{ do = 'hti {target} 1' }]", "did you mean hit"},
        {"then = [{ do = 'hit {target}' }]", "hit needs its figures"},
        {"then = [{ do = 'hit {x} {target}' }]", "needs a unit"},
        {"then = [{ do = 'hit target 1' }]", "in braces"},
        {"then = [{ do = 'set {target} lwo' }]", "did you mean low"},
        {"then = [{ do = 'set {target} amo={x}' }]", "did you mean ammo"},
        {"then = [{ do = 'owe moral {target}' }]", "did you mean morale"},
        {"then = [{ do = 'morale {target},flnak' }]", "did you mean flank"},
        {"then = [{ do = 'run other.txt' }]", "cannot be used in a ruling"},
        {"then = [{ do = 'rules set mmp.best 9' }]", "cannot be used in a ruling"},
        {"then = [{ do = 'morale --house other.toml' }]", "does not go on a line of a ruling"},
        {"forbid = [{ when = 'x > 3', say = 'No.' }]", "before any dice"},
        {"forbid = [{ when = 'range > 3' }]", "needs a when"},
        {"modifiers.smoke = { value = -1, on = 'targt' }", "did you mean target"},
        {"modifiers.smoke = { value = -1, on = 'target', when = 'unit.amo = low' }", "did you mean ammo"},
        {"modifiers.smoke = { value = -1, on = 'target' }", "no step uses all of these"},
        {"[rulings.a]\nworking = ['x = c[d6]']\n[charts.c]\n1-4 = 0\n'5 or 6' = 1",
         "'5-or-6' of c is not a band"},
        {"[rulings.a]\nworking = ['x = c[d6] + 1']\n[charts.c]\n1-4 = 'O'\n5-6 = 1", "can be 'O'"},
        {"[rulings.a]\nworking = ['x = d% <= c[turn]']\n[charts.c]\n1 = '30%'", "write 35"},
        {"[rulings.a]\nworking = ['x = band(c[bow], 3)']\n[charts.c]\ncolumns = ['a', 'b']\nbow = [12, 6]",
         "to rise"},
        {"[rulings.a]\noperands = ['unit']\nworking = ['x = c[unit.quality]']\n[charts.c]\ngreen = 1\nvetran "
         "= 2",
         "is it misspelt"},
        {"[rulings.fier]\nthen = [{ say = 'x' }]", "did you mean fire"},
        {"[rulings.fire]\nthen = [{ when = 'figures_lots > 0', say = 'x' }]", "did you mean figures-lost"},
        {"[rulings.morale]\nthen = [{ when = 'state = routd', say = 'x' }]", "did you mean routed"},
        {"[rulings.fire]\noperands = ['unit']", "keeps its own operands"},
        {"[rulings.ford]\noperands = ['unit']", "needs its steps"},
        {"[rulings.undo]\nworking = ['x = 1']", "cannot replace it"},
        {"[rulings.a]\nworking = ['x = 1', 'x = 2']", "is taken"},
        {"[rulings.a]\nworking = ['2d6']", "needs a name and ="},
        {"[rulings.a]\nworking = ['x = 1']\noperands = ['range']", "range: distance"},
        {"[rulings.a]\nworking = ['x = 1']\noperands = ['n: numbr']", "did you mean number"}};
    for (const auto& [line, mention] : in_the_ruling)
        check_slip(fmt::format("{}working = ['x = d6']\n{}\n", sound_start, line), mention);

    const std::vector<std::pair<std::string, std::string>> in_tables{
        {"fields.figures = 1", "have a field called figures"},
        {"fields.tired = 0\nmmp.modifiers.tired = { value = 1, each = true }", "tired is a field"},
        {"fields.going.values = ['firm', 'soft']\nmmp.modifiers.soft = -2", "cover=soft or going=soft"},
        {"fields.a = 'tired'", "a choice of words"},
        {"fields.a = { value = 5, most = 3 }", "between its least and its most"},
        {"fields.a = { value = 0, lasts = 'trun' }", "did you mean turn"},
        {"charts.a = { columns = ['2-6', '6-9'], x = [1, 2] }", "overlap"},
        {"charts.a = { columns = ['6-2'], x = [1] }", "runs backwards"},
        {"charts.a = { columns = ['a', 'b'], x = [1] }", "it has 1 cell, but the chart has 2 columns"},
        {"charts.a.file = 'none.csv'", "there is no file none.csv"},
        {"charts.a.file = 'h.toml'", "must be a CSV file"},
        {"charts.a.file = 'book.xlsx'", "workbook"}};
    for (const auto& [line, mention] : in_tables) check_slip("rules = 'adf'\n" + line + "\n", mention);
}

TEST_CASE("A scenario's own rulings are checked against its sides and counters") {
    Sandbox box;
    box.write("s.toml", R"(rules = "adf"
unit = [{ id = "a", side = "red" }]
counter = [{ id = "fuel" }]
[[house.rulings.fire.then]]
when = """
sides.red.lost > 0 and
  sides.rde.lost > 0"""
do = ["track feul -1"]
)");
    box.refuses("check s.toml", 1, "s.toml:7:3:");
    box.refuses("check s.toml", 1, "did you mean fuel");
    // Another file's may suit another scenario, so they draw only a warning.
    box.write("h.toml",
              "rules = 'adf'\nrulings.fire.then = [{ when = 'firer.side = unoin', say = 'Hurrah.' }]");
    const Output output = box.run("new adf-charge --house h.toml");
    CHECK((output.code == 0 && output.says("did you mean union")));
}

TEST_CASE("A formula or chart beyond a limit is exit 2, and one at the limit works") {
    Sandbox box;
    const auto with_step = [&](const std::string& formula) {
        box.write("h.toml", "rules = 'plain'\nrulings.a.working = ['x =" + formula + "']\n");
    };
    with_step("10" + repeated("+1", 4999));
    box.expect("-r h.toml a", "x=5009");
    with_step("100" + repeated("+1", 4999));
    box.refuses("check h.toml", 2, "10000 characters");
    with_step(repeated("(", 32) + "1" + repeated(")", 32));
    box.expect("-r h.toml a", "x=1");
    for (const char* opening : {"(", "-", "not ", "abs("}) {
        with_step(repeated(opening, 33) + "1");
        box.refuses("check h.toml", 2, "32 deep");
    }
    box.write("h.toml",
              "rules = 'plain'\ncharts.c.file = 'c.csv'\nrulings.a.working = ['x = c[100, 100]']\n");
    std::string chart = "c";
    for (int column = 1; column <= 100; ++column) chart += fmt::format(",{}", column);
    for (int row = 1; row <= 100; ++row)
        chart += fmt::format("\n{}{}", row, repeated(fmt::format(",{}", row), 100));
    box.write("c.csv", chart);
    box.play({"new h.toml"});
    box.expect("a", "x=100");
    box.write("c.csv", chart + "\n101" + repeated(",1", 100));
    box.refuses("check h.toml", 2, "10000 cells");
}

TEST_CASE("Every built-in ruling can be forbidden and followed") {
    const std::map<std::string_view, std::string> preludes{
        {"fire --reactive", "fire red1 blue1,hard 6 --dice 1,6"},
        {"artillery land", "artillery request red hill --mortar --dice 6"},
        {"airstrike arrive", "airstrike request red --dice 6"},
        {"reorganize", "set red1..2 figures=1"},
        {"rally", "set all shaken"},
        {"reform", "set all disordered"}};
    for (const Ruleset* ruleset : catalogue().rulesets()) {
        for (const Command& command : ruleset->commands) {
            if (!command.changes_battle()) continue;
            Sandbox box;
            const std::string start =
                fmt::format("rules = '{}'\n[[rulings.{}.", ruleset->name, fold(command.plain_name()));
            box.write("forbid.toml", start + "forbid]]\nwhen = 'true'\nsay = 'Not today.'\n");
            box.write("then.toml", start + "then]]\nsay = 'And so.'\n");
            box.write("s.toml", fmt::format("rules = '{}'\n", ruleset->name) +
                                    "unit = [{ id = 'red', count = 3, side = 'red' }, { id = 'blue', count = "
                                    "4, side = 'blue' }]");
            box.play({"new s.toml --seed 1"});
            if (ruleset->name == "africa")
                box.play({"add boss side=red leader", "add lorry side=red truck",
                          "rules set missions.air.delay 0", "rules set missions.mortar.delay 0"});
            if (preludes.contains(command.name)) box.play({preludes.at(command.name)});
            box.refuses(fmt::format("{} --house forbid.toml", command.example), 3, "Not today");
            INFO(command.example);
            CHECK(box.run(fmt::format("{} --house then.toml", command.example)).says("And so."));
        }
    }
}

TEST_CASE("No ruling can be named for a command that needs files or a terminal") {
    std::set<std::string> words;
    for (const Command* command : catalogue().commands()) {
        if (command->is<Answer>() && !command->gives_way) words.emplace(command->first_word());
    }
    CHECK(Strings(words.begin(), words.end()) == session_words());
}

}  // namespace referee::test
