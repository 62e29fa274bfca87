#include "rulebook/line_checks.h"
#include "scenario/doubts.h"
#include "session/scenarios.h"
#include "session/script_check.h"
#include "tables/house.h"
#include "text/files.h"
#include "text/toml.h"

namespace referee {
namespace {

const Param<Takes::file> checked_files{{.name = "file", .many = true}};

// Identifies a battle file that is too damaged to be recognised by its keys.
constexpr std::string_view battle_file_start = "# A battle kept";

// Scenarios, house files and battles all have a `rules` key, and a script does not.
bool is_script(const std::string& path, std::string_view text) {
    const auto names_rules = [](const std::string& line) {
        const Strings sides = split(line, '=');
        return sides.size() > 1 && split_any(fold(sides.front()), "\"'") == Strings{"rules"};
    };
    return !fold(path).ends_with(".toml") && !trim(text).empty() && !text.starts_with(battle_file_start) &&
           std::ranges::none_of(split(text, '\n'), names_rules);
}

// A chart with a gap can be played, but a number that falls in the gap is an error.
void report_gaps(const Game& game, Problems& problems) {
    for (const Chart& chart : game.own_charts()) {
        for (const Headings* headings : {&chart.rows, &chart.columns}) {
            if (const Strings gaps = headings->gaps(); !gaps.empty())
                problems.add(chart.place, fmt::format("the chart {} has a gap between {}; {}", chart.name,
                                                      gaps.front(), chart.gap_advice()));
        }
    }
}

// Returns the file's type, such as "scenario".
std::string_view check_file(Job& job, const std::string& path, ScriptSetting& setting, Problems& problems) {
    const Symbol name(path);
    if (!job.environment().disk.is_ordinary_file(path) &&
        contains(scenario_names(job.catalogue().rulesets()), path)) {
        setting.scenario = load_scenario(job, path, {});
        return "scenario";
    }
    const std::string bytes = read_bytes(job.environment().disk, path);
    if (fold(path).ends_with(".csv")) {
        problems.add({name},
                     "a spreadsheet is checked with the file that names it; check that house file or "
                     "scenario, or try it with new --roster");
        return "file";
    }
    std::string text;
    if (!problems.attempt({name}, [&] { text = decode(bytes); })) return "file";
    if (is_script(path, text)) {
        check_script_file(job, name, text, setting, problems);
        return "script";
    }
    const auto file = read_toml_with_columns(text, name, problems);
    if (!file) return "file";
    if (is_battle_file(*file) || text.starts_with(battle_file_start)) {
        problems.attempt({}, [&] {
            Disk& disk = job.environment().disk;
            if (!read_battle_file(bytes, name, job.catalogue().rulesets(), problems) ||
                !disk.is_ordinary_file(path) || !journal_exists(disk, path))
                return;
            const auto saved = SavedBattle::open(disk, path, job.catalogue().rulesets(), Job::Access::read);
            for (const Problem& problem : saved->journal_problems())
                problems.add(problem.place, problem.message);
            for (const std::string& notice : problems.empty() ? saved->take_notices() : Strings{})
                problems.warn({}, notice);
        });
        return "battle";
    }
    const Origin origin{name, &job.environment().disk};
    const HouseFile rules = rules_of_scenario(*file, origin, job.catalogue().rulesets(), problems);
    if (rules.ruleset == nullptr) return "file";
    if (is_scenario(*file)) {
        setting.scenario = check_scenario(job, *file, origin, rules, problems);
        if (!setting.scenario) return "scenario";
        report_gaps(*setting.scenario->game(), problems);
        warn_of_the_impossible(*setting.scenario->game(), setting.scenario->battle(),
                               scripted_actions(*setting.scenario), *file, name, problems);
        return "scenario";
    }
    if (const auto game = Game::load(*rules.ruleset, overrides_in(*file, origin, problems), problems))
        report_gaps(*game, problems);
    return "house file";
}

Reply check_files(Job& job, const Action& given) {
    Reply reply;
    Tree list = Tree::array();
    Strings complaints;
    ScriptSetting setting{Variations(given.argument(vary_option).words)};
    for (const std::string& path : given.argument(checked_files).words) {
        Problems problems;
        const std::string_view kind = check_file(job, path, setting, problems);
        if (problems.empty()) reply.page.add(Paragraph{fmt::format("{}: a sound {}", path, kind)});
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
             .summary = "find every problem in scenarios, house files, scripts and battles",
             .example = "check battle.toml",
             .topic = Topic::analysis,
             .effect = Effect::lookup,
             .scope = Scope::script,
             .parameters = {checked_files, vary_option},
             .run = check_files}};
}

}  // namespace referee
