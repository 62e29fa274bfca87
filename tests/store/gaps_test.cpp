#include "store/saved.h"

namespace referee::test {
namespace {

void damage_line(Sandbox& box, std::size_t number) {
    Strings lines = split(box.read(journal_name), '\n');
    lines.at(number - 1).replace(2, 4, "????");
    box.write(journal_name, join(lines, "\n"));
}

}  // namespace

TEST_CASE("Readers name a damaged journal line and show the rest, and recover mends it") {
    Sandbox box;
    start_short_game(box);
    const std::string state = state_of(box);
    damage_line(box, 3);
    for (const char* line : {"log", "report", "why 2", "log u1 --json"})
        succeeds_saying(box, line,
                        "battle.toml.journal:3: a line is damaged or missing here, and entry 3 is lost");
    const Strings log{"1 new adf-charge", "2 hit u1 1", "3", "4 hit u3 3"};
    CHECK(log_of(box) == log);
    CHECK(box.run("why 4").err.empty());
    succeeds_saying(box, "why 3", "u2: figures from 8 to 6");
    box.refuses("check battle.toml", 1, "battle.toml.journal:3:");
    box.refuses("undo 2", 4, "damaged at line 3; 'referee recover' mends it");

    box.expect("recover", "recovered=true remedy=mended entry=4");
    CHECK(state_of(box) == state);
    CHECK(box.run("log").err.empty());
    CHECK(log_of(box) == log);
    box.play({"check battle.toml"});
    check_journal_matches(box);
    box.play({"undo 2"});
    box.expect("status", "units.u1.figures=9 units.u2.figures=8 units.u3.figures=8");
}

TEST_CASE("A lost undo stays undone, and a lost correction stays made") {
    Sandbox box;
    start_short_game(box);
    box.play({"undo", "hit c1 1", "amend 2 hit u1 4", "hit c2 1"});
    SECTION("the undo") {
        damage_line(box, 5);
        succeeds_saying(box, "recover", "an undo, a redo or a correction is lost");
        CHECK(log_of(box) ==
              Strings{"1 new adf-charge", "2 hit u1 4", "3 hit u2 2", "4 hit c1 1", "5 hit c2 1"});
    }
    SECTION("the amend") {
        damage_line(box, 7);
        box.play({"recover"});
        CHECK(log_of(box) == Strings{"1 new adf-charge", "2 hit u1 1", "3 hit u2 2", "4", "5 hit c2 1"});
    }
    check_journal_matches(box);
    box.expect("status", "units.u1.figures=6 units.u3.figures=8 units.c1.figures=5");
}

TEST_CASE("With its first line damaged, a battle's history shows nothing of the battle before it") {
    Sandbox box;
    box.play({"new segu", "hit fort lk", "new adf-charge --force", "hit u1 1"});
    damage_line(box, 3);
    succeeds_saying(box, "log", "entry 1 is lost");
    box.play({"recover"});
    CHECK(log_of(box) == Strings{"1", "2 hit u1 1"});
    check_journal_matches(box);
}

TEST_CASE("Between two damaged lines, entries keep their text") {
    Sandbox box;
    start_short_game(box);
    box.play({"hit c1 1"});
    damage_line(box, 2);
    damage_line(box, 4);
    box.play({"recover"});
    succeeds_saying(box, "why 3", "u2");
    CHECK(log_of(box).size() == 5);
    check_journal_matches(box);
}

TEST_CASE("A hand edit beside a damaged journal keeps the history") {
    Sandbox box;
    start_short_game(box);
    damage_line(box, 3);
    edit_file(box, battle_name, "figures = 5", "figures = 2", "id = \"u3\"");
    succeeds_saying(box, "note on", "edited by hand");
    CHECK(log_of(box) == Strings{"1 new adf-charge", "2 hit u1 1", "3", "4 hit u3 3", "5", "6 note on"});
    check_journal_matches(box);
}

TEST_CASE("With both files damaged, recover goes as far as it can only if forced") {
    Sandbox box;
    start_short_game(box);
    damage_line(box, 3);
    box.write(battle_name, "garbled");
    box.refuses("recover", 4, "only up to entry 2");
    succeeds_saying(box, "recover --force", "play after entry 2 is not in the battle");
    CHECK(box.run("status").err.empty());
    box.expect("status", "units.u1.figures=9 units.u2.figures=8");
}

TEST_CASE("A script too long for one record, or for memory, is still one step") {
    Sandbox box;
    box.play({"new adf-charge --seed 1", "hit u1 1"});
    const std::string before = state_of(box);
    const std::string notes = fmt::format("repeat 20\nnote {}\nend\n", std::string(20'000, 'x'));
    box.write("long.txt", "hit u2 1\n" + notes + "add extra side=union\n" + notes + "hit extra 2\nwhy 3\n");
    box.write("failing.txt", box.read("long.txt") + "hit nobody 1\n");
    box.refuses("run failing.txt", 2, "nobody");
    box.play({"run long.txt"});
    const std::string after = state_of(box);
    CHECK(std::ranges::count(box.read(journal_name), '\n') > 10);
    CHECK(box.read(journal_name).size() > 1'200'000);
    CHECK(log_of(box).size() == 45);
    check_journal_matches(box);
    succeeds_saying(box, "undo", "Undid #3 to #45, a script");
    CHECK(state_of(box) == before);
    box.refuses("redo 2", 3, "only 1 step");
    succeeds_saying(box, "redo", "Redid #3 to #45, a script");
    CHECK(state_of(box) == after);
}

TEST_CASE("A script whose last line is damaged is not taken for one that was cut short") {
    Sandbox box;
    box.play({"new adf-charge"});
    const std::string older = box.read(battle_name);
    box.write("two.txt", "hit u1 1\nlog\nhit u2 1\n");
    box.play({"run two.txt"});
    damage_line(box, 3);
    const std::string journal = box.read(journal_name);
    SECTION("with no battle file") {
        std::filesystem::remove(box.path(battle_name));
        box.refuses("recover", 4, "damaged at line 3");
        box.expect("recover --force", "entry=2");
    }
    SECTION("with an older one") {
        box.write(battle_name, older);
        succeeds_saying(box, "note on", "ends in lines that cannot be read");
    }
    CHECK(box.read(journal_name).starts_with(journal));
}

TEST_CASE("Damage at the journal's end, alone or with more, is never called sound") {
    for (const bool more : {false, true}) {
        Sandbox box;
        start_short_game(box);
        if (more) damage_line(box, 2);
        std::filesystem::resize_file(box.path(journal_name), box.read(journal_name).size() - 9);
        box.refuses("check battle.toml", 1, "the battle is whole");
        box.expect("recover", "remedy=mended entry=4");
        CHECK(log_of(box) == (more ? Strings{"1 new adf-charge", "2", "3", "4"}
                                   : Strings{"1 new adf-charge", "2 hit u1 1", "3 hit u2 2", "4"}));
        box.play({"check battle.toml"});
    }
}

TEST_CASE("Play that was left behind does not come back through a damaged line") {
    Sandbox box;
    box.play({"new adf-charge"});
    const std::string older = box.read(battle_name);
    box.play({"note first", "note second"});
    box.write(battle_name, older);
    box.play({"hit u1 1", "hit u2 1"});
    SECTION("where it was left") {
        damage_line(box, 4);
        CHECK(log_of(box) == Strings{"1 new adf-charge", "2", "3 hit u2 1"});
    }
    SECTION("where it was returned to") {
        box.play({"recover", "note third"});
        damage_line(box, 6);
        box.play({"recover"});
        box.expect("recover", "recovered=false");
        CHECK(log_of(box) == Strings{"1 new adf-charge", "2 note first", "3 note second", "4 note third"});
    }
}

TEST_CASE("Not even --force rebuilds an earlier battle in place of one whose start is lost") {
    Sandbox box;
    box.play({"new adf-charge --seed 1", "hit u1 1", "new adf-charge --force --seed 2", "hit u2 1"});
    edit_file(box, journal_name, R"({"kind":"start","parent")", "lost", "\n");
    box.write(battle_name, box.read(battle_name).substr(0, 600));
    box.refuses("recover --force", 4, "the start of battle.toml.journal is damaged");
}

TEST_CASE("redo says when what was undone is damaged") {
    Sandbox box;
    start_short_game(box);
    box.play({"undo"});
    damage_line(box, 4);
    box.refuses("redo", 4, "cannot be redone");
    box.refuses("check battle.toml", 1, "damaged in what was undone");
    succeeds_saying(box, "recover", "can no longer be redone");
    box.play({"check battle.toml"});
    box.refuses("redo", 3, "nothing to redo");
}

TEST_CASE("recover says when mending the history discards redo") {
    Sandbox box;
    start_short_game(box);
    box.play({"undo"});
    damage_line(box, 2);
    succeeds_saying(box, "recover", "can no longer be redone");
}

}  // namespace referee::test
