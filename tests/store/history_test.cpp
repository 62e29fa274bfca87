#include "store/saved.h"

namespace referee::test {

TEST_CASE("log lists entries by unit and by turn, and why explains one") {
    Sandbox box;
    box.play({"new retaliation", "fire ayr1 dub2 6 --dice 7,2", "status", "end-turn", "hit dub3 3",
              "remove dub3"});
    CHECK(box.run("note", "It's 6\" & raining\n").code == 0);
    CHECK(log_of(box).size() == 6);
    CHECK(log_of(box, "dub2") == Strings{"2 fire ayr1 dub2 6"});
    CHECK(log_of(box, "dub3") == Strings{"4 hit dub3 3", "5 remove dub3"});
    CHECK(log_of(box, "--turn 1") == Strings{"1 new retaliation", "2 fire ayr1 dub2 6", "3 end-turn"});
    succeeds_saying(box, "log", "It's 6\" & raining");
    // 7, and 1 for close range, against 2.
    box.expect("why 2", "attack=8 defence=2 hits=6");
    for (const char* part : {"[7]", "The rule", "The odds"}) succeeds_saying(box, "why #2", part);
    box.refuses("why 7", 2, "the last is 6");
    box.refuses("log nobody", 2, "nobody");
}

TEST_CASE("why gives the same old entry from a landmark as it did when that was the last") {
    Sandbox box;
    box.write("rules.toml", "rules = 'adf'\nfields.tally = { value = 0 }\n");
    box.play({"new adf-charge --seed 1 --house rules.toml"});
    box.write("more.txt", "repeat 349\nset u2 tally+=1\nset u3 tally+=1\nend\n");
    std::map<std::int64_t, Tree> answers;
    const auto play_on = [&](int rounds) {
        for (int round = 0; round < rounds; ++round) {
            box.play({"hit u1 1 --no-check", "fire u1 c1 2 --dice 1,1", "end-turn"});
            const std::int64_t shot = box.json("why")["entry"].integer() - 1;
            answers[shot] = box.json("why " + std::to_string(shot));
            box.play({"run more.txt"});
        }
    };
    const auto check_all = [&] {
        for (const auto& [shot, answer] : answers) CHECK((box.json("why " + std::to_string(shot)) == answer));
    };
    play_on(4);
    CHECK(box.read(journal_name).find(R"("earlier":{"1000":)") != std::string::npos);
    check_all();
    // The landmarks after a correction, or in what was undone, are of a battle that no longer is.
    box.play({"undo 4", "drop 1404"});
    answers.erase(std::prev(answers.end()));
    const std::int64_t altered = answers.rbegin()->first;
    const Tree corrected = box.json("why " + std::to_string(altered));
    CHECK((corrected["odds"] != answers[altered]["odds"]));
    answers[altered] = corrected;
    play_on(2);
    check_all();
}

TEST_CASE("A bare why explains the last entry that still stands") {
    Sandbox box;
    box.play({"new adf-charge", "hit u1 1", "hit u2 1", "drop 3"});
    CHECK(box.json("why")["entry"].integer() == 2);
    box.refuses("why 3", 2, "any more");
}

TEST_CASE("undo and redo cover hits, cards, dice, missions, timers and table values") {
    const std::vector<Strings> games{
        {"new retaliation", "fire ayr1 dub2 6", "hit dub1 9", "rules set fire.modifiers.hard -3",
         "airstrike request ayr --dice 6", "artillery request ayr ford --mortar --dice 6", "end-turn",
         "artillery land", "artillery hit dub4 dub5", "remove truck2"},
        {"new segu", "card", "fire fort swords1 12", "hit-pack draw 5 swords2", "track train +3", "end-turn",
         "event chasseurs --force"}};
    for (const Strings& game : games) {
        Sandbox box;
        Strings states;
        for (const std::string& line : game) {
            box.play({line});
            CAPTURE(line);
            CHECK(!contains(states, state_of(box)));
            states.push_back(state_of(box));
        }
        const std::string all = std::to_string(game.size() - 1);
        box.refuses("undo " + std::to_string(game.size()), 3, "only " + all + " steps");
        box.play({"undo " + all});
        CHECK(state_of(box) == states.front());
        for (std::size_t i = 1; i < game.size(); ++i) {
            CAPTURE(game[i]);
            // Played again, it gets the same dice and cards.
            box.play({game[i]});
            CHECK(state_of(box) == states[i]);
            box.play({"undo", "redo"});
            CHECK(state_of(box) == states[i]);
        }
        box.refuses("redo", 3, "nothing to redo");
    }
}

TEST_CASE("A new command ends what redo could reach, and takes the undone number") {
    Sandbox box;
    box.play({"new adf-charge", "hit u1 1", "hit u1 2", "undo 2", "status", "redo"});
    box.refuses("redo 2", 3, "only 1 step");
    box.play({"hit u2 1"});
    box.refuses("redo", 3, "nothing to redo");
    CHECK(log_of(box) == Strings{"1 new adf-charge", "2 hit u1 1", "3 hit u2 1"});
    box.refuses("undo 0", 2, "at least 1");
}

TEST_CASE("amend keeps everyone's dice, and says what to change on the table") {
    Sandbox box;
    box.play({"new retaliation", "fire ayr1 dub2 6 --dice 7,2", "fire ayr2 dub2 6 --dice 4,3"});
    const std::string before = state_of(box);
    // Close range is +1 and hard cover -2: 7+1-2 against 2, then 4+1 against 3.
    const Output output = box.run("amend 2 fire ayr1 dub3,hard 6");
    CHECK(output.says("put 2 figures back on dub2"));
    CHECK(output.says("remove 1 figure from dub3"));
    CHECK(!output.says("afresh"));
    box.expect("status", "units.dub2.hits=2 units.dub3.hits=4");
    CHECK(log_of(box) == Strings{"1 new retaliation", "2 fire ayr1 dub3,hard 6", "3 fire ayr2 dub2 6"});
    box.play({"undo"});
    CHECK(state_of(box) == before);
    CHECK(log_of(box).at(1) == "2 fire ayr1 dub2 6");

    box.play({"amend 2 fire ayr1 dub2 6 --dice 3,_"});
    box.expect("why 2", "attack=4 defence=2");
    box.play({"drop 2", "hit dub5 1"});
    box.expect("status dub2", "hits=2");
    CHECK(log_of(box) == Strings{"1 new retaliation", "3 fire ayr2 dub2 6", "4 hit dub5 1"});
    check_journal_matches(box);
}

TEST_CASE("amend announces a die that it has to throw afresh") {
    Sandbox box;
    box.play({"new retaliation", "fire ayr1 dub2 6 --dice 7,2"});
    // A machine gun throws a d10 where small arms threw a d8.
    succeeds_saying(box, "amend 2 fire hmg dub2 6", "Rolled afresh for entry 2: attack d10");
    box.expect("why 2", "defence=2");
}

TEST_CASE("amend keeps cards, and replaces one that is no longer in the pack") {
    Sandbox box;
    box.play({"new segu", "hit-pack draw 2 swords1 --cards other-killed,other-wounded",
              "hit-pack draw 1 swords2 --cards leader-killed"});
    box.expect("amend 2 hit-pack draw 2 swords3", "notes.#=0");
    box.expect(
        "status",
        "units.swords1.killed=0 units.swords3.killed=1 units.swords3.wounded=1 units.swords2.leaders=0");
    // The pack has only one such card.
    succeeds_saying(box, "amend 2 hit-pack draw 1 swords3 --cards leader-killed", "afresh for entry 3: card");
    box.expect("hit-pack show", "cards_left=48");
}

TEST_CASE("amend and drop carry through to table values, missions and timers") {
    Sandbox box;
    SECTION("a table value") {
        box.play({"new retaliation", "rules set fire.modifiers.hard -3", "fire ayr1 dub2,hard 6 --dice 7,2"});
        box.expect("amend 2 rules set fire.modifiers.hard -5", "altered.0=3");
        box.expect("status dub2", "hits=1");
        box.play({"drop 2"});
        box.expect("status dub2", "hits=4");
        box.expect("rules get fire.modifiers.hard", "value=-2 source=house");
    }
    SECTION("a mission") {
        box.play({"new retaliation", "artillery request ayr ford --mortar --dice 6", "end-turn",
                  "artillery land"});
        box.refuses("amend 2 artillery request ayr ford --mortar --dice 1", 3, "entry 4 (artillery land");
        box.refuses("amend 2 artillery request ayr ford", 3, "entry 4");
    }
    SECTION("a timer") {
        box.play({"new segu", "fire fort swords1 12", "end-turn"});
        const int due = box.result("status")["timers"]["chasseurs"]["due"].integer();
        CHECK(due > 1);
        box.play({"amend 2 fire patrol swords1 12"});
        box.expect("status", "timers.chasseurs.due=" + std::to_string(due));
        box.play({"drop 2"});
        box.expect("status", "timers.chasseurs.due=0 turn=2");
    }
}

TEST_CASE("An amendment that makes a later entry illegal is refused, unless that is dropped too") {
    Sandbox box;
    box.play({"new retaliation", "hit dub1 3", "end-turn", "fire dub1 ayr1 6 --dice 6,2", "hit dub2 1"});
    box.refuses("amend 2 hit dub1 9", 3, "entry 4 (fire dub1 ayr1 6)");
    box.refuses("drop 1", 3, "started the battle");
    box.refuses("amend 2 status", 2, "ruling or a change");
    box.refuses("amend 2 hit nobody 1", 2, "nobody");
    box.refuses("amend 9 hit dub1 1", 2, "no entry 9");
    succeeds_saying(box, "amend 2 hit dub1 9 --force", "Also dropped entry 4");
    box.expect("status", "units.dub1.state=killed units.ayr1.hits=0 units.dub2.hits=1");
    box.play({"undo"});
    CHECK(log_of(box).size() == 5);
}

TEST_CASE("Dropping a unit that a later hand edit names is refused") {
    Sandbox box;
    box.play({"new retaliation", "add chief side=ayr lieutenant"});
    edit_file(box, battle_name, "leader = \"ayr-lt1\"", "leader = \"chief\"");
    box.play({"note after"});
    box.refuses("drop 2", 3, "entry 3 (a hand edit)");
    box.play({"drop 2 --force"});
    box.expect("status ayr1", "leader=ayr-lt1");
}

TEST_CASE("A ruling made under its own house file or by force is replayed in the same way") {
    Sandbox box;
    box.write("club.toml", "rules = \"africa\"\nfire.modifiers.hard = -5\n");
    box.play({"new retaliation", "note first", "fire ayr1 dub2,hard 6 --dice 7,2 --house club.toml",
              "fire ayr2 dub-lt 6 --dice 2,2 --force"});
    std::filesystem::remove(box.path("club.toml"));
    const std::string before = state_of(box);
    box.expect("drop 2", "altered.#=0 notes.#=0");
    CHECK(state_of(box) == before);
}

TEST_CASE("An amendment that a later hand edit overrides leaves the edit, and does not misreport it") {
    for (const char* line : {"amend 2 hit u1 5", "amend 2 hit u1 10"}) {
        Sandbox box;
        box.play({"new adf-charge", "hit u1 1"});
        edit_file(box, battle_name, "figures = 9", "figures = 7");
        const Output output = box.run(line);
        INFO(output.out << output.err);
        CHECK(output.code == 0);
        CHECK_FALSE(output.says("5 left"));
        box.expect("status u1", "figures=7 state=good");
    }
}

}  // namespace referee::test
