#include "cli/verbs.h"

namespace referee {
namespace {

constexpr std::array<std::pair<Topic, std::string_view>, 10> topic_headings{
    {{Topic::roster, "The roster"},
     {Topic::shooting, "Shooting"},
     {Topic::close_combat, "Close combat"},
     {Topic::morale, "Morale"},
     {Topic::movement, "Movement"},
     {Topic::command, "Command"},
     {Topic::turn, "The turn"},
     {Topic::history, "History"},
     {Topic::analysis, "Odds, scripts and checks"},
     {Topic::reference, "Rules, paper and the terminal"}}};

// The rulesets that have this very row; none for a command that all share.
const Ruleset* owner_of(const Command& command) {
    for (const Ruleset* ruleset : catalogue().rulesets()) {
        if (find_by(ruleset->commands, &command, [](const Command& row) { return &row; }) != nullptr)
            return ruleset;
    }
    return nullptr;
}

std::string_view placeholder_for(const Parameter& option) {
    switch (option.takes) {
        case Takes::nothing:
            return "";
        case Takes::units:
            return option.many ? " UNIT..." : " UNIT";
        case Takes::count:
            return " N";
        case Takes::file:
            return " FILE";
        case Takes::side:
            return " SIDE";
        case Takes::choice:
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

Grid options_grid(std::span<const Parameter> parameters) {
    Grid grid;
    for (const Parameter& option : parameters) {
        if (option.is_option())
            grid.rows.push_back(
                {{fmt::format("{}{}", option.name, placeholder_for(option))}, {std::string(option.about)}});
    }
    return grid;
}

// Those that every game has first, and the forms of one command together.
std::vector<const Command*> in_reading_order(const Ruleset* ruleset) {
    std::vector<const Command*> commands = catalogue().commands(ruleset);
    std::ranges::stable_partition(commands,
                                  [](const Command* command) { return owner_of(*command) == nullptr; });
    const Strings names = each(commands, [](const Command* command) { return first_word(*command); });
    std::ranges::stable_sort(
        commands, {}, [&](const Command* command) { return std::ranges::find(names, first_word(*command)); });
    return commands;
}

Page overview(const Ruleset* ruleset) {
    Page page;
    page.add(Paragraph{"referee: dice, tables and bookkeeping for a miniatures battle", Tone::strong});
    page.add(Grid{.rows = {{{"referee new SCENARIO"}, {"start a battle; commands then name its units"}},
                           {{"referee -r RULES COMMAND"},
                            {"a quick ruling, on units that you describe: " +
                             join(each(catalogue().rulesets(), &Ruleset::name), ", ")}},
                           {{"referee COMMAND --help"}, {"a command's operands, options and words"}}}});
    if (ruleset != nullptr)
        page.add(Paragraph{fmt::format("\nThese are the commands for {}.", ruleset->title), Tone::dim});
    const std::vector<const Command*> commands = in_reading_order(ruleset);
    for (const auto& [topic, heading] : topic_headings) {
        Grid grid;
        for (const Command* command : commands) {
            const Ruleset* owner = ruleset == nullptr ? owner_of(*command) : nullptr;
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
    page.add(Heading{"Options, before or after the command"});
    page.add(options_grid(global_options()));
    page.add(
        Paragraph{"\nExit codes: 0 done, 1 an expectation or check failed, 2 bad input, 3 the rules forbid "
                  "it, 4 trouble with the battle file. The manual is referee(1).",
                  Tone::dim});
    return page;
}

// Returns whether the command also takes the words that describe any unit.
bool add_words(Page& page, const Command& command, const Game& game) {
    const Strings fields = game.vocabulary().words_for({});
    Grid grid;
    bool describes_units = false;
    for (const Parameter& operand : command.parameters) {
        describes_units = describes_units || operand.takes == Takes::items ||
                          (operand.takes == Takes::units && !command.chart.empty());
        Strings words =
            operand.table_choices != nullptr ? operand.table_choices(game.rules()) : operand.choices;
        if (operand.takes == Takes::range) words = each(game.vocabulary().bands(), &Symbol::str);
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

Page command_help(Sitting& sitting, const Invocation& invocation, const std::shared_ptr<const Game>& game) {
    const Ruleset* ruleset = game != nullptr ? &game->ruleset() : nullptr;
    const std::string name = catalogue().spell(invocation.words.front(), ruleset);
    const auto owners = catalogue().rulesets_with(name);
    if (!owners.empty() && !contains(owners, ruleset)) ruleset = nullptr;
    std::vector<const Command*> forms = catalogue().commands(ruleset);
    std::erase_if(forms, [&](const Command* form) { return first_word(*form) != name; });
    const std::string both = invocation.words.size() > 1 ? name + " " + fold(invocation.words[1]) : "";
    if (contains(each(forms, &Command::name), both))
        std::erase_if(forms, [&](const Command* form) { return form->name != both; });
    Page page;
    bool describes_units = false;
    for (std::size_t i = 0; i < forms.size(); ++i) {
        const Command& form = *forms[i];
        const Ruleset* owner = owner_of(form);
        page.add(Heading{fmt::format("referee {}{}", form.synopsis(),
                                     owner != nullptr ? fmt::format("   ({})", owner->title) : "")});
        page.add(
            Paragraph{fmt::format("{}.\nExample: referee {}", form.summary, form.example), Tone::plain, 2});
        page.add(options_grid(form.parameters));
        const auto its_game = owner == nullptr || owner == ruleset ? game : sitting.quick_game(*owner, {});
        if (its_game == nullptr) continue;
        describes_units = add_words(page, form, *its_game) || describes_units;
        if ((i + 1 == forms.size() || owner_of(*forms[i + 1]) != owner) &&
            std::exchange(describes_units, false)) {
            page.add(Paragraph{
                "\nWords for any unit. In a ruling, join them with commas; +1 or -2 is your own modifier."});
            page.add(Paragraph{join(distinct(its_game->vocabulary().words_for({})), " "), Tone::plain, 2});
        }
    }
    return page;
}

Reply show_help(Sitting& sitting, const Order& order, const Call& /*call*/) {
    return help_for(sitting, inner_command(order.invocation, 1));
}

}  // namespace

Strings operand_words(const Game& game, const Command& command, const Parameter& operand) {
    Strings words = distinct(game.vocabulary().words_for({command.chart, operand.role}));
    // Commands that share a chart accept each other's words, but only an operand's own are worth
    // offering.
    for (const Command& other : game.ruleset().commands) {
        for (const Parameter& parameter : other.parameters) {
            for (const Circumstance word : parameter.words) {
                if (!contains(operand.words, word)) std::erase(words, word.view());
            }
        }
    }
    return words;
}

Reply help_for(Sitting& sitting, const Invocation& invocation) {
    Reply reply;
    if (invocation.has("--version")) {
        reply.ruling.command = "version";
        reply.ruling.result.add_text("version", REFEREE_VERSION);
        reply.page.add(Paragraph{"referee " REFEREE_VERSION});
        return reply;
    }
    const auto game = sitting.game_if_sound(invocation);
    reply.page = invocation.words.empty() ? overview(game != nullptr ? &game->ruleset() : nullptr)
                                          : command_help(sitting, invocation, game);
    reply.ruling.command = "help";
    reply.ruling.result.add_text("text", as_text(reply.page, {}));
    return reply;
}

std::vector<Verb> help_verbs() {
    return {{{.name = "help",
              .summary = "this list, or one command's operands and words",
              .example = "help fire",
              .effect = Effect::lookup,
              .parameters = {{.name = "command", .takes = Takes::command, .optional = true, .many = true}}},
             show_help}};
}

}  // namespace referee
