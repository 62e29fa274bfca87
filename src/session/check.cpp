#include "session/job.h"
#include "tables/house.h"
#include "text/files.h"
#include "text/toml.h"

namespace referee {
namespace {

const Param<Takes::file> checked_files{{.name = "file", .many = true}};

// Returns what sort of file it is.
std::string_view check_file(Job& job, const std::string& path, Problems& problems) {
    const Symbol name(path);
    const std::string bytes = read_bytes(job.environment().disk, path);
    if (fold(path).ends_with(".csv")) {
        problems.add(
            {name},
            "a spreadsheet is checked with the file that names it; check that house file or scenario");
        return "file";
    }
    std::string text;
    if (!problems.attempt({name}, [&] { text = decode(bytes); })) return "file";
    const auto file = read_toml_with_columns(text, name, problems);
    if (!file) return "file";
    if (is_battle_file(*file) || text.starts_with("# A battle kept")) {
        problems.attempt({}, [&] { read_battle_file(bytes, name, job.catalogue().rulesets(), problems); });
        return "battle";
    }
    const Origin origin{name, &job.environment().disk};
    const HouseFile rules = rules_of_scenario(*file, origin, job.catalogue().rulesets(), problems);
    if (rules.ruleset == nullptr) return "file";
    if (is_scenario(*file)) {
        read_tabletop(*file, origin, *rules.ruleset, job.house_layers(rules), Scrutiny::scenario, problems);
        return "scenario";
    }
    Game::load(*rules.ruleset, overrides_in(*file, origin, problems), problems);
    return "house file";
}

Reply check_files(Job& job, const Request& given) {
    Reply reply;
    Tree list = Tree::array();
    Strings complaints;
    for (const std::string& path : given.argument(checked_files).words) {
        Problems problems;
        const std::string_view sort = check_file(job, path, problems);
        if (problems.empty()) reply.page.add(Paragraph{fmt::format("{}: a sound {}", path, sort)});
        std::ranges::copy(problems.warnings(), std::back_inserter(reply.warnings));
        for (const Problem& problem : problems.in_order()) {
            complaints.push_back(problem.place.mark(problem.message));
            Tree& item = list.push(Tree{});
            item.add("file", problem.place.file);
            item.add("line", problem.place.line);
            item.add("column", problem.place.column);
            item.add_text("message", problem.message);
        }
    }
    reply.ruling.result.add("ok", complaints.empty());
    reply.ruling.result.add("problems", std::move(list));
    reply.exit = complaints.empty() ? Exit::done : Exit::unmet;
    reply.complaint = join(complaints, "\n");
    return reply;
}

}  // namespace

std::vector<Command> check_commands() {
    return {{.name = "check",
             .summary = "find every problem in scenarios, house files and battles",
             .example = "check battle.toml",
             .topic = Topic::analysis,
             .effect = Effect::lookup,
             .scope = Scope::script,
             .parameters = {checked_files},
             .run = check_files}};
}

}  // namespace referee
