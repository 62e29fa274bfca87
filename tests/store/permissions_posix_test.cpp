#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/saved.h"
#include "support/child.h"

namespace referee::test {
namespace {

namespace fs = std::filesystem;

constexpr int could_not_start = 99;

// The child inherits the limit, which this process has only while it starts one.
int run_within(const Sandbox& box, const Strings& words, rlim_t file_size) {
    rlimit usual{};
    REQUIRE(::getrlimit(RLIMIT_FSIZE, &usual) == 0);
    const rlimit lower{file_size, usual.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &lower);
    const Child child(box, words);
    ::setrlimit(RLIMIT_FSIZE, &usual);
    return child.wait();
}

// Root ignores permissions, so the command runs in a child that has given up being root.
// It exits 1 if it does not mention the cause.
int run_unprivileged(Sandbox& box, const std::string& line, const std::string& cause = {}) {
    const pid_t child = ::fork();
    if (child == 0) {
        constexpr uid_t nobody = 65534;
        if (::geteuid() == 0 && (::setgid(nobody) != 0 || ::setuid(nobody) != 0)) ::_exit(could_not_start);
        if (::access(box.folder().c_str(), X_OK) != 0) ::_exit(could_not_start);
        const Output output = box.run(line);
        ::_exit(output.says(cause) ? output.code : 1);
    }
    REQUIRE(child > 0);
    int status = 0;
    REQUIRE((::waitpid(child, &status, 0) == child && WIFEXITED(status)));
    return WEXITSTATUS(status);
}

}  // namespace

TEST_CASE("A file-size limit is exit 4, with every file as it was") {
    Sandbox box;
    box.play({"new adf-charge", "hit u1 1"});
    const auto before = box.files();
    const std::size_t journal_size = before.at(journal_name).size();
    // Within the battle file, at the journal's end, and part-way through the new record.
    for (const std::size_t limit : {std::size_t{100}, journal_size, journal_size + 20}) {
        CAPTURE(limit);
        CHECK(run_within(box, {"hit", "u1", "1"}, limit) == 4);
        CHECK(run_within(box, {"new", "segu", "--force"}, limit) == 4);
        CHECK((box.files() == before));
    }
    CHECK(run_within(box, {"hit", "u1", "1"}, journal_size * 2) == 0);
}

TEST_CASE("A save keeps the battle's group and mode, and a new journal and lock get them") {
    Sandbox box;
    box.play({"new adf-charge"});
    std::array<gid_t, 64> groups{};
    const int count = ::getgroups(groups.size(), groups.data());
    gid_t club = ::geteuid() == 0 ? 4242 : ::getegid();
    for (const gid_t group : std::span(groups).first(static_cast<std::size_t>(std::max(count, 0))))
        club = club == ::getegid() ? group : club;
    if (club == ::getegid()) WARN("the group is not tested: this user is in only one");
    REQUIRE(::chown(box.path(battle_name).c_str(), ::geteuid(), club) == 0);
    ::chmod(box.path(battle_name).c_str(), 0660);
    fs::remove(box.path(journal_name));
    fs::remove(box.path(battle_name + ".lock"));
    box.play({"hit u1 1"});
    for (const std::string& name : {battle_name, journal_name, battle_name + ".lock"}) {
        CAPTURE(name);
        struct stat status{};
        REQUIRE(::stat(box.path(name).c_str(), &status) == 0);
        CHECK(status.st_gid == club);
        CHECK((status.st_mode & 0777U) == 0660);
    }
}

TEST_CASE("Without leave to write, the battle can be read, and a change is exit 4") {
    struct Denial {
        std::string path;
        mode_t mode;
        std::string cause;
    };
    for (const Denial& denial :
         {Denial{".", 0555, "its folder is read-only"},
          {battle_name, 0444, "battle.toml is read-only"},
          {journal_name, 0444, "battle.toml.journal is read-only"},
          {journal_name, 0222, "cannot read battle.toml.journal: Permission denied"}}) {
        CAPTURE(denial.path, denial.mode);
        Sandbox box;
        box.play({"new adf-charge", "hit u1 1"});
        const auto before = box.files();
        for (const std::string& path : {std::string("."), battle_name, journal_name, battle_name + ".lock"})
            ::chmod(box.path(path).c_str(), 0777);
        ::chmod(box.path(denial.path).c_str(), denial.mode);
        const int reading = run_unprivileged(box, "status");
        const int writing = run_unprivileged(box, "hit u1 1", denial.cause);
        ::chmod(box.path(denial.path).c_str(), 0777);
        if (reading == could_not_start) {
            WARN("not tested: there is no user here but root");
            return;
        }
        CHECK(reading == 0);
        CHECK(writing == 4);
        CHECK((box.files() == before));
        CHECK(run_unprivileged(box, "hit u1 1") == 0);
    }
}

TEST_CASE("A linked battle file stays a link, and a private one private") {
    Sandbox box;
    fs::create_directory(box.path("club night"));
    box.play({"new adf-charge --state 'club night/game.toml'"});
    fs::create_symlink("club night/game.toml", box.path(battle_name));
    const auto only_mine = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(box.path(battle_name), only_mine);
    box.play({"hit u1 1", "hit u1 1", "--state 'club night/game.toml' undo"});
    box.write(battle_name, "");
    box.play({"recover"});
    box.expect("--state 'club night/game.toml' status u1", "figures=9");
    box.play({"new segu --force"});
    CHECK(fs::is_symlink(box.path(battle_name)));
    CHECK(fs::status(box.path(battle_name)).permissions() == only_mine);
    box.refuses("status --state 'club night'", 4, "not an ordinary file");
}

}  // namespace referee::test
