// A session by itself: no terminal, no current folder and no variables.
#include "rulekit/action.h"
#include "rules/registry.h"
#include "support/catch.h"
#include "support/sandbox.h"
#include "text/words.h"

namespace referee::test {
namespace {

Response answer(const Session& session, std::string_view line) {
    return session.answer(session.catalogue().read(split_words(line)), 1);
}

}  // namespace

TEST_CASE("Two sessions play side by side, each in its own folder") {
    Sandbox one;
    Sandbox other;
    const Session first(all_rulesets(), one.environment());
    const Session second(all_rulesets(), other.environment());
    CHECK(answer(first, "new adf-charge").exit == Exit::done);
    CHECK(answer(second, "status").exit == Exit::storage);
    CHECK(answer(second, "new adf-charge").exit == Exit::done);
    CHECK(answer(first, "hit u1 3 --get figures_lost").output == "3\n");
    CHECK(answer(first, "status u1 --get figures").output == "7\n");
    CHECK(answer(second, "status u1 --get figures").output == "10\n");
}

TEST_CASE("A session says which dice it lacks, and changes nothing") {
    Sandbox box;
    box.play({"new retaliation"});
    const auto before = box.files();
    const Session session(all_rulesets(), box.environment());
    const Response response = answer(session, "fire ayr1 dub1 6 --dice 8");
    REQUIRE(response.wanted.has_value());
    CHECK(response.wanted->question.starts_with("dub1, defence: d6"));
    CHECK(response.exit == Exit::bad_input);
    CHECK((box.files() == before));
    // No dice are wanted for the first firer, since the second is out of range.
    const Response refused = answer(session, "fire hmg+ayr1 dub1 30 --dice 1");
    CHECK(refused.exit == Exit::forbidden);
    CHECK_FALSE(refused.wanted.has_value());
    CHECK((box.files() == before));
}

TEST_CASE("To read a parameter that a row lacks is a fault, and not an absence") {
    const Command command{.name = "charge", .parameters = {operand::attacker}};
    const Action request{&command};
    CHECK(!request.has(operand::attacker));
    CHECK_THROWS_AS(request.has(operand::firer), std::logic_error);
}

TEST_CASE("A note is not kept in memory once its command is over") {
    Sandbox box;
    box.play({"new adf-charge", "note The mill is alight", "log", "why", "report", "why --get text"});
    CHECK(box.run("log").says("The mill is alight"));
    CHECK(Symbol::find("The mill is alight").empty());
    CHECK(Symbol::find("Note: The mill is alight").empty());
    CHECK(!Symbol::find("u1").empty());
}

TEST_CASE("Each command is in the file of its name") {
    for (const Command* command : catalogue().commands()) {
        const Ruleset* owner = catalogue().owner_of(*command);
        const Strings folders = owner != nullptr ? Strings{"rules/" + std::string(owner->name)}
                                                 : Strings{"commands", "session", "cli"};
        std::string file(command->first_word());
        std::ranges::replace(file, '-', '_');
        const Sandbox box;
        INFO(command->name);
        CHECK(std::ranges::any_of(folders, [&](const std::string& folder) {
            const std::string source = box.read(source_path(fmt::format("src/{}/{}.cpp", folder, file)));
            return source.find(fmt::format(".name = \"{}\",\n", command->name)) != std::string::npos;
        }));
    }
}

}  // namespace referee::test
