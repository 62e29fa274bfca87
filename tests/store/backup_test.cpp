#include "store/saved.h"

namespace referee::test {
namespace {

// Leaves the battle file at entry 2, and the journal at entry 4. Returns the later battle.
std::string restore_backup(Sandbox& box) {
    box.play({"new adf-charge --seed 1", "hit u1 1"});
    const std::string backup = box.read(battle_name);
    box.play({"hit u2 2", "hit u3 3"});
    std::string later = state_of(box);
    box.write(battle_name, backup);
    return later;
}

const Strings later_log{"1 new adf-charge", "2 hit u1 1", "3 hit u2 2", "4 hit u3 3"};

}  // namespace

TEST_CASE("An older battle file beside a newer journal is noticed, and recover returns to the later play") {
    Sandbox box;
    const std::string later = restore_backup(box);
    for (const char* line : {"status", "log"}) succeeds_saying(box, line, "holds later entries");
    box.refuses("check battle.toml", 1, "up to entry 4");
    box.expect("recover", "recovered=true remedy=returned entry=4 kept_as=''");
    CHECK(state_of(box) == later);
    CHECK(log_of(box) == later_log);
    CHECK(box.run("status").err.empty());
    box.expect("recover", "recovered=false");
    box.play({"undo 2"});
    box.expect("status", "units.u1.figures=9 units.u2.figures=8");
}

TEST_CASE("recover returns to later play after further commands too, and keeps those") {
    Sandbox box;
    const std::string later = restore_backup(box);
    succeeds_saying(box, "hit c1 1", "holds later entries");
    box.play({"undo", "hit c2 1", "hit c3 1"});
    const std::string astray = state_of(box);
    succeeds_saying(box, "check battle.toml", "the play that it left behind");
    box.expect("recover", "remedy=returned entry=4 kept_as=battle-old1.toml");
    CHECK(state_of(box) == later);
    CHECK(log_of(box) == later_log);
    check_journal_matches(box);
    box.expect("recover", "recovered=false");
    CHECK(state_of(box, "battle-old1.toml") == astray);
    CHECK(log_of(box, "--state battle-old1.toml").back() == "4 hit c3 1");
}

TEST_CASE("An older copy that was edited by hand is kept when recover leaves it") {
    Sandbox box;
    const std::string later = restore_backup(box);
    edit_file(box, battle_name, "figures = 9", "figures = 7");
    box.expect("recover", "remedy=returned kept_as=battle-old1.toml");
    CHECK(state_of(box) == later);
    box.expect("status u1 --state battle-old1.toml", "figures=7");
}

TEST_CASE("A commit that was cut short passes in silence, and hides no later play") {
    Sandbox box;
    const std::string later = restore_backup(box);
    const auto cut_short = [&](const char* line) {
        const std::string before = box.read(battle_name);
        box.play({line});
        box.write(battle_name + ".tmp", box.read(battle_name));
        box.write(battle_name, before);
    };
    cut_short("hit c1 1");
    box.expect("recover", "remedy=returned entry=4");
    CHECK(state_of(box) == later);
    cut_short("hit c2 1");
    cut_short("hit c3 1");
    CHECK(box.run("status").err.empty());
    box.expect("recover", "recovered=false");
    CHECK(box.run("hit c4 1").err.empty());
    box.expect("recover", "recovered=false entry=5");
}

TEST_CASE("recover takes another battle's journal only if forced") {
    for (const char* other : {"segu --seed 1", "piedmont --seed 1", "adf-charge --seed 2"}) {
        for (const bool damaged : {false, true}) {
            CAPTURE(other, damaged);
            Sandbox box;
            start_short_game(box);
            box.play({fmt::format("new {} --state other.toml", other)});
            box.write(journal_name, box.read("other.toml.journal"));
            const std::string own = box.read(battle_name).substr(0, damaged ? 600 : std::string::npos);
            box.write(battle_name, own);
            box.refuses("recover", 4, "another battle");
            box.refuses("check battle.toml", 1, damaged ? "" : "another battle's journal");
            CHECK(box.read(box.result("recover --force")["kept_as"].text()) == own);
            CHECK(state_of(box) == state_of(box, "other.toml"));
        }
    }
}

TEST_CASE("recover reaches later play across a damaged line that both share") {
    Sandbox box;
    const std::string later = restore_backup(box);
    edit_file(box, journal_name, "hit", "hat");
    box.play({"note astray"});
    box.expect("recover", "remedy=returned entry=4");
    CHECK(state_of(box) == later);
    CHECK(log_of(box) == Strings{"1 new adf-charge", "2", "3 hit u2 2", "4 hit u3 3"});
    check_journal_matches(box);
}

TEST_CASE("A copy from before an undo is kept when recover leaves it, and advice names its file") {
    Sandbox box;
    box.play({"new adf-charge --state 'my game.toml'", "hit u1 1 --state 'my game.toml'"});
    const std::string backup = box.read("my game.toml");
    box.play({"undo --state 'my game.toml'"});
    box.write("my game.toml", backup);
    succeeds_saying(box, "status --state 'my game.toml'", "recover --state \"my game.toml\"");
    CHECK(box.read(box.result("recover --state 'my game.toml'")["kept_as"].text()) == backup);
}

}  // namespace referee::test
