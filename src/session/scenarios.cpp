#include "session/scenarios.h"

#include "rulebook/line_checks.h"
#include "tables/house.h"
#include "text/files.h"
#include "text/toml.h"

namespace referee {
namespace {

Tabletop read_scenario(Job& job, std::string_view text, const Origin& origin, const Reinforcements& more) {
    Problems problems;
    auto file = read_toml_with_columns(text, origin.name, problems);
    if (file && is_battle_file(*file))
        bad_input("{0} is a battle, not a scenario; play on with --state {0}", origin.name);
    HouseFile rules =
        file ? rules_of_scenario(*file, origin, job.catalogue().rulesets(), problems) : HouseFile{};
    if (file && rules.ruleset != nullptr) {
        // A house file by itself starts a battle with no units.
        if (!is_scenario(*file)) rules.overrides = overrides_in(*file, origin, problems);
        if (!is_scenario(*file) && !rules.overrides.empty()) file.emplace();
        auto tabletop = check_scenario(job, *file, origin, rules, problems, more);
        job.warnings = problems.warnings();
        if (tabletop) return std::move(*tabletop);
    }
    problems.raise(Exit::bad_input);
    bad_input("{} is not a scenario", origin.name);
}

}  // namespace

std::vector<ShippedFile> shipped_scenarios() {
    std::vector<ShippedFile> found;
    for (const ShippedFile& file : shipped_files()) {
        if (file.path.starts_with(shipped_scenario_folder) && file.path.ends_with(".toml"))
            found.push_back(file);
    }
    return found;
}

std::string scenario_name(const ShippedFile& file) {
    return split(split(file.path, '/').back(), '.').front();
}

Strings scenario_names(Rulesets rulesets) {
    Strings names = each(shipped_scenarios(), scenario_name);
    for (const Ruleset* ruleset : rulesets) names.emplace_back(ruleset->name);
    return names;
}

std::optional<Tabletop> check_scenario(Job& job, const Tree& file, const Origin& origin,
                                       const HouseFile& rules, Problems& problems,
                                       const Reinforcements& more) {
    if (more.earlier != nullptr && &more.earlier->ruleset() != rules.ruleset)
        bad_input("the earlier battle is under the rules {}, and {} is under {}; its units cannot carry over",
                  more.earlier->ruleset().name, origin.name, rules.ruleset->name);
    auto tabletop = read_tabletop(file, origin, *rules.ruleset, job.house_layers(rules), Scrutiny::scenario,
                                  problems, more);
    if (tabletop) check_scenario_lines(*tabletop, file, origin.name, problems);
    if (!problems.empty()) return std::nullopt;
    return tabletop;
}

Tabletop load_scenario(Job& job, const ScenarioText& scenario, const Strings& rosters,
                       const Tabletop* earlier) {
    const auto sheet_at = [&](const std::string& path) { return read_csv(job.environment().disk, path); };
    return read_scenario(job, scenario.text, scenario.origin, {each<CsvFile>(rosters, sheet_at), earlier});
}

Tabletop load_scenario(Job& job, const std::string& name, const Strings& rosters, const Tabletop* earlier) {
    return load_scenario(job, find_scenario(job, name), rosters, earlier);
}

ScenarioText find_scenario(Job& job, const std::string& name) {
    if (fold(name).ends_with(".csv"))
        bad_input("{0} is a roster, which needs its rules; in its place, type: RULES --roster {0}", name);
    const Strings names = scenario_names(job.catalogue().rulesets());
    const Disk& disk = job.environment().disk;
    const bool shipped = !matches(name, names, Match::exact).empty();
    if (!shipped &&
        (name == "-" || name.find_first_of("./\\") != std::string::npos || disk.is_ordinary_file(name))) {
        return {read_text(disk, name), {Symbol(name), &disk}};
    }
    const std::size_t found = pick(name, names, "scenario");
    const std::vector<ShippedFile> scenarios = shipped_scenarios();
    if (found < scenarios.size())
        return {std::string(scenarios[found].text), {Symbol(names[found]), nullptr, shipped_scenario_folder}};
    return {fmt::format("rules = \"{}\"", names[found]), {Symbol(names[found])}};
}

}  // namespace referee
