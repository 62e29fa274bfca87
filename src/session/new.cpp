#include "present/handout_page.h"
#include "present/ruling_page.h"
#include "present/scenario_template.h"
#include "scenario/ground.h"
#include "scenario/secrecy.h"
#include "session/scenarios.h"
#include "session/survivors.h"
#include "store/battle_paths.h"
#include "text/toml.h"

namespace referee {
namespace {

const Param<Takes::scenario> starting_scenario{{.name = "scenario", .optional = true}};
const Param<Takes::nothing> template_flag{
    {.name = "--template", .about = "print a scenario to edit, and start nothing"}};

const Param<Takes::file> after_option{
    {.name = "--after", .about = "start with the survivors of this battle"}};

Tree tree_of_shipped(const ShippedFile& shipped) {
    Problems none;
    return read_toml(shipped.text, Symbol(shipped.path), none).value_or(Tree{});
}

Reply list_scenarios(const Catalogue& catalogue) {
    Reply reply;
    Grid scenarios;
    for (const ShippedFile& shipped : shipped_scenarios()) {
        const Tree file = tree_of_shipped(shipped);
        scenarios.rows.push_back(
            {{scenario_name(shipped)}, {file["rules"].text(), Tone::dim}, {file["title"].text()}});
    }
    Grid rulesets;
    for (const Ruleset* ruleset : catalogue.rulesets())
        rulesets.rows.push_back({{std::string(ruleset->name)}, {std::string(ruleset->title)}});
    reply.page.blocks = {Heading{"Scenarios: referee new NAME"}, scenarios,
                         Heading{"Rulesets, for an empty roster or, with --template, a scenario to edit"},
                         rulesets};
    reply.ruling.result.add("scenarios", Tree::of_texts(each(shipped_scenarios(), scenario_name)));
    reply.ruling.result.add("rulesets", Tree::of_texts(each(catalogue.rulesets(), &Ruleset::name)));
    return reply;
}

Reply print_template(Job& job, const std::string& name) {
    const std::vector<ShippedFile> shipped = shipped_scenarios();
    const ShippedFile* scenario = find_by(shipped, fold(name), scenario_name);
    Reply reply;
    reply.be_file(scenario != nullptr
                      ? std::string(scenario->text)
                      : scenario_template(*job.game_named(name), is_house_path(name) ? name : ""));
    const Tree file = scenario != nullptr ? tree_of_shipped(*scenario) : Tree{};
    if (const Tree* roster = file.find("roster"))
        reply.warnings.push_back(fmt::format(
            "its units are in a roster; to have that too: referee new {}; referee status --csv > {}", name,
            roster->text()));
    return reply;
}

Reply start_battle(Job& job, const Action& given) {
    const auto name =
        given.has(starting_scenario) ? given[starting_scenario] : job.line.options.value(option::rules);
    if (!name && given[template_flag])
        bad_input("name the ruleset, as in: referee new {} --template",
                  job.catalogue().rulesets().front()->name);
    if (!name && given.has(roster_option))
        bad_input("name the ruleset or scenario that the roster is for: new RULES --roster FILE.csv");
    if (given[template_flag] && given.has(roster_option))
        bad_input("a template takes no --roster; put roster = \"FILE.csv\" at the top of it");
    if (given.has(after_option) && (!name || given[template_flag]))
        bad_input("--after goes with the next battle's scenario or ruleset: new SCENARIO --after BATTLE");
    if (!name) return list_scenarios(job.catalogue());
    if (given[template_flag]) return print_template(job, *name);
    std::unique_ptr<SavedBattle>& saved = job.transaction.saved;
    if (job.transaction.script && saved != nullptr)
        bad_input("in a script, new must come before any command that uses a battle");
    saved.reset();

    const Strings& rosters = given.argument(roster_option).words;
    const std::string path = job.battle_path();
    if (const Disk& disk = job.environment().disk;
        given.has(after_option) &&
        disk.whole_path(disk.beyond_links(given[after_option])) == disk.whole_path(disk.beyond_links(path)))
        bad_input(
            "{} is the battle that this one follows, and stays as it is; name the new one with --state FILE",
            path);
    auto [tabletop, rest] = given.has(after_option)
                                ? load_next_battle(job, *name, rosters, given[after_option])
                                : NextBattle{load_scenario(job, *name, rosters), {}};
    Battle& battle = tabletop.battle();
    forget_the_map(battle);
    if (job.line.seed || battle.header()[header_kind.seed].empty()) {
        const std::uint64_t seed = job.script_dice() != nullptr ? job.script_dice()->next() : job.seed();
        battle.set(battle.header(), header_kind.seed, Symbol(std::to_string(seed)));
    }
    Generator stream = stream_of(battle);
    SeededSupply supply(stream);
    Entry entry = std::move(*carry_out(tabletop, {&opening_command()}, supply, &stream));
    entry.words.push_back(*name);
    Reply reply{.entry = 1, .rules = tabletop.ruleset().name, .page = ruling_page(entry.ruling, 1)};
    if (rest.lines.size() > 1) reply.page.append(ruling_page(rest, 0));
    reply.page.append(briefing_page(View(tabletop, onlooker)));
    const bool has_notes = !battle.header()[header_kind.umpire].empty();
    saved = SavedBattle::create(
        job.environment().disk, path, std::move(tabletop), entry,
        given.force ? SavedBattle::IfPresent::keep_aside : SavedBattle::IfPresent::refuse);
    reply.page.add(Break{});
    reply.page.add(
        Paragraph{fmt::format("Saved as {}. 'referee shell' leads you through the game.", path), Tone::dim});
    if (has_notes)
        reply.page.add(Paragraph{"'referee status --briefing' has notes for the umpire.", Tone::dim});
    if (!saved->kept_as().empty())
        reply.page.add(Paragraph{saved->had_battle_file()
                                     ? fmt::format("The old battle is kept as {}.", saved->kept_as())
                                     : fmt::format("An old journal was here. To get its battle back: {}",
                                                   recover_line(saved->kept_as()))});
    reply.ruling = std::move(entry.ruling);
    reply.ruling.result.add_text("kept_as", saved->kept_as());
    return reply;
}

}  // namespace

std::vector<Command> new_commands() {
    return {{.name = "new",
             .summary = "start a battle from a scenario's file or name; bare, list the names",
             .example = "new raid.toml",
             .topic = Topic::roster,
             .effect = Effect::edit,
             .scope = Scope::script,
             .parameters = {starting_scenario, roster_option, after_option, template_flag},
             .sets_up = true,
             .in_report = false,
             .run = start_battle}};
}

}  // namespace referee
