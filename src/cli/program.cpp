#include "cli/program.h"

#include "platform/system.h"
#include "rules/registry.h"

namespace referee {
namespace {

// Checks an answer before the command is tried with it, so that a slip costs only that answer.
Strings checked_answer(const std::string& answer, const Shortfall& wanted) {
    Typed typed = trim(answer).empty() ? Typed{} : Typed::parse(answer);
    if (typed.ask) bad_input("type the faces or cards, or just Enter to leave them to the program");
    if (std::ssize(typed.items) > wanted.count)
        bad_input("that is {}, and only {} are needed", typed.items.size(), wanted.count);
    Pack pack = wanted.pack;
    for (const std::string& item : typed.items) {
        if (item.empty()) continue;
        if (wanted.sides > 0) {
            parse_face(item, wanted.sides, "next");
        } else {
            if (pack.left() == 0) pack.shuffle();
            pack.take(parse_card(item, pack));
        }
    }
    if (typed.then_tool) typed.items.resize(static_cast<std::size_t>(wanted.count));
    return typed.items;
}

void ask_for(const Shortfall& wanted, Typed& typed, Console& console) {
    while (true) {
        const auto answer =
            console.ask(fmt::format("{} (Enter to {})", wanted.question, wanted.sides > 0 ? "roll" : "draw"));
        if (!answer) bad_input("no answer was given, so nothing was changed");
        try {
            std::ranges::move(checked_answer(*answer, wanted), std::back_inserter(typed.items));
            return;
        } catch (const Error& error) {
            if (!console.interactive) throw;
            console.complain("", error.what(), Tone::warn);
        }
    }
}

// Prose that was left out is read from a line, where no shell will tamper with it.
void ask_for_prose(CommandLine& line, const Catalogue& catalogue, Console& console) {
    if (line.words.size() != 1 || line.has(option::help) || !line.own_options.empty()) return;
    const Command* command = prose_command(catalogue, fold(line.words.front()));
    if (command == nullptr) return;
    std::string question(command->name);
    question.front() = static_cast<char>(question.front() - 'a' + 'A');
    line.words.push_back((console.interactive ? console.ask(question) : console.read_line()).value_or(""));
}

Environment facing(Console& console, Environment environment) {
    environment.screen = console.screen;
    environment.watch = [&console] { return console.watch(); };
    return environment;
}

}  // namespace

const Command* prose_command(const Catalogue& catalogue, std::string_view word) {
    const Command* command = catalogue.named(word);
    return command != nullptr && command->taking(Takes::prose) != nullptr ? command : nullptr;
}

Program::Program(Console& console, Environment environment)
    : console_(console),
      session_(all_rulesets(), facing(console, std::move(environment)),
               {shell_command(*this), completion_command()}) {}

// After each answer the command starts again, with the same dice as before wherever the program rolled.
Response Program::converse(CommandLine line) {
    ask_for_prose(line, session_.catalogue(), console_);
    const std::uint64_t seed = fresh_seed();
    while (true) {
        Response response = session_.answer(line, seed);
        if (!response.wanted) return response;
        Typed& typed = response.wanted->sides > 0 ? line.dice : line.cards;
        if (!console_.interactive && !typed.ask) return response;
        ask_for(*response.wanted, typed, console_);
    }
}

Exit Program::run(Strings words, const CommandLine& outer) {
    // Looked for by itself, so that even a line that cannot be parsed gets its error as JSON.
    bool as_json = outer.has(option::json) ||
                   contains(std::span(words.begin(), std::ranges::find(words, "--")), option::json.name);
    Response response;
    try {
        CommandLine line = session_.catalogue().read(std::move(words));
        line.inherit(outer, {&option::state, &option::rules, &option::house, &option::json});
        as_json = line.has(option::json);
        response = converse(std::move(line));
    } catch (const Error& error) {
        response = failure(error, as_json);
    }
    console_.out(response.output);
    for (const std::string& warning : response.warnings) console_.complain("warning: ", warning, Tone::warn);
    if (!response.complaint.empty()) console_.complain("", response.complaint, Tone::bad);
    return response.exit;
}

}  // namespace referee
