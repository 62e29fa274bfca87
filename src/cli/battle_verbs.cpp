#include <filesystem>

#include "battle/specials.h"
#include "cli/verbs.h"
#include "engine/commands.h"
#include "engine/view.h"
#include "present/roster_page.h"
#include "present/ruling_page.h"
#include "present/scenario_template.h"
#include "text/files.h"
#include "text/shipped.h"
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
        auto table = read_tabletop(*file, name, *ruleset, house_layers(*ruleset, invocation),
                                   Scrutiny::scenario, problems);
        if (table) return std::move(*table);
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

    Tabletop table = load_scenario(*name, invocation);
    Battle& battle = table.battle();
    if (invocation.has("--seed") || battle.header()[header_kind.seed].empty()) {
        const std::uint64_t seed = sitting.script_dice && !invocation.has("--seed")
                                       ? sitting.script_dice->next()
                                       : seed_for(invocation);
        battle.set(battle.header(), header_kind.seed, Symbol(std::to_string(seed)));
    }
    Generator stream = stream_of(battle);
    SeededSupply supply(stream);
    Entry entry = carry_out(table, {&opening_command()}, supply, &stream);
    entry.words.push_back(*name);
    Reply reply{.entry = 1, .rules = battle.ruleset().name, .page = ruling_page(entry.ruling, 1)};
    reply.page.append(briefing_page({*table.game(), battle}, Secrets::withheld));
    const std::string path = battle_path(invocation);
    auto saved =
        SavedBattle::create(path, std::move(table), entry,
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

Reply show_status(Sitting& sitting, const Order& order, const Call& call) {
    const Tabletop& table = sitting.battle(order.invocation, SavedBattle::Access::read).table();
    const View view(table, order.invocation.value("--side"),
                    call.operands.empty() ? std::nullopt : std::optional(call.operands.front()));
    Reply reply{.rules = table.battle().ruleset().name};
    reply.ruling.result = view.result();
    const Roster roster{*table.game(), view.battle(), view.side(), view.winner()};
    if (order.invocation.has("--briefing")) {
        reply.page = briefing_page(roster, Secrets::shown);
        if (reply.page.blocks.empty()) reply.page.add(Paragraph{"This battle has no briefing."});
    } else if (view.unit() != nullptr) {
        reply.page = unit_page(*table.game(), *view.unit());
    } else {
        reply.page = roster_page(roster);
        const auto owed = view.side().empty() ? std::ssize(all_owed(*table.game(), table.battle())) : 0;
        if (owed > 0)
            reply.page.add(Paragraph{
                fmt::format("\n{} owed: see todo.", counted(owed, "thing is", "things are")), Tone::warn});
    }
    return reply;
}

Reply recover_battle(Sitting& sitting, const Order& order, const Call& /*call*/) {
    const std::string path = battle_path(order.invocation);
    sitting.adopt(nullptr);
    auto saved = SavedBattle::recover(path, catalogue().rulesets());
    const Battle& battle = saved->table().battle();
    Reply reply{.rules = battle.ruleset().name};
    reply.page.add(Paragraph{saved->recovered()
                                 ? fmt::format("Rebuilt {} from its journal, up to entry {} in turn {}.",
                                               path, saved->history().last_entry(), battle.turn())
                                 : fmt::format("{} is sound, so there is nothing to recover.", path)});
    if (!saved->kept_as().empty())
        reply.page.add(Paragraph{fmt::format("The damaged file is kept as {}.", saved->kept_as())});
    reply.ruling.result.add("recovered", saved->recovered());
    reply.ruling.result.add("entry", saved->history().last_entry());
    reply.ruling.result.add_text("kept_as", saved->kept_as());
    sitting.adopt(std::move(saved));
    return reply;
}

// Returns what sort of file it is.
std::string_view check_file(const std::string& path, const Invocation& invocation, Problems& problems) {
    const Symbol name(path);
    const std::string bytes = read_bytes(path);
    std::string text;
    if (!problems.attempt({name}, [&] { text = decode(bytes); })) return "file";
    const auto file = read_toml(text, name, problems);
    if (!file) return "file";
    if (is_battle_file(*file) || text.starts_with("# A battle kept")) {
        problems.attempt({}, [&] { read_battle_file(bytes, name, catalogue().rulesets(), problems); });
        return "battle";
    }
    const Ruleset* ruleset = ruleset_of(*file, name, catalogue().rulesets(), problems);
    if (ruleset == nullptr) return "file";
    const auto of_a_scenario = [](const Tree& item) {
        return item.key != "rules" && (item.is_array() || item.key == "house" || item.key == "unit" ||
                                       (!item.is_table() && header_kind.find(item.key)));
    };
    if (std::ranges::any_of(file->items, of_a_scenario)) {
        read_tabletop(*file, name, *ruleset, house_layers(*ruleset, invocation), Scrutiny::scenario,
                      problems);
        return "scenario";
    }
    Game::load(*ruleset, overrides_in(*file, name, problems), problems);
    return "house file";
}

Reply check_files(Sitting& /*sitting*/, const Order& order, const Call& call) {
    Reply reply;
    Tree list = Tree::array();
    Strings complaints;
    for (const std::string& path : call.operands) {
        Problems problems;
        const std::string_view sort = check_file(path, order.invocation, problems);
        if (problems.empty()) reply.page.add(Paragraph{fmt::format("{}: a sound {}", path, sort)});
        for (const Problem& problem : problems.in_order()) {
            complaints.push_back(problem.place.mark(problem.message));
            Tree& item = list.push(Tree{});
            item.add("file", problem.place.file);
            item.add("line", problem.place.line);
            item.add_text("message", problem.message);
        }
    }
    reply.ruling.result.add("ok", complaints.empty());
    reply.ruling.result.add("problems", std::move(list));
    if (!complaints.empty()) reply.fail(Exit::unmet, join(complaints, "\n"));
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

std::vector<Verb> battle_verbs() {
    return {{{.name = "new",
              .summary = "start a battle from a scenario; bare, list them",
              .example = "new retaliation",
              .topic = Topic::roster,
              .effect = Effect::edit,
              .parameters = {{.name = "scenario", .takes = Takes::file, .optional = true},
                             {.name = "--template", .about = "print a scenario to edit, and start nothing"}}},
             start_battle},
            {{.name = "status",
              .summary = "show the roster, or one unit",
              .example = "status",
              .topic = Topic::roster,
              .effect = Effect::query,
              .parameters =
                  {{.name = "unit", .takes = Takes::units, .optional = true},
                   {.name = "--side", .takes = Takes::side, .about = "show only what this side may see"},
                   {.name = "--briefing", .about = "show the briefing and victory conditions instead"}}},
             show_status},
            {{.name = "recover",
              .summary = "rebuild a damaged battle file from its journal",
              .example = "recover",
              .topic = Topic::history,
              .effect = Effect::edit},
             recover_battle,
             false},
            {{.name = "check",
              .summary = "find every problem in scenarios, house files and battles",
              .example = "check battle.toml",
              .topic = Topic::analysis,
              .effect = Effect::lookup,
              .parameters = {{.name = "file", .takes = Takes::file, .many = true}}},
             check_files}};
}

}  // namespace referee
