#include <filesystem>

#include "base/shipped.h"
#include "cli/verbs.h"
#include "commands/commands.h"
#include "present/roster_page.h"
#include "present/ruling_page.h"
#include "present/scenario_template.h"
#include "text/files.h"
#include "text/toml.h"

namespace referee {
namespace {

std::vector<ShippedFile> shipped_scenarios() {
    std::vector<ShippedFile> found;
    for (const ShippedFile& file : shipped_files()) {
        if (file.path.starts_with("examples/")) found.push_back(file);
    }
    return found;
}

std::string scenario_name(const ShippedFile& file) {
    return std::filesystem::path(file.path).stem().string();
}

Tabletop read_scenario(std::string_view text, Symbol name, const Invocation& invocation) {
    Problems problems;
    const auto file = read_toml(text, name, problems);
    if (file && is_battle_file(*file))
        bad_input("{0} is a battle, not a scenario; play on with --state {0}", name);
    const Ruleset* ruleset = file ? ruleset_of(*file, name, catalogue().rulesets(), problems) : nullptr;
    if (file && ruleset != nullptr) {
        auto tabletop = read_tabletop(*file, name, *ruleset, house_layers(*ruleset, invocation),
                                      Scrutiny::scenario, problems);
        if (tabletop) return std::move(*tabletop);
    }
    problems.raise(Exit::bad_input);
    bad_input("{} is not a scenario", name);
}

Reply list_scenarios() {
    Reply reply;
    Grid scenarios;
    for (const ShippedFile& shipped : shipped_scenarios()) {
        Problems problems;
        const Tree file = read_toml(shipped.text, Symbol(shipped.path), problems).value_or(Tree{});
        scenarios.rows.push_back(
            {{scenario_name(shipped)}, {file["rules"].text(), Tone::dim}, {file["title"].text()}});
    }
    Grid rulesets;
    for (const Ruleset* ruleset : catalogue().rulesets())
        rulesets.rows.push_back({{std::string(ruleset->name)}, {std::string(ruleset->title)}});
    reply.page.blocks = {Heading{"Scenarios: referee new NAME"}, scenarios,
                         Heading{"Rulesets, for an empty roster or, with --template, a scenario to edit"},
                         rulesets};
    reply.ruling.result.add("scenarios", Value::list(each(shipped_scenarios(), scenario_name)));
    reply.ruling.result.add("rulesets", Value::list(each(catalogue().rulesets(), &Ruleset::name)));
    return reply;
}

Reply print_template(Sitting& sitting, const Invocation& invocation, const std::string& name) {
    const std::vector<ShippedFile> shipped = shipped_scenarios();
    const ShippedFile* scenario = find_by(shipped, fold(name), scenario_name);
    Reply reply;
    reply.verbatim =
        scenario != nullptr
            ? std::string(scenario->text)
            : scenario_template(*sitting.quick_game(ruleset_named(catalogue().rulesets(), name), invocation));
    reply.ruling.result.add_text("text", *reply.verbatim);
    return reply;
}

Reply start_battle(Sitting& sitting, const Order& order, const Call& call) {
    const Invocation& invocation = order.invocation;
    const auto name = call.operands.empty() ? invocation.value("--rules") : call.operands.front();
    if (!name && invocation.has("--template"))
        bad_input("name the ruleset, as in: referee new {} --template", catalogue().rulesets().front()->name);
    if (!name) return list_scenarios();
    if (invocation.has("--template")) return print_template(sitting, invocation, *name);
    if (sitting.scripted && sitting.has_opened_battle())
        bad_input("in a script, new must come before any command that uses a battle");
    sitting.adopt(nullptr);

    Tabletop tabletop = load_scenario(*name, invocation);
    Battle& battle = tabletop.battle();
    if (invocation.has("--seed") || battle.header()[header_kind.seed].empty()) {
        const std::uint64_t seed = sitting.script_dice && !invocation.has("--seed")
                                       ? sitting.script_dice->next()
                                       : seed_for(invocation);
        battle.set(battle.header(), header_kind.seed, Symbol(std::to_string(seed)));
    }
    Generator stream = stream_of(battle);
    SeededSupply supply(stream);
    Entry entry = carry_out(tabletop, {&opening_command()}, supply, &stream);
    entry.words.push_back(*name);
    Reply reply{.entry = 1, .rules = tabletop.ruleset().name, .page = ruling_page(entry.ruling, 1)};
    reply.page.append(briefing_page({*tabletop.game(), battle}, Secrets::withheld));
    const std::string path = battle_path(invocation);
    auto saved =
        SavedBattle::create(path, std::move(tabletop), entry,
                            call.force ? SavedBattle::IfPresent::keep_aside : SavedBattle::IfPresent::refuse);
    reply.page.add(Break{});
    reply.page.add(
        Paragraph{fmt::format("Saved as {}. 'referee status' shows the roster.", path), Tone::dim});
    if (!saved->kept_as().empty())
        reply.page.add(Paragraph{fmt::format("The old battle is kept as {}.", saved->kept_as())});
    reply.ruling = std::move(entry.ruling);
    reply.ruling.result.add_text("kept_as", saved->kept_as());
    sitting.adopt(std::move(saved));
    return reply;
}

}  // namespace

Strings scenario_names() {
    Strings names = each(shipped_scenarios(), scenario_name);
    for (const Ruleset* ruleset : catalogue().rulesets()) names.emplace_back(ruleset->name);
    return names;
}

Tabletop load_scenario(const std::string& name, const Invocation& invocation) {
    const Strings names = scenario_names();
    std::error_code error;
    const bool shipped = !matches(name, names, Match::exact).empty();
    if (!shipped && (name == "-" || name.find_first_of("./") != std::string::npos ||
                     std::filesystem::is_regular_file(name, error))) {
        return read_scenario(read_text(name), Symbol(name), invocation);
    }
    const std::size_t found = pick(name, names, "scenario");
    const std::vector<ShippedFile> scenarios = shipped_scenarios();
    if (found < scenarios.size())
        return read_scenario(scenarios[found].text, Symbol(names[found]), invocation);
    return read_scenario(fmt::format("rules = \"{}\"", names[found]), Symbol(names[found]), invocation);
}

std::vector<Verb> new_verbs() {
    return {{{.name = "new",
              .summary = "start a battle from a scenario's file or name; bare, list the names",
              .example = "new raid.toml",
              .topic = Topic::roster,
              .effect = Effect::edit,
              .parameters = {{.name = "scenario", .takes = Takes::file, .optional = true},
                             {.name = "--template", .about = "print a scenario to edit, and start nothing"}}},
             start_battle}};
}

}  // namespace referee
