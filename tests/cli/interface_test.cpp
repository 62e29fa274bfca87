

#include "support/catch.h"
#include "support/process_posix.h"
#include "support/sandbox.h"
#include "text/json.h"
#include "text/names.h"

namespace referee::test {

TEST_CASE("the JSON object has the documented shape") {
    Sandbox box;
    box.play({"new retaliation"});
    const Tree json = box.json("fire ayr1 dub2,hard 6 --dice 7,2");
    const std::vector<std::pair<std::string, std::string>> documented{
        {"command", R"("fire")"},
        {"rules", R"("africa")"},
        {"entry", "2"},
        {"dice", R"([{"for":"attack","sides":8,"faces":[7]},{"for":"defence","sides":6,"faces":[2]}])"},
        {"modifiers.1", R"({"side":"attacker","unit":"ayr1","name":"hard","value":-2,"source":"house"})"},
        {"changes.0", R"({"unit":"dub2","field":"hits","from":0,"to":4})"}};
    for (const auto& [key, text] : documented) CHECK(to_json(json.at_path(key)) == text);
    CHECK(contains(each(json["house"].items, &Tree::text), "fire.modifiers.hard"));
    const Output refused = box.run("fire ayr1 dub2 99 --json");
    CHECK(refused.code == 3);
    CHECK(from_json(refused.out).value_or(Tree{})["error"]["code"].integer() == 3);
    CHECK(from_json(box.run("--json --nonsense").out).value_or(Tree{})["error"]["code"].integer() == 2);
}

TEST_CASE("--get, --expect and --need") {
    Sandbox box;
    box.play({"new retaliation"});
    CHECK(box.run("--get hits fire ayr1 dub2 6 --dice=7,2 --expect hits>=6 --expect band!=long").out ==
          "6\n");
    CHECK(box.run("status --get units.DUB2.figures").out == "1\n");
    box.refuses("hit dub1 3 --expect hits=2", 1, "but hits is 3");
    box.refuses("hit dub1 3 --expect hist=3", 2, "did you mean hits");
    box.refuses("hit dub1 3 --expect hits", 2, "quotes");
    box.refuses("hit dub1 3 --get nothing", 2, "no key");
    const auto before = box.files();
    box.expect("morale dub1 -n", "need=10 throws.0.count=2 throws.0.sides=6 throws.0.at_most=10");
    box.expect("grenade ayr1 dub1 --need", "throws.#=4 throws.1.always=true throws.2.always=false");
    box.play({"end-turn -n"});
    CHECK((box.files() == before));
}

TEST_CASE("operands: names, prefixes, runs, sides and groups") {
    Sandbox box;
    box.play({"new retaliation", "set dub3 'name=Ali, the Bold'"});
    box.expect("fire HM 'ali, the bold' 12in --dice 5,3", "hits=3");
    box.expect("fire ayr_boss dub4,SOFT,+1,+1 5cm --dice 6,1", "attack=7 defence=3");
    box.expect("fire ayr1..2 dub1..2 long --dice 8,1,8,1", "units.#=2 hits=14 killed=true");
    box.expect("fire club1+ayr3 dububle long --dice 4,1", "units.#=1 units.ayr3.hits=3");
    box.expect("status", "units.dub1.state=killed units.dub2.hits=3");
    box.expect("status dububle", "units.#=10 sides.#=1");
    box.refuses("fire ayr dub 6", 2, "could be");
    box.refuses("fire ayr1 dbu2 6", 2, "did you mean dub2");
    box.refuses("fire ayr1,flank dub2 6", 2, "belongs on the target");
    box.refuses("fire ayr1 dub2,soft,hard 6", 2, "both");
    box.refuses("fire ayr1,1 dub2 6", 2, "+1 for a modifier");
    box.refuses("fire ayr1 dub2 hard 6", 2, "too many");
    box.refuses("fire ayr1 dub2..9 6", 2, "no dub9");
    box.refuses("fire ayr1 dub2 6 --hits 2", 2, "does not go with");
    box.refuses("fire ayr1 dub2 6 --dice", 2, "needs a value");
    for (const std::string distance : {"nan", "inf", "0x10", "-3", "1e3", "6..5", "6yd"})
        box.refuses("fire ayr1 dub2 " + distance, 2);
    box.refuses("add ayr side=x", 2, "is a side");
    box.refuses("add x side=hmg", 2, "is a unit");
    box.refuses("rally dub1", 2, "use morale");
}

TEST_CASE("firers in turn stop when only a shielded leader is left") {
    Sandbox box;
    box.play({"new retaliation", "hit dub1 8"});
    box.expect("fire ayr1..3 dub1+dub-lt long --dice 8,1", "units.#=1 killed=true");
}

TEST_CASE("odds take an operand that is no unit") {
    Sandbox box;
    box.expect("odds hit-pack draw 1", "grazed.p.1=2/50");
    box.expect("odds artillery land --mortar", "direct.p.true=1/6");
}

TEST_CASE(
    "a house value in quotes is the number that it spells, and a lone operand's modifier needs only its "
    "value") {
    Sandbox box;
    box.write("club.toml",
              "rules = \"africa\"\n[weapons.rpg]\nclose = \"8,5\"\n[morale.modifiers]\nhungry = \"-2\"\n");
    CHECK(to_json(box.result("-r africa --house club.toml rules get weapons.rpg.close")["value"]) == "8.5");
    box.expect("-r africa --house club.toml morale hungry", "need=9");
    box.write("slip.toml", "rules = \"africa\"\n[morale.modifiers]\nmilitai = -2\n");
    box.refuses("check slip.toml", 1, "did you mean militia");
}

TEST_CASE("correcting a counter announces no move, and a side that never wins has an interval from 0") {
    Sandbox box;
    box.play({"new segu"});
    CHECK(!box.run("track train =6").says("move the train"));
    CHECK(box.run("track train -1").says("move the train 6"));
    box.write("idle.txt", "end-turn\n");
    CHECK(box.result("simulate segu idle.txt --runs 400").at_path("winner.ci.french.low").value() ==
          Value(0));
    box.refuses("simulate segu idle.txt --runs 9 --get winner.p.frenhc", 2, "did you mean french");
    box.expect("odds roll d6", "total.p.7=0");
}

TEST_CASE("looking at a counter makes no entry, and a table change may not strand a passenger") {
    Sandbox box;
    box.play({"new segu", "track train +3"});
    const auto before = box.files();
    box.expect("track train", "value=3");
    CHECK((box.files() == before));
    box.play({"new ambush --force"});
    box.refuses("rules set stands.van.kind team", 2, "name a vehicle");
}

TEST_CASE("which battle, or none") {
    Sandbox box;
    box.refuses("fire a b 6", 4, "referee -r africa|tsatf|adf fire");
    box.refuses("status", 4, "referee new");
    box.refuses("-r africa end-turn", 2, "needs a battle");
    box.expect("grenade regular regular --dice 1,6", "scatter=3");
    box.environment().rules = "adf";
    box.expect("morale 8 --dice 2,2", "passed=true");
    CHECK(std::filesystem::is_empty(box.folder()));
    box.environment().battle = "a game.toml";
    CHECK(run_shell(box, "REFEREE_RULES=adf referee morale 8 --dice 2,2 --get passed").output == "true\n");
    CHECK(run_shell(box, "REFEREE_STATE=lost.toml referee status").output.find("lost.toml") !=
          std::string::npos);
    box.play({"new retaliation", "new segu --state other.toml"});
    box.expect("status", "units.#=24");
    box.expect("status fort --state other.toml", "figures=11");
    const auto before = box.files();
    box.play({"-r tsatf fire 10 10 10", "roll d6"});
    CHECK((box.files() == before));
}

TEST_CASE("a script can come on standard input, and amend takes no seed") {
    Sandbox box;
    CHECK(run_shell(box, "printf 'new adf-charge\\nhit u1 2\\n' | referee run -").code == 0);
    box.expect("status u1", "figures=8");
    box.refuses("amend 2 hit u1 1 --seed 4", 2, "keeps the dice");
}

TEST_CASE("without a terminal nothing prompts") {
    Sandbox box;
    const Finished finished = run_shell(box, "referee -r africa fire regular regular 6 --dice 5");
    CHECK(finished.code == 2);
    CHECK(finished.output.find("d6 is still needed for defence") != std::string::npos);
}

TEST_CASE("No suggestion is made twice") {
    CHECK(suggest("xyzzy", {"soft", "hard", "soft"}) == "; use soft or hard");
    CHECK(suggest("sofd", {"soft", "hard", "Soft"}) == "; did you mean soft?");
    CHECK_THROWS_WITH(pick("s", {"soft", "shaken", "soft"}, "word"),
                      "'s' could be soft or shaken; type more of it");
}

}  // namespace referee::test
