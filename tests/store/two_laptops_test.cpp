#include "rules/registry.h"
#include "store/saved.h"
#include "store/saved_battle.h"

namespace referee::test {
namespace {

// Two copies of one battle, each played on from entry 2. Ours has `own` more commands, and theirs two.
struct Laptops {
    Sandbox ours;
    Sandbox theirs;
    std::string our_state;
    Strings our_log;

    explicit Laptops(int own = 3) {
        for (Sandbox* box : {&ours, &theirs}) box->play({"new adf-charge --seed 1", "hit u1 1"});
        for (int i = 0; i < own; ++i) ours.play({"hit u2 1"});
        theirs.play({"hit c1 1", "hit c2 1"});
        our_state = state_of(ours);
        our_log = log_of(ours);
    }

    // After one recover, each line of play is a sound battle of its own.
    void check_both_are_kept() {
        ours.expect("recover", "recovered=true other_kept_as=battle-other1.toml");
        CHECK(state_of(ours) == our_state);
        CHECK(state_of(ours, "battle-other1.toml") == state_of(theirs));
        CHECK(ours.read("battle-other1.toml.journal") == theirs.read(journal_name));
        ours.play({"check battle.toml battle-other1.toml"});
        ours.expect("recover", "recovered=false");
        check_journal_matches(ours);
    }
};

// As git leaves two texts that differ from one line on.
std::string in_conflict(const std::string& ours, const std::string& theirs) {
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(ours, theirs).in1 - ours.begin());
    const std::size_t line = ours.rfind('\n', same) + 1;
    return fmt::format("{}<<<<<<< HEAD\n{}=======\n{}>>>>>>> other\n", ours.substr(0, line),
                       ours.substr(line), theirs.substr(line));
}

}  // namespace

TEST_CASE("The other laptop's journal, copied over ours, is not taken for our history") {
    Laptops laptops(GENERATE(1, 5));
    Sandbox& box = laptops.ours;
    box.write(journal_name, laptops.theirs.read(journal_name));
    box.refuses("check battle.toml", 1, "other play of this battle");
    if (GENERATE(false, true)) {
        succeeds_saying(box, "note on", "other play of this battle");
        box.refuses("check battle.toml", 1, "other play of this battle");
    }
    CHECK(log_of(box).at(1) == "2 hit u1 1");
    CHECK(!box.run("log").says("hit c1"));
    laptops.check_both_are_kept();
}

TEST_CASE("An older copy of our own journal is our history, as far as it goes") {
    Sandbox box;
    start_short_game(box);
    const std::string older = box.read(journal_name);
    box.play({"hit c1 1", "hit c2 1"});
    box.write(journal_name, older);
    box.expect("recover", "remedy=mended other_kept_as=''");
    CHECK(log_of(box) == Strings{"1 new adf-charge", "2 hit u1 1", "3 hit u2 2", "4 hit u3 3", "6"});
}

TEST_CASE("Two journals joined end to end are two battles") {
    Laptops laptops;
    const std::string ours = laptops.ours.read(journal_name);
    const std::string theirs = laptops.theirs.read(journal_name);
    laptops.ours.write(journal_name, GENERATE(false, true) ? ours + theirs : theirs + ours);
    laptops.ours.refuses("check battle.toml", 1, "other play of this battle, up to entry 4");
    laptops.check_both_are_kept();
    CHECK(log_of(laptops.ours) == laptops.our_log);
}

TEST_CASE("A journal joined to ours never takes the battle's place, even twice, or with only an undo") {
    Laptops laptops;
    Sandbox& box = laptops.ours;
    if (GENERATE(false, true)) {
        laptops.theirs.play({"new adf-charge --seed 1 --state undone.toml", "hit u1 1 --state undone.toml",
                             "undo --state undone.toml"});
        laptops.theirs.write(journal_name, laptops.theirs.read("undone.toml.journal"));
    }
    for (int joins = 0; joins < 2; ++joins) {
        box.write(journal_name, box.read(journal_name) + laptops.theirs.read(journal_name));
        box.play({"recover", "check battle.toml"});
        CHECK(state_of(box) == laptops.our_state);
    }
    CHECK(!box.files().contains("battle-other2.toml"));
}

TEST_CASE("After a merge by git, recover keeps both sides' play") {
    Laptops laptops;
    for (const std::string& name : {battle_name, journal_name})
        laptops.ours.write(name, in_conflict(laptops.ours.read(name), laptops.theirs.read(name)));
    laptops.ours.refuses("check battle.toml", 1, "merge conflict");
    laptops.check_both_are_kept();
    CHECK(log_of(laptops.ours) == laptops.our_log);
}

TEST_CASE("Comments typed into the battle file stay in it") {
    Sandbox box;
    start_short_game(box);
    edit_file(box, battle_name, "figures = 9", "figures = 9 # Ann's", "id = \"u1\"");
    box.write(battle_name, "# Tuesday\n" + box.read(battle_name));
    succeeds_saying(box, "check battle.toml", "this comment moves to the top");
    succeeds_saying(box, "note 'a # is no comment here'", "this comment moves to the top");
    CHECK(box.run("hit c1 1").err.empty());
    box.play({"undo 3"});
    CHECK(box.read(battle_name).find(".\n# Tuesday\n# Ann's (after id = u1)\nformat = ") !=
          std::string::npos);
}

TEST_CASE("A folder that cannot be locked is named, with what to do") {
    struct NetworkDrive final : Disk {
        using Disk::Disk;
        [[nodiscard]] File lock(const std::string& /*path*/, const std::string& /*model*/) const override {
            throw std::system_error(std::make_error_code(std::errc::no_lock_available));
        }
    };
    Sandbox box;
    start_short_game(box);
    NetworkDrive disk(box.folder().string());
    std::string message;
    try {
        SavedBattle::open(disk, battle_name, all_rulesets(), SavedBattle::Access::write);
    } catch (const Error& error) {
        message = error.what();
    }
    CHECK(message.find("a folder on this computer") != std::string::npos);
}

}  // namespace referee::test
