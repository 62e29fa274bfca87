#include "cli/program.h"

#include "platform/system.h"
#include "rules/registry.h"

namespace referee {
namespace {

// If a command such as note was given no prose, reads it from input, where no shell can alter it.
void ask_for_prose(CommandLine& line, const Catalogue& catalogue, Console& console) {
    if (line.words.size() != 1 || line.has(option::help) || !line.own_options.empty()) return;
    const Command* command = prose_command(catalogue, fold(line.words.front()));
    if (command == nullptr) return;
    const std::string question = capitalised(command->name);
    line.words.push_back((console.interactive ? console.ask(question) : console.read_line()).value_or(""));
}

// A command that was saved must not seem to have failed, or it would be played twice.
void note_lost_output(Response& response, const Console& console) {
    const std::string lost =
        fmt::format("the output could not be written: {}", console.lost_output.message());
    if (response.saved)
        return response.warnings.push_back(
            fmt::format("the command was saved, so do not repeat it, but {}", lost));
    if (response.exit == Exit::done) response.exit = Exit::storage;
    // Someone who pipes to head or less already knows that the reader stopped, so needs no message.
    if (console.watched && console.lost_output == std::errc::broken_pipe) return;
    response.complaint += fmt::format("{}referee: {}", response.complaint.empty() ? "" : "\n", lost);
}

SessionEnvironment facing(Console& console, SessionEnvironment environment) {
    environment.screen = console.screen;
    environment.attended = console.interactive;
    environment.watch = [&console] { return console.watch(); };
    return environment;
}

}  // namespace

const Command* prose_command(const Catalogue& catalogue, std::string_view word) {
    const Command* command = catalogue.named(word);
    return command != nullptr && command->taking(Takes::prose) != nullptr ? command : nullptr;
}

Program::Program(Console& console, SessionEnvironment environment)
    : console_(console),
      session_(all_rulesets(), facing(console, std::move(environment)),
               {shell_command(*this), watch_command(*this), completion_command()}) {}

std::optional<Response> Program::offer_first(const Shortfall& offer, const CommandLine& line) {
    std::optional<std::string> answer;
    do {
        answer = console_.ask(offer.question);
        if (!answer) bad_input("no answer was given, so nothing was changed");
    } while (matches(trim(*answer), {"yes", "no"}).empty() && !trim(*answer).empty());
    if (fold(*answer).starts_with('n')) return std::nullopt;
    Response response = respond(offer.first, line);
    if (response.exit != Exit::done) return response;
    if (!on_screen) print(std::move(response));
    return std::nullopt;
}

// After each answer the command starts again, with the same dice as before wherever the program rolled.
Response Program::converse(CommandLine line) {
    ask_for_prose(line, session_.catalogue(), console_);
    const std::uint64_t seed = fresh_seed();
    while (true) {
        Response response = session_.answer(line, seed);
        if (response.bad_answer && console_.interactive) {
            console_.complain("", response.complaint, Tone::warn);
            line.offer.answers.resize(*response.bad_answer);
            continue;
        }
        if (!response.wanted || (!console_.interactive && !response.wanted->insists)) return response;
        if (!response.wanted->first.empty()) {
            if (auto failed = offer_first(*response.wanted, line)) return std::move(*failed);
            line.offer.first_offered = true;
            continue;
        }
        const auto answer = console_.ask(response.wanted->question);
        if (!answer) bad_input("no answer was given, so nothing was changed");
        line.offer.answers.push_back(*answer);
    }
}

bool Program::follow_window() {
    console_.measure();
    if (console_.screen == session_.environment().screen) return false;
    session_.fit_to(console_.screen);
    return true;
}

Exit Program::run(Strings words, const CommandLine& outer) {
    return print(respond(std::move(words), outer));
}

Response Program::respond(Strings words, const CommandLine& outer) {
    // --json is looked for before parsing, so that even a line that cannot be parsed gets its error as JSON.
    bool as_json = outer.has(option::json) ||
                   contains(std::span(words.begin(), std::ranges::find(words, "--")), option::json.name);
    try {
        CommandLine line = session_.catalogue().read(std::move(words));
        line.inherit(outer, {&option::state, &option::rules, &option::house, &option::json});
        as_json = line.has(option::json);
        for (const auto part : {&Offer::dice, &Offer::cards}) {
            if ((outer.offer.*part).ask && !(line.offer.*part).given)
                line.offer.*part = {.then_tool = false, .ask = true};
        }
        return converse(std::move(line));
    } catch (const Error& error) {
        return failure(error, as_json);
    }
}

Exit Program::print(Response response) {
    const bool was_lost = static_cast<bool>(console_.lost_output);
    response.print([&](std::string_view text) { console_.out(text); });
    if (console_.lost_output && !was_lost) note_lost_output(response, console_);
    for (const std::string& warning : response.warnings) console_.complain("warning: ", warning, Tone::warn);
    if (!response.complaint.empty()) console_.complain("", response.complaint, Tone::bad);
    return response.exit;
}

}  // namespace referee
