#include "store/saved.h"

namespace referee::test {
namespace {

void copy_sample(Sandbox& box, const std::string& name) {
    const std::string source = source_path("tests/formats/1/" + name + ".toml").string();
    box.write(battle_name, box.read(source));
    box.write(journal_name, box.read(source + ".journal"));
}

// The journal alone must give the same battle as the file.
void check_opens_whole(Sandbox& box) {
    const Tree status = box.result("status");
    box.write(battle_name, "");
    box.expect("recover", "recovered=true");
    CHECK((box.result("status") == status));
}

}  // namespace

// These files are never made again: every later release must open them as they are.
TEST_CASE("Battles saved in format 1 open whole, undo to the start and recover") {
    struct Sample {
        std::string game;
        std::size_t entries;
        std::string now;  // from the typed hits and dice in the .txt beside it
        std::string house_key;
        std::string house_value;
        std::string redone;
        std::string at_start;
    };
    const std::vector<Sample> samples{
        {"africa", 24,
         "turn=4 units.ayr5.state=killed units.elan.name=\"L'Élan\" units.dub5.cover=hard "
         "missions.air2.due=6",
         "fire.modifiers.hard", "-3", "units.ayr7.hits=3", "units.ayr5.state=ok units.truck4.side=dububle"},
        {"tsatf", 16,
         "turn=3 units.camels.figures=6 units.swords3.killed=1 units.swords3.wounded=1 "
         "counters.train.value=4 timers.chasseurs.due>1",
         "fire.jam.turns", "2", "units.horse2.figures=15", "units.camels.figures=13 timers.chasseurs.due=0"},
        {"adf", 14, "turn=3 units.u1.figures=9 units.c1.state=good units.c4.state=disordered",
         "mmp.modifiers.hard", "-3", "units.u3.figures=7", "units.u1.figures=10 units.c4.state=good"}};
    for (const Sample& sample : samples) {
        CAPTURE(sample.game);
        Sandbox box;
        copy_sample(box, sample.game);
        const Tree status = box.json("status");
        CHECK(status["warnings"].items.empty());
        box.expect("status", sample.now);
        box.expect("rules get " + sample.house_key, "source=user value=" + sample.house_value);
        CHECK(log_of(box).size() == sample.entries);
        box.play({"report", "why 6"});

        check_opens_whole(box);

        box.play({"redo"});
        box.expect("status", sample.redone);
        // One step for each entry but the first, one for the amendment, and the one redone.
        box.play({"undo " + std::to_string(sample.entries + 1)});
        box.refuses("undo", 3, "since the battle began");
        box.expect("status", "turn=1 " + sample.at_start);
        box.expect("rules get " + sample.house_key, "source=house");
    }
}

TEST_CASE("A saved battle keeps its own rulings, its players' dice and what is owed") {
    Sandbox box;
    copy_sample(box, "tollbridge");
    // Three hits and no saves, then a nerve of 5 less the 3 lost.
    box.expect("status", "turn=2 units.outlaws1.figures=3 units.outlaws1.cowed=true groups.guard.figures=8");
    box.expect("players", "dice.0=town");
    box.expect("todo", "items.0='nerve outlaws2'");
    box.play({"redo", "report"});
    box.expect("status slingers", "figures=4");
    box.expect("shoot archers outlaws2 6 --dice 6,1,1,1,1,1,1", "lost=1");
    // Seven commands after new, the one redone, and the shot.
    box.play({"undo 9"});
    box.expect("status", "turn=1 units.outlaws1.figures=6");
    box.refuses("undo", 3, "since the battle began");
}

TEST_CASE(
    "A battle opens whole though a later release has its fields' names, or more rows in a table that it "
    "replaced") {
    Sandbox box;
    copy_sample(box, "namesakes");
    box.expect("status u1", "withdrawn=true lost-before=3 charge-number=7 figures=7");
    check_opens_whole(box);
    box.play({"charge u1 c1", "undo", "remove u1", "check battle.toml"});
    box.expect("status", "sides.union.lost=0 sides.union.figures_lost=1");
    check_opens_whole(box);
    box.play({"undo 3"});
    box.expect("status u1", "withdrawn=false lost-before=0 figures=8");
}

TEST_CASE("Entries with no marked spans keep their legend and their display names") {
    Sandbox box;
    copy_sample(box, "adf");
    box.play({"set c2 name=Tigers"});
    succeeds_saying(box, "why 9", "* house value");
    succeeds_saying(box, "report", "Tigers (veteran, rifled-musket, disordered) fires on");
}

TEST_CASE("A saved battle keeps its house rulings, and its own meaning for the word hidden") {
    Sandbox box;
    copy_sample(box, "fire-points");
    box.expect("status", "units.il8.figures=5 units.al13.officer=gen-buford units.ny8.charging=true");
    box.expect("rules get words.was-hidden", "value=hard source=user");
    box.expect("todo", "items.0='morale il8' items.1=charge-impact items.2='officer-risk il8'");
    check_opens_whole(box);
    // BMP 4, less 1 for being uphill. The enemy's general adds nothing.
    box.expect("do 2 --dice 1,1,1,1", "defender_mmp=3");
    box.expect("move il8 --force", "inches=6");  // the house file's, not the game's 4
    box.play({"undo 8"});
    box.refuses("undo", 3, "since the battle began");
}

TEST_CASE("A saved battle opens though its scenario would now be refused") {
    Sandbox box;
    copy_sample(box, "paces");
    box.expect("status", "turn=2 sides.draw.figures=20");
    check_opens_whole(box);
    box.play({"undo 2"});
    box.expect("move a --dice 4", "inches=4");
}

TEST_CASE("In a saved battle, the passengers of a vehicle that is away are away") {
    Sandbox box;
    copy_sample(box, "passengers");
    box.expect("status", "units.men.away=true units.foe.hits=5");
    check_opens_whole(box);
    box.play({"end-turn", "end-turn"});
    box.expect("status men", "away=false");
}

TEST_CASE("In a saved battle, taking back a vehicle's leaving brings back its passengers") {
    for (const char* line : {"undo", "drop 3"}) {
        CAPTURE(line);
        Sandbox box;
        copy_sample(box, "driven-off");
        box.expect("status dub5", "away=true");
        box.play({line});
        box.expect("status", "units.truck1.away=false units.dub5.away=false");
        box.play({std::string(line) == "undo" ? "redo" : "undo"});
        box.expect("status dub5", "away=true");
    }
}

TEST_CASE("A battle that was saved spoilt is recovered with every entry, and still undoes") {
    const std::vector<std::array<std::string, 3>> samples{
        {"spoilt", "units.c1.figures=0 units.c1.state=destroyed units.u1.figures=8", "undo 4"},
        {"spoilt-by-amend", "units.u1.figures=7 units.u1.stands_lost=0", "undo 3"}};
    for (const auto& [name, now, undo_all] : samples) {
        CAPTURE(name);
        Sandbox box;
        copy_sample(box, name);
        box.refuses("status", 4, "recover");
        succeeds_saying(box, "recover", "was saved with a fault");
        box.expect("status", now);
        check_journal_matches(box);
        box.play({undo_all});
        box.expect("status", "units.c1.figures=6 units.u1.figures=10");
    }
}

}  // namespace referee::test
