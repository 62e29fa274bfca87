#include "base/error.h"
#include "store/saved.h"

namespace referee::test {
namespace {

void check_refused_and_recovered(Sandbox& box, const std::string& damaged) {
    CAPTURE(damaged);
    const std::string whole = box.read(battle_name);
    box.write(battle_name, damaged);
    for (const char* line : {"status", "hit u1 1", "undo"}) box.refuses(line, 4, "referee recover");
    box.refuses("new adf-charge", 4, "already a battle");
    const std::string kept = box.result("recover")["kept_as"].text();
    CHECK(std::filesystem::exists(box.path(kept)));
    CHECK(box.read(kept) == damaged);
    CHECK(box.read(battle_name) == whole);
}

}  // namespace

TEST_CASE("A battle file cut short is never taken for a smaller battle") {
    Sandbox box;
    start_short_game(box);
    const std::string whole = box.read(battle_name);
    const std::size_t end_table = whole.rfind("[end]");
    // At every line's end, and at every byte of [end]. Only the last line end can go unmissed.
    for (std::size_t size = 1; size < whole.size() - 1; ++size) {
        if (whole[size - 1] != '\n' && size < end_table) continue;
        CAPTURE(size);
        box.write(battle_name, whole.substr(0, size));
        box.refuses("hit u1 1", 4, "damaged");
        CHECK(box.run("check battle.toml").code == 1);
    }
    box.write(battle_name, whole.substr(0, whole.size() - 1));
    succeeds_saying(box, "recover", "nothing to recover");
}

TEST_CASE("recover rebuilds a damaged battle file, and keeps each damaged one") {
    Sandbox box;
    start_short_game(box);
    box.play({"undo"});
    const std::string whole = box.read(battle_name);
    const auto with = [&](const std::string& bytes) {
        return std::string(whole).replace(whole.find("[[unit]]"), bytes.size(), bytes);
    };
    for (const std::string& damaged :
         {std::string(), std::string(whole.size(), '\0'), whole.substr(0, whole.rfind("[[unit]]")),
          whole.substr(whole.find("[[unit]]")), whole + whole, with(std::string(64, '\0')),
          with("\xFF\xD8\xFF\xE0\x1B[2J"), with("[[tinu]]"), with(std::string(100, '[')),
          std::string("rules = \"adf\"\n")})
        check_refused_and_recovered(box, damaged);
    CHECK(box.read("battle-damaged10.toml") == "rules = \"adf\"\n");
    box.play({"redo"});
    box.expect("status", "units.u1.figures=9 units.u2.figures=6 units.u3.figures=5");
}

TEST_CASE("recover changes nothing unless it can rebuild the whole battle") {
    Sandbox box;
    box.refuses("recover", 4, "no journal");
    start_short_game(box);
    const auto before = box.files();
    box.expect("recover", "recovered=false");
    CHECK((box.files() == before));

    box.write(battle_name, "garbled");
    edit_file(box, journal_name, "\"u2\"", "\"u3\"", "\"entry\":3");
    box.refuses("recover", 4, "is damaged");
    std::filesystem::remove(box.path(journal_name));
    box.refuses("status", 4, "no journal");
    box.refuses("recover", 4, "cannot be rebuilt");
}

TEST_CASE("A deleted battle file comes back from its journal") {
    Sandbox box;
    start_short_game(box);
    std::filesystem::remove(box.path(battle_name));
    box.refuses("status", 4, "referee recover");
    box.expect("recover", "recovered=true entry=4");
    box.expect("status u3", "figures=5");
}

TEST_CASE("A torn line after the battle's own record is dropped") {
    Sandbox box;
    start_short_game(box);
    const std::string journal = box.read(journal_name);
    box.write(journal_name, journal + R"({"kind":"play","parent":"torn)");
    check_journal_matches(box);
    CHECK(box.run("hit c1 1").err.empty());
    CHECK(box.read(journal_name).starts_with(journal));
    CHECK(box.read(journal_name).find("torn") == std::string::npos);
    CHECK(log_of(box).size() == 5);
}

TEST_CASE("A journal that has lost its end keeps the history before it") {
    for (const std::size_t lost : {2U, 30U}) {
        CAPTURE(lost);
        Sandbox box;
        start_short_game(box);
        std::filesystem::resize_file(box.path(journal_name), box.read(journal_name).size() - lost);
        succeeds_saying(box, "hit c1 1", "entry 4 stands for what was lost");
        box.expect("status", "units.u3.figures=5 units.c1.figures=5");
        CHECK(log_of(box) == Strings{"1 new adf-charge", "2 hit u1 1", "3 hit u2 2", "4", "5 hit c1 1"});
        check_journal_matches(box);
        box.play({"undo 3"});
        box.expect("status", "units.u1.figures=9 units.u2.figures=8 units.u3.figures=8 units.c1.figures=6");
    }
}

TEST_CASE("With no journal, or another battle's, the battle plays on and says that history is gone") {
    for (const bool foreign : {false, true}) {
        CAPTURE(foreign);
        Sandbox box;
        start_short_game(box);
        box.play({"new adf-charge --seed 2 --state other.toml"});
        std::filesystem::remove(box.path(journal_name));
        if (foreign) box.write(journal_name, box.read("other.toml.journal"));
        succeeds_saying(box, "status", "history is gone");
        box.refuses("undo", 3, "history was lost");
        succeeds_saying(box, "hit c1 1", "history is gone");
        CHECK(box.run("hit c2 1").err.empty());
        CHECK(log_of(box) == Strings{"5 hit c1 1", "6 hit c2 1"});
        check_journal_matches(box);
        box.play({"undo 2"});
        box.expect("status", "units.u3.figures=5 units.c1.figures=6");
    }
}

TEST_CASE("A battle copied with other line ends, or without its last, keeps its history") {
    for (const std::string ending : {"\r\n", "\r", "\n"}) {
        Sandbox box;
        start_short_game(box);
        for (const std::string& name : {battle_name, journal_name})
            box.write(name, "\xEF\xBB\xBF" + join(split_any(box.read(name), "\n"), ending) +
                                (ending == "\n" ? "" : ending));
        CHECK(box.run("hit c1 1").err.empty());
        CHECK(log_of(box).at(3) == "4 hit u3 3");
        check_journal_matches(box);
        box.play({"undo 4"});
        box.expect("status u1", "figures=10");
    }
}

TEST_CASE("A hand edit is honoured, and is an entry to undo") {
    Sandbox box;
    start_short_game(box);
    const std::string before = state_of(box);
    edit_file(box, battle_name, "figures = 9", "Figures = \"7\"", "id = \"u1\"");
    edit_file(box, battle_name, "\n[end]", "\n[[unit]]\nid = \"u4\"\nside = \"union\"\n\n[end]");
    box.expect("status", "units.u1.figures=7 units.u4.side=union");
    succeeds_saying(box, "hit u4 1", "edited by hand; that is entry 5");
    succeeds_saying(box, "why 5", "u1: figures from 9 to 7");
    check_journal_matches(box);
    box.play({"amend 3 hit u2 1"});
    box.expect("status", "units.u1.figures=7 units.u2.figures=7 units.u4.figures=7");
    succeeds_saying(box, "drop 5 --force", "Dropped #5 a hand edit");
    box.play({"undo 4"});
    CHECK(state_of(box) == before);
}

TEST_CASE("A comment is no entry, and a bad hand edit is refused at its line") {
    Sandbox box;
    start_short_game(box);
    box.write(battle_name, "# Tuesday\n" + box.read(battle_name));
    CHECK(box.json("hit c1 1")["entry"].integer() == 5);
    const std::string text = box.read(battle_name);
    const auto line = std::ranges::count(text.substr(0, text.find("figures = 9")), '\n') + 1;
    edit_file(box, battle_name, "figures = 9", "figurs = 9");
    box.refuses("hit c1 1", 4, fmt::format("battle.toml:{}: unknown key 'figurs'", line));
}

TEST_CASE("A newer format is neither read nor recovered over") {
    Sandbox box;
    start_short_game(box);
    edit_file(box, battle_name, "format = 1\n", "format = 2\nnew syntax <here>\n");
    for (const char* line : {"status", "hit u1 1", "recover"}) box.refuses(line, 4, "format 2, from a newer");
}

TEST_CASE("A change in the shipped tables is mentioned once") {
    Sandbox box;
    start_short_game(box);
    edit_file(box, battle_name, "tables = \"", "tables = \"older");
    succeeds_saying(box, "hit c1 1", "shipped tables have changed");
    CHECK(box.run("hit c1 1").err.empty());
}

}  // namespace referee::test
