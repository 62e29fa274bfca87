#include "scenario/house_file.h"

#include "tables/house.h"
#include "text/toml.h"

namespace referee {

const Ruleset* ruleset_of(const Tree& file, Symbol name, Rulesets rulesets, Problems& problems) {
    const Ruleset* ruleset = nullptr;
    const Tree& rules = file["rules"];
    problems.attempt({name, std::max(rules.line, 1)}, [&] {
        if (rules.line == 0) {
            bad_input(R"(the file must begin with rules = "NAME", where NAME is {})",
                      in_words(each(rulesets, &Ruleset::name), "or"));
        }
        if (is_house_path(rules.text()))
            bad_input(
                "only a scenario can have a house file for its rules; name the ruleset here, such as plain");
        ruleset = &ruleset_named(rulesets, rules.text(), Match::exact);
    });
    return ruleset;
}

HouseFile read_house_file(const Disk& disk, const std::string& path, Rulesets rulesets) {
    const Origin origin{Symbol(path), &disk};
    Problems problems;
    HouseFile house;
    if (const auto file = read_toml_with_columns(read_text(disk, path), origin.name, problems)) {
        house = {ruleset_of(*file, origin.name, rulesets, problems),
                 overrides_in(*file, origin, problems),
                 {origin.name, (*file)["rules"].line}};
    }
    problems.raise(Exit::bad_input);
    return house;
}

bool is_house_path(std::string_view rules) {
    return rules.find_first_of("./\\") != std::string_view::npos;
}

HouseFile rules_of_scenario(const Tree& file, const Origin& origin, Rulesets rulesets, Problems& problems) {
    const Tree& rules = file["rules"];
    if (!is_house_path(rules.text())) return {ruleset_of(file, origin.name, rulesets, problems)};
    HouseFile house;
    problems.attempt({origin.name, rules.line}, [&] {
        if (!fold(rules.text()).ends_with(".toml"))
            bad_input("rules must be a ruleset's name, or a house file whose name ends in .toml");
        const std::string path = origin.path_of(rules.text());
        house = read_house_file(*origin.disk, path, rulesets);
    });
    return house;
}

bool is_scenario(const Tree& file) {
    return std::ranges::any_of(file.items, [](const Tree& item) {
        if (item.key == "rules") return is_house_path(item.text());
        return (item.is_array() && item.key != own_counters_key) || item.key == "house" ||
               item.key == "unit" || item.key == "roster" || (!item.is_map() && header_kind.find(item.key));
    });
}

}  // namespace referee
