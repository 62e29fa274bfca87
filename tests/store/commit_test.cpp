#include <system_error>

#include "rules/registry.h"
#include "store/saved.h"
#include "store/saved_battle.h"

namespace referee::test {
namespace {

// Nothing catches this, so nothing is tidied away: the files stay as a killed process leaves them.
struct PowerCut {};

enum class Fault : std::uint8_t { once, from_then_on, power_cut };

class FaultyDisk final : public Disk {
public:
    FaultyDisk(const Sandbox& box, int failing_step, Fault fault)
        : Disk(box.folder().string()), failing_step_(failing_step), fault_(fault) {}

    void write(const File& file, std::size_t offset, std::string_view bytes) override {
        Disk::write(file, offset, bytes.substr(0, bytes.size() / 2));
        step("write");
        Disk::write(file, offset, bytes);
    }
    void sync(const File& /*file*/) override { step("sync"); }
    void rename(const std::string& from, const std::string& to) override {
        step("rename");
        Disk::rename(from, to);
        renamed = true;
    }

    Strings steps;
    bool renamed = false;

private:
    void step(const char* name) {
        const auto number = std::ssize(steps);
        steps.emplace_back(name);
        if (number < failing_step_ || (number > failing_step_ && fault_ == Fault::once)) return;
        if (fault_ == Fault::power_cut) throw PowerCut{};
        throw std::system_error(ENOSPC, std::generic_category());
    }

