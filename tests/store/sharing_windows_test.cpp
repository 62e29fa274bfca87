// What Windows does otherwise than POSIX with a file that is open, read-only or oddly named.
#include <thread>

#include "platform/api_windows.h"
#include "store/saved.h"
#include "support/child.h"

namespace referee::test {
namespace {

using OpenFile = std::unique_ptr<void, decltype(&::CloseHandle)>;

OpenFile hold_open(const Sandbox& box, const std::string& name, DWORD sharing) {
    HANDLE handle =
        ::CreateFileW(box.path(name).c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
    REQUIRE(handle != INVALID_HANDLE_VALUE);
    return {handle, ::CloseHandle};
}

}  // namespace

TEST_CASE("A save goes through once a reader has finished, and the reader sees the old battle whole") {
    // As this program opens a file, and as most others do.
    for (const DWORD sharing :
         {DWORD{FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE}, DWORD{FILE_SHARE_READ}}) {
        CAPTURE(sharing);
        Sandbox box;
        start_short_game(box);
        const std::string before = box.read(battle_name);
        const auto journal_size = std::filesystem::file_size(box.path(journal_name));
        OpenFile reader = hold_open(box, battle_name, sharing);
        const Child writer(box, {"hit", "u1", "1"});
        // The journal is written last before the rename.
        while (box.read(journal_name).size() == journal_size && !writer.has_ended())
            std::this_thread::yield();
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        CHECK(read_from(reader.get(), before.size() * 2) == before);
        reader.reset();
        CHECK(writer.wait() == 0);
        box.expect("status u1", "figures=8");
        check_journal_matches(box);
    }
}

TEST_CASE("A program that keeps a file open stops a save, is named as the cause, and costs nothing") {
    for (const std::string& name : {battle_name, journal_name}) {
        CAPTURE(name);
        Sandbox box;
        start_short_game(box);
        OpenFile reader = hold_open(box, name, FILE_SHARE_READ);
        box.refuses("hit u1 1", 4, "another program has the file open");
        box.expect("status u1", "figures=9");
        reader.reset();
        box.play({"hit u1 1"});
        CHECK(log_of(box).size() == 5);
    }
}

TEST_CASE("A read-only battle can be read, and a change is exit 4") {
    Sandbox box;
    start_short_game(box);
    REQUIRE(::SetFileAttributesW(box.path(battle_name).c_str(), FILE_ATTRIBUTE_READONLY) != FALSE);
    box.expect("status u1", "figures=9");
    box.refuses("hit u1 1", 4, "battle.toml is read-only");
    ::SetFileAttributesW(box.path(battle_name).c_str(), FILE_ATTRIBUTE_NORMAL);
}

TEST_CASE("A name that Windows keeps for a device is refused") {
    Sandbox box;
    for (const char* name : {"con.toml", "Aux.game.toml", "com1.toml"})
        CHECK(box.run(fmt::format("new ferry --state {}", name)).code == 4);
    CHECK_THROWS_AS(Disk(box.folder().string()).create("con.html", {}), std::system_error);
    box.play({"new ferry --state congo.toml"});
}

TEST_CASE("Paths may have backslashes and any letters") {
    Sandbox box;
    box.write("клуб/兵.toml", "rules = \"adf\"\nroster = \"forces.csv\"\n");
    box.write("клуб/forces.csv", "id,side\nŁoś,union\n");
    for (int round = 0; round < 2; ++round)
        CHECK(Child(box, {"new", "клуб\\兵.toml", "--state", "клуб\\é.toml", "--force"}).wait() == 0);
    CHECK(Child(box, {"set", "Łoś", "figures=3", "--state", "клуб\\é-old1.toml"}).wait() == 0);
    box.expect("status Łoś --state ~\\клуб\\é-old1.toml", "figures=3");
    CHECK(box.run_words({"completion", "--line=referee new клуб\\fo"}).out == "клуб\\forces.csv\n");
    box.refuses("status --state клуб", 4, "not an ordinary file");
}

}  // namespace referee::test
