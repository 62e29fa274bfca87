#include "session/help.h"

namespace referee {
namespace {

const Param<Takes::command> asked_command{{.name = "command", .optional = true, .many = true}};

constexpr std::string_view motto = "referee: dice, tables and bookkeeping for a miniatures battle";

constexpr std::array<std::pair<Topic, std::string_view>, 11> topic_headings{
    {{Topic::roster, "The roster"},
     {Topic::shooting, "Shooting"},
     {Topic::close_combat, "Close combat"},
     {Topic::morale, "Morale"},
     {Topic::movement, "Movement"},
     {Topic::command, "Command"},
     {Topic::own, "Your own rulings"},
     {Topic::turn, "The turn"},
     {Topic::history, "History"},
     {Topic::analysis, "Odds, scripts and checks"},
     {Topic::reference, "Rules, paper and the terminal"}}};

std::string_view placeholder_for(const Parameter& option) {
    switch (option.takes) {
        case Takes::nothing:
            return "";
        case Takes::units:
        case Takes::unit_names:
            return option.many ? " UNIT..." : " UNIT";
        case Takes::count:
            return " N";
        case Takes::file:
            return " FILE";
        case Takes::side:
            return " SIDE";
        case Takes::choice:
        case Takes::ruleset:
            return " NAME";
        default:
            return " TEXT";
    }
}

Strings distinct(const Strings& words) {
    Strings once;
    std::ranges::copy_if(words, std::back_inserter(once),
                         [&](const std::string& word) { return !contains(once, word); });
    return once;
}

Grid options_grid(const std::vector<const Parameter*>& parameters) {
    Grid grid;
    for (const Parameter* option : parameters) {
        if (!option->is_option()) continue;
        const std::string letter = option->letter.empty() ? "" : fmt::format("(or {}) ", option->letter);
        grid.rows.push_back({{fmt::format("{}{}", option->name, placeholder_for(*option))},
                             {letter + std::string(option->about)}});
    }
    return grid;
}

// Shared commands first, and the forms of one command together.
std::vector<const Command*> in_reading_order(const Catalogue& catalogue) {
    std::vector<const Command*> commands = catalogue.commands();
    std::ranges::stable_partition(
        commands, [&](const Command* command) { return catalogue.owner_of(*command) == nullptr; });
    const Strings names = each(commands, &Command::first_word);
    std::ranges::stable_sort(commands, {}, [&](const Command* command) {
        return std::ranges::find(names, command->first_word());
    });
    return commands;
}

// One screen, for someone who has never seen the program.
Page welcome(const Catalogue& catalogue) {
    Page page;
    page.add(Paragraph{std::string(motto), Tone::strong});
    const auto section = [&](std::string heading,
                             std::initializer_list<std::pair<const char*, const char*>> lines) {
        Grid grid{.whole_ids = true};
        for (const auto& [line, purpose] : lines)
            grid.rows.push_back({{fmt::format("referee {}", line)}, {purpose, Tone::dim}});
        page.add(Heading{std::move(heading)});
        page.add(std::move(grid));
    };
    section("Settle an argument", {{"-r africa rules can I shoot at a leader", "ask about a rule"},
                                   {"-r africa fire militia at regulars in hard cover 6", "rule on a shot"},
                                   {"-r tsatf odds fire 10 rifles at soft cover 30", "weigh one up"}});
    section("Run a battle", {{"new", "list the scenarios"},
                             {"new ferry", "start a small one, saved in this folder"},
                             {"sheet --players", "a page for each player; add --html to print it"},
                             {"shell", "play it: the screen shows the battle, and what to type"}});
    Grid games;
    for (const Ruleset* ruleset : catalogue.rulesets()) {
        if (!ruleset->is_blank)
            games.rows.push_back(
                {{fmt::format("-r {}", ruleset->name)}, {std::string(ruleset->title), Tone::dim}});
    }
    page.add(Heading{"The games"});
    page.add(std::move(games));
    page.add(Paragraph{"\n'referee --help' lists every command, and 'referee help fire' explains one.",
                       Tone::dim});
    return page;
}

void add_usage(Page& page, const Catalogue& catalogue, const Game* game) {
    page.add(Paragraph{std::string(motto), Tone::strong});
    page.add(Grid{.rows = {{{"referee new SCENARIO"}, {"start a battle; commands then name its units"}},
                           {{"referee -r RULES COMMAND"},
                            {"a quick ruling, on units that you describe: " +
                             join(each(catalogue.rulesets(), &Ruleset::name), ", ")}},
                           {{"referee COMMAND --help"}, {"a command's operands, options and words"}}}});
    if (game != nullptr)
        page.add(Paragraph{fmt::format("\nThese are the commands for {}.", game->title()), Tone::dim});
}

void add_options(Page& page) {
    page.add(Heading{"Options, before or after the command"});
    page.add(options_grid(option::all));
    page.add(
        Paragraph{"\nExit codes: 0 done, 1 an expectation or check failed, 2 bad input, 3 the rules forbid "
                  "it, 4 trouble with the battle file. The manual is referee(1).",
                  Tone::dim});
}

// Each command's name, once.
Page overview(const Catalogue& catalogue, const Game* game) {
    Page page;
    add_usage(page, catalogue, game);
    Grid grid;
    Strings listed;
    for (const auto& [topic, heading] : topic_headings) {
        Strings names;
        for (const Command* command : in_reading_order(catalogue)) {
            if (command->topic == topic && !contains(listed, command->first_word()))
                names.push_back(listed.emplace_back(command->first_word()));
        }
        if (!names.empty()) grid.rows.push_back({{std::string(heading), Tone::dim}, {join(names, " ")}});
    }
    page.add(Heading{"Commands; 'help all' gives an example of each"});
    page.add(std::move(grid));
    add_options(page);
    return page;
}

// One screen of a game's rulings, and of the shared commands that every turn needs.
Page commands_of_play(const Catalogue& catalogue, const Game& game) {
    constexpr int widest_example = 30;
    Page page;
    page.add(Paragraph{game.title(), Tone::strong});
    Grid grid{.whole_ids = true};
    Strings listed;
    for (const auto& [topic, heading] : topic_headings) {
        for (const Command& command : game.commands()) {
            if (command.topic != topic || contains(listed, command.first_word())) continue;
            listed.emplace_back(command.first_word());
            std::string example(command.example);
            if (std::ssize(example) > widest_example)
                example.resize(std::min(example.find(" --"), example.size()));
            const std::string summary(command.summary.substr(0, command.summary.find(';')));
            grid.rows.push_back({{example}, {summary, Tone::dim}});
        }
    }
    page.add(std::move(grid));
    Strings shared;
    for (const Command* command : catalogue.commands()) {
        if (command->everyday) shared.emplace_back(command->name);
    }
    page.add(Paragraph{"\nSeveral units are red1+gun, or red1..3. A comma adds a word about one."});
    page.add(Paragraph{"'todo' says what comes next. 'rules QUESTION' settles an argument."});
    page.add(Paragraph{join(shared, " "), Tone::plain, 0, "Also: "});
    page.add(Paragraph{"'help COMMAND' explains one, and 'help all' lists the rest.", Tone::dim});
    return page;
}

Page every_command(const Catalogue& catalogue, const Game* game) {
    Page page;
    add_usage(page, catalogue, game);
    const std::vector<const Command*> commands = in_reading_order(catalogue);
    for (const auto& [topic, heading] : topic_headings) {
        Grid grid;
        for (const Command* command : commands) {
            const Ruleset* owner = game == nullptr ? catalogue.owner_of(*command) : nullptr;
            if (command->topic != topic) continue;
            grid.rows.push_back({{std::string(command->example)},
                                 {fmt::format("{}{}{}", owner != nullptr ? owner->name : "",
                                              owner != nullptr ? ": " : "", command->summary),
                                  Tone::dim}});
        }
        if (grid.rows.empty()) continue;
        page.add(Heading{std::string(heading)});
        page.add(std::move(grid));
    }
    add_options(page);
    return page;
}

// Returns whether the command also takes the words that describe any unit.
bool add_words(Page& page, const Command& command, const Game& game) {
    Strings fields = game.vocabulary().words_for({});
    // Attachments such as officer are circumstances too, so they are listed under each operand.
    for (const Slot slot : game.vocabulary().attachments())
        std::erase(fields, fmt::format("{}=", game.unit_kind().fields()[slot].name));
    Grid grid;
    bool describes_units = false;
    for (const Parameter& operand : command.parameters) {
        describes_units = describes_units || operand.takes == Takes::items ||
                          (operand.takes == Takes::units && !command.chart.empty());
        Strings words =
            operand.table_choices != nullptr ? operand.table_choices(game.rules()) : operand.choices;
        if (operand.takes == Takes::items) words = game.vocabulary().circumstances();
        if (operand.takes == Takes::range) words = operand.bands(game.vocabulary());
        if (operand.takes == Takes::units && !operand.is_option())
            words = operand_words(game, command, operand);
        std::erase_if(words, [&](const std::string& word) {
            return operand.takes == Takes::units && contains(fields, word);
        });
        if (!words.empty())
            grid.rows.push_back({{std::string(operand.name), Tone::dim},
                                 {(operand.takes == Takes::range ? "inches, or " : "") + join(words, " ")}});
    }
    page.add(std::move(grid));
    return describes_units;
}

void add_steps(Page& page, const Command& command) {
    if (command.steps.empty()) return;
    page.add(Paragraph{fmt::format("Its steps, which a house file can alter under [rulings.{}.change]:",
                                   fold(command.plain_name())),
                       Tone::dim, 2});
    Grid grid{.indent = 4};
    for (const RuleStep* step : command.steps)
        grid.rows.push_back({{std::string(step->name)}, {std::string(step->about), Tone::dim}});
    page.add(std::move(grid));
}

Page command_help(Job& job, const std::shared_ptr<const Game>& game) {
    const Strings words = job.catalogue().plain_words(job.line);
    Catalogue catalogue = job.catalogue().under(game);
    const std::string name = catalogue.spell(words.front());
    // Another game's command is shown as that game has it.
    if (catalogue.forms_of(name).empty()) catalogue = job.catalogue();
    std::vector<const Command*> forms = catalogue.forms_of(name);
    const std::string both = words.size() > 1 ? name + " " + fold(words[1]) : "";
    if (contains(each(forms, &Command::name), both))
        std::erase_if(forms, [&](const Command* form) { return form->name != both; });
    Page page;
    bool describes_units = false;
    for (std::size_t i = 0; i < forms.size(); ++i) {
        const Command& form = *forms[i];
        const Ruleset* owner = catalogue.owner_of(form);
        page.add(Heading{fmt::format(
            "referee {}{}", form.synopsis(),
            owner != nullptr ? fmt::format("   ({})", form.users_own ? "your own" : owner->title) : "")});
        page.add(
            Paragraph{fmt::format("{}.\nExample: referee {}", form.summary, form.example), Tone::plain, 2});
        page.add(options_grid(
            each<const Parameter*>(form.parameters, [](const Parameter& each) { return &each; })));
        const auto its_game = owner == nullptr || (game != nullptr && owner == &game->ruleset())
                                  ? game
                                  : job.quick_game(*owner);
        if (its_game == nullptr) continue;
        describes_units = add_words(page, form, *its_game) || describes_units;
        if (i == 0 || forms[i - 1]->steps != form.steps) add_steps(page, form);
        if ((i + 1 == forms.size() || catalogue.owner_of(*forms[i + 1]) != owner) &&
            std::exchange(describes_units, false)) {
            page.add(Paragraph{
                "\nWords for any unit. In a ruling, join them with commas; +1 or -2 is your own modifier."});
            page.add(Paragraph{join(distinct(its_game->vocabulary().words_for({})), " "), Tone::plain, 2});
        }
    }
    return page;
}

}  // namespace

Strings operand_words(const Game& game, const Command& command, const Parameter& operand) {
    Strings words = distinct(game.vocabulary().words_for({command.chart, operand.role}));
    // Commands that share a chart accept each other's words, but only an operand's own are worth offering.
    for (const Command& other : game.commands()) {
        for (const Parameter& parameter : other.parameters) {
            for (const Circumstance word : parameter.words) {
                if (!contains(operand.words, word)) std::erase(words, word.view());
            }
        }
    }
    return words;
}

Reply help_for(Job& job) {
    Reply reply;
    if (job.line.has(option::version)) {
        reply.ruling.command = "version";
        reply.ruling.result.add_text("version", REFEREE_VERSION);
        reply.page.add(Paragraph{"referee " REFEREE_VERSION});
        return reply;
    }
    const auto game = job.game_if_sound();
    if (job.line.words == Strings{"all"} && job.catalogue().under(game).forms_of("all").empty()) {
        reply.page = every_command(job.catalogue().under(game), game.get());
    } else if (!job.line.words.empty()) {
        reply.page = command_help(job, game);
    } else if (game != nullptr && job.quick_rules() == nullptr) {
        reply.page = commands_of_play(job.catalogue(), *game);
    } else if (job.line.typed.empty() && !job.line.has(option::help) && !job.has_battle()) {
        reply.page = welcome(job.catalogue());
    } else {
        reply.page = overview(job.catalogue().under(game), game.get());
    }
    reply.ruling.command = "help";
    reply.ruling.result.add_text("text", as_text(reply.page, {}));
    return reply;
}

std::vector<Command> help_commands() {
    return {{.name = "help",
             .summary = "the commands; one command's operands and words; or all",
             .example = "help fire",
             .effect = Effect::lookup,
             .parameters = {asked_command},
             .run = [](Job& job, const Action& given) {
                 Job asked = job.carried(given[asked_command]);
                 asked.line.options.given.push_back({&option::help, {}});
                 return help_for(asked);
             }}};
}

}  // namespace referee
