// The manual names everything that a user can type, and is clean roff.
#include "docs/documents.h"
#include "rulekit/game.h"
#include "support/catch.h"
#include "text/words.h"

namespace referee::test {
namespace {

// A page's source. A name counts only where it is set in bold, so a chance word in the prose does not.
class ManPage {
public:
    explicit ManPage(const std::string& name) : name_(name), text_(source_text("man/" + name + ".scd")) {}
    explicit ManPage(const Ruleset& ruleset) : ManPage("referee-" + std::string(ruleset.name) + ".7") {}

    [[nodiscard]] bool has(std::string_view term) const {
        return text_.find("*" + std::string(term) + "*") != std::string::npos;
    }
    void must_have(std::string_view term) const {
        INFO(name_ << " lacks *" << term << "*");
        CHECK(has(term));
    }
    // Those of a command's name and options that it does not have.
    [[nodiscard]] Strings lacks_of(const Command& command) const {
        Strings terms{std::string(command.name)};
        for (const Parameter& parameter : command.parameters) {
            if (parameter.is_option() && !command.name.ends_with(parameter.name))
                terms.emplace_back(parameter.name);
        }
        std::erase_if(terms, [&](const std::string& term) { return has(term); });
        return terms;
    }

private:
    std::string name_;
    std::string text_;
};

// The cells of a table that is inferred as a whole need no entries of their own.
void check_inferred(const ManPage& page, const Node& parent) {
    for (const Node& node : parent.children) {
        const bool own_reading =
            node.source == Source::inferred && (node.note || parent.source != Source::inferred);
        if (own_reading) page.must_have(node.key);
        check_inferred(page, node);
    }
}

}  // namespace

TEST_CASE("no command is listed twice") {
    for (const Ruleset* ruleset : catalogue().rulesets()) {
        const Catalogue commands = catalogue().under(Game::load(*ruleset));
        for (const Command* command : commands.commands()) {
            INFO(command->name);
            CHECK(std::ranges::count(commands.commands(), command->name, &Command::name) == 1);
        }
    }
}

TEST_CASE("referee(1) has every command, and it or a page on the topic has the command's options") {
    const ManPage page("referee.1");
    const std::array pages{page, ManPage("referee-scripts.7"), ManPage("referee-odds.7"),
                           ManPage("referee-shell.7"), ManPage("referee-commander.7")};
    for (const Command* command : catalogue().commands()) {
        page.must_have(command->name);
        INFO(command->name);
        CHECK(std::ranges::any_of(pages, [&](const ManPage& one) { return one.lacks_of(*command).empty(); }));
    }
    for (const Parameter* global : option::all) page.must_have(global->name);
    CHECK(!page.has("no-such-command"));
}

TEST_CASE("each game's page has its commands, its unit fields and its inferred readings") {
    for (const Ruleset* ruleset : catalogue().rulesets()) {
        const ManPage page(*ruleset);
        for (const Command& command : ruleset->commands) {
            for (const std::string& term : page.lacks_of(command)) page.must_have(term);
        }
        for (const std::string& field : ruleset->kinds.front()->public_names()) {
            if (!contains(any_unit.public_names(), field)) page.must_have(field);
        }
        check_inferred(page, Game::load(*ruleset)->tables());
    }
}

TEST_CASE("the pages on files have every kind of record and its fields") {
    const ManPage scenario("referee-scenario.5");
    const ManPage commander("referee-commander.7");
    const ManPage battle("referee-battle.5");
    for (const std::string& field : header_kind.public_names()) scenario.must_have(field);
    for (const std::string& field : any_unit.public_names()) scenario.must_have(field);
    for (const Ruleset* ruleset : catalogue().rulesets()) {
        for (const Kind* kind : Battle(ruleset->kinds).kinds()) {
            if (kind == ruleset->kinds.front()) continue;
            const std::string heading = "[[" + std::string(kind->name()) + "]]";
            const ManPage& page = scenario.has(heading)    ? scenario
                                  : commander.has(heading) ? commander
                                                           : battle;
            page.must_have(heading);
            for (const std::string& field : kind->public_names()) page.must_have(field);
        }
    }
}

TEST_CASE("the built pages are clean under mandoc -Tlint") {
    Sandbox sandbox;
    const auto built = std::filesystem::path(REFEREE_BINARY).parent_path() / "man";
    Strings words{"mandoc", "-Tlint"};
    for (const std::string& source : source_files("man", ".scd"))
        words.push_back((built / std::filesystem::path(source).stem()).string());
    const Output output = run_in_sh(sandbox, quote_words(words));
    INFO(output.out + output.err);
    CHECK((output.out + output.err).empty());
    CHECK(output.code == 0);
}

}  // namespace referee::test
