#include "cli/program.h"

#include "cli/verbs.h"
#include "text/json.h"

namespace referee {
namespace {

// Checks an answer before the command is tried with it, so that a slip costs only that answer.
Strings checked_answer(const std::string& answer, const Shortfall::Wanted& wanted) {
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

void ask_for(const Shortfall& shortfall, Order& order, Console& console) {
    const Shortfall::Wanted& wanted = shortfall.wanted();
    Typed& typed = wanted.sides > 0 ? order.dice : order.cards;
    if (!console.interactive && !typed.ask) throw Error(shortfall.code(), shortfall.what());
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

// A bare `note` reads its text from a line, where no shell will tamper with it.
void ask_for_note(Invocation& invocation, Console& console) {
    const bool bare =
        invocation.words.size() == 1 && !invocation.has("--help") && fold(invocation.words[0]) == "note";
    if (bare)
        invocation.words.push_back(
            (console.interactive ? console.ask("Note") : console.read_line()).value_or(""));
}

// Each question ends the sitting, so the lock is never held while the program waits for a person. The
// command then starts again with the answer, and with the same dice as before wherever the program rolled.
Exit carry_through(Order order, Console& console) {
    ask_for_note(order.invocation, console);
    const std::uint64_t spare_seed = fresh_seed();
    while (true) {
        try {
            Sitting sitting(console, spare_seed);
            Reply reply = dispatch(sitting, order);
            std::ranges::move(sitting.take_notices(), std::back_inserter(reply.warnings));
            // Before saving, since a --get of an unknown key must change nothing.
            const std::string text = printed(reply, order.invocation, console.screen);
            sitting.save();
            console.out(text);
            for (const std::string& warning : reply.warnings)
                console.complain("warning: ", warning, Tone::warn);
            if (!reply.complaint.empty()) console.complain("", reply.complaint, Tone::bad);
            return reply.exit;
        } catch (const Shortfall& shortfall) {
            ask_for(shortfall, order, console);
        }
    }
}

Exit report_error(const Error& error, bool as_json, Console& console) {
    if (as_json) {
        Tree json;
        json.add("error", error_json(error.code(), error.what()));
        console.out(to_json(json) + '\n');
    }
    console.complain("referee: ", error.what(), Tone::bad);
    return error.code();
}

}  // namespace

Exit run_program(const Strings& words, Console& console, const Invocation& outer) {
    const auto options_end = std::ranges::find(words, "--");
    const bool as_json =
        outer.has("--json") || std::find(words.begin(), options_end, "--json") != options_end;
    try {
        Invocation invocation = catalogue().parse(words);
        invocation.inherit(outer, {"--state", "--rules", "--house", "--json"});
        return carry_through(Order(std::move(invocation)), console);
    } catch (const Error& error) {
        return report_error(error, as_json, console);
    } catch (const std::exception& error) {
        return report_error(
            Error(Exit::storage, fmt::format("could not finish ({}); nothing was changed", error.what())),
            as_json, console);
    }
}

}  // namespace referee