    int failing_step_;
    Fault fault_;
};

std::unique_ptr<SavedBattle> pending_command(Sandbox& /*box*/, Disk& disk) {
    auto saved = SavedBattle::open(disk, battle_name, all_rulesets(), SavedBattle::Access::write);
    Battle& battle = saved->tabletop().battle();
    const Battle::Mark mark = battle.mark();
    battle.set(battle.header(), header_kind.turn, 2);
    Entry entry{.turn = 1, .words = {"end-turn"}};
    entry.ruling.changes = condensed(battle.changes_since(mark));
    saved->history().record(entry);
    return saved;
}

// A commit of several records.
std::unique_ptr<SavedBattle> pending_script(Sandbox& box, Disk& disk) {
    auto saved = pending_command(box, disk);
    static_cast<void>(saved->timeline(0));
    Entry entry{.turn = 2, .words = {"note", "on"}};
    saved->history().record(entry);
    static_cast<void>(saved->timeline(0));
    return saved;
}

std::unique_ptr<SavedBattle> pending_new(Sandbox& /*box*/, Disk& disk) {
    Entry entry{.turn = 1, .words = {"new", "empty"}};
    entry.ruling.command = "new";
    return SavedBattle::create(disk, battle_name, Tabletop(Game::load(*all_rulesets().front())), entry,
                               SavedBattle::IfPresent::keep_aside);
}

std::unique_ptr<SavedBattle> pending_recovery(Sandbox& box, Disk& disk) {
    box.write(battle_name, "garbled");
    return SavedBattle::recover(disk, battle_name, all_rulesets(), false);
}

struct CommitCase {
    const char* name;
    std::unique_ptr<SavedBattle> (*prepare)(Sandbox&, Disk&);
    std::string steps;  // each file is synced before the rename, and the folder after it
    Strings log_after;
    std::string kept_as;
};

const Strings log_before_commit{"1 new adf-charge", "2 hit u1 1"};

void check_commit(const CommitCase& commit, int step, Fault fault) {
    CAPTURE(commit.name, step, static_cast<int>(fault));
    Sandbox box;
    box.play({"new adf-charge --seed 1", "hit u1 1"});
    FaultyDisk disk(box, step, fault);
    auto saved = commit.prepare(box, disk);
    const auto before = box.files();

    std::string message;
    try {
        saved->commit();
        // Only the naming of kept copies, after the last sync, may fail unremarked.
        CHECK(commit.steps.starts_with(join(disk.steps, " ")));
        CHECK(step >= std::ssize(split(commit.steps.substr(0, commit.steps.rfind("sync")), ' ')));
        if (step == std::ssize(disk.steps)) CHECK(join(disk.steps, " ") == commit.steps);
    } catch (const PowerCut&) {
        message = "killed";
    } catch (const Error& error) {
        CHECK(error.code() == Exit::storage);
        message = error.what();
    }
    saved.reset();
    CAPTURE(message);

    const bool happened = disk.renamed && (message.empty() || fault != Fault::once);
    if (happened) {
        CHECK(message.find("nothing was changed") == std::string::npos);
    } else if (fault == Fault::power_cut) {
        CHECK(box.read(battle_name) == before.at(battle_name));
    } else {
        CHECK(message.ends_with("nothing was changed"));
        CHECK((box.files() == before));
    }
    // Either way the game goes on, with history to match.
    if (before.at(battle_name) != "garbled") CHECK(box.run("log").err.empty());
    box.play({"recover", "note after"});
    // A copy is kept of what was replaced, and of nothing else.
    Strings kept{battle_name, journal_name};
    if (!commit.kept_as.empty() && (happened || before.at(battle_name) == "garbled")) {
        CHECK(box.read(commit.kept_as) == before.at(battle_name));
        kept.push_back(commit.kept_as);
        if (before.at(battle_name) != "garbled") kept.push_back(commit.kept_as + ".journal");
    }
    std::ranges::sort(kept);
    CHECK(each(box.files(), [](const auto& file) { return file.first; }) == kept);
    Strings expected = happened ? commit.log_after : log_before_commit;
    expected.push_back(std::to_string(expected.size() + 1) + " note after");
    CHECK(log_of(box) == expected);
    check_journal_matches(box);
}

}  // namespace

TEST_CASE("A commit that fails or is cut off at any step happens wholly or not at all") {
    const std::vector<CommitCase> commits{
        {"a command",
         pending_command,
         "write sync write sync rename sync",
         {"1 new adf-charge", "2 hit u1 1", "3 end-turn"},
         ""},
        {"a script",
         pending_script,
         "write sync write sync rename sync",
         {"1 new adf-charge", "2 hit u1 1", "3 end-turn", "4 note on"},
         ""},
        {"new --force",
         pending_new,
         "write sync write sync write sync write sync rename sync rename rename",
         {"1 new empty"},
         "battle-old1.toml"},
        {"recover", pending_recovery, "write sync write sync rename sync rename", log_before_commit,
         "battle-damaged1.toml"}};
    for (const CommitCase& commit : commits) {
        const int steps = static_cast<int>(split(commit.steps, ' ').size());
        for (int step = 0; step < steps; ++step) {
            for (const Fault fault : {Fault::once, Fault::from_then_on, Fault::power_cut})
                check_commit(commit, step, fault);
        }
        check_commit(commit, steps, Fault::once);
    }
}

TEST_CASE("A battle that would not open again is not saved") {
    Sandbox box;
    box.play({"new adf-charge --seed 1"});
    const auto before = box.files();
    Disk disk(box.folder().string());
    auto saved = pending_command(box, disk);
    // As a faulty rule might leave it: in good order, with no figures.
    Battle& battle = saved->tabletop().battle();
    battle.set(*battle.unit(UnitId("c1")), battle.unit_kind().find("figures").value(), Value(0));
    try {
        saved->commit();
        FAIL("it was saved");
    } catch (const Error& error) {
        CHECK(std::string(error.what()).find("0 figures") != std::string::npos);
    }
    CHECK((box.files() == before));
}

TEST_CASE("A first battle that cannot be saved leaves no file behind") {
    constexpr int steps = 6;
    for (int step = 0; step < steps; ++step) {
        CAPTURE(step);
        Sandbox box;
        FaultyDisk disk(box, step, Fault::once);
        CHECK_THROWS_AS(pending_new(box, disk)->commit(), Error);
        CHECK(box.files().empty());
        FaultyDisk dying(box, std::min(step, steps - 2), Fault::power_cut);
        CHECK_THROWS_AS(pending_new(box, dying)->commit(), PowerCut);
        box.expect("new adf", "kept_as=''");
        CHECK(box.files().size() == 2);
    }
}

TEST_CASE("new never replaces a battle, and with --force keeps it playable under another name") {
    Sandbox box;
    box.play({"new adf-charge", "hit u1 1"});
    box.refuses("new retaliation", 4, "--force");
    box.expect("new retaliation --force", "kept_as=battle-old1.toml");
    box.expect("new segu --force", "kept_as=battle-old2.toml");
    box.refuses("undo", 3, "nothing to undo");
    box.expect("--state battle-old1.toml status u1", "figures=9");
    box.play({"--state battle-old1.toml undo"});
    box.expect("--state battle-old1.toml status u1", "figures=10");
}

}  // namespace referee::test
