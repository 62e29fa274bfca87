#include "commands/script.h"

namespace referee {
namespace {

using LineVisitor = FunctionRef<void(Place, const Strings&)>;

void each_line(std::string_view text, Symbol name, LineVisitor visit) {
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        const Strings words = command_words(line);
        if (!words.empty()) visit({name, number}, words);
    }
}

bool is_keyword(const Strings& words, std::string_view keyword) {
    return fold(words.front()) == keyword;
}

int repeat_count(const Strings& words) {
    if (words.size() != 2) bad_input("repeat takes just a number, as in: repeat 3");
    return parse_count(words[1], "repeat", {0, limits::script_commands});
}

// A first pass that keeps nothing, so that a script beyond the limits is refused at once.
void check_structure(std::string_view text, Symbol name) {
    struct Open {
        Place place;
        std::int64_t times;
    };
    constexpr std::int64_t too_many = limits::script_commands + 1;
    std::vector<Open> open{{{}, 1}};
    std::int64_t commands = 0;
    Problems problems;
    each_line(text, name, [&](Place place, const Strings& words) {
        problems.attempt(place, [&] {
            if (is_keyword(words, "repeat")) {
                open.push_back({place, open.back().times});
                if (std::ssize(open) > limits::nesting + 1)
                    throw LimitError(
                        fmt::format("repeats are nested beyond the limit of {} deep", limits::nesting));
                open.back().times = std::min(open.back().times * repeat_count(words), too_many);
            } else if (is_keyword(words, "end")) {
                if (open.size() == 1) bad_input("this end has no repeat; to end the turn, write end-turn");
                open.pop_back();
                if (words.size() > 1) bad_input("end stands alone; to end the turn, write end-turn");
            } else {
                commands += std::max<std::int64_t>(open.back().times, 1);
                if (commands < too_many) return;
                throw LimitError(
                    fmt::format("the script is beyond the limit of {} commands", limits::script_commands));
            }
        });
    });
    if (open.size() > 1) problems.add(open.back().place, "this repeat has no end");
    problems.raise(Exit::bad_input);
}

std::optional<Refusal> play_line(const Script::Line& line, Script::Player& player) {
    try {
        const Attempt<Tree> result = player.play(line);
        if (const Refusal* refusal = result.refusal()) {
            if (player.skips(line, *refusal)) return std::nullopt;
            return Refusal{line.place.mark(refusal->rule), refusal->forceable};
        }
        // There is nobody to ask for more dice.
        if (!result) throw as_error(result.halt());
        check_expectations(line.command.expectations, *result);
        return std::nullopt;
    } catch (const Error& error) {
        fail_at(line.place, error);
    }
}

}  // namespace

Script::Script(std::string_view text, Symbol name, const Catalogue& catalogue, const CommandLine& outer) {
    check_structure(text, name);
    std::vector<Step> open{{}};
    Problems problems;
    each_line(text, name, [&](Place place, const Strings& words) {
        if (is_keyword(words, "repeat")) return open.push_back({.times = repeat_count(words)});
        if (is_keyword(words, "end")) {
            Step finished = std::move(open.back());
            open.pop_back();
            if (finished.times > 0 && !finished.body.empty()) open.back().body.push_back(std::move(finished));
            return;
        }
        problems.attempt(place, [&] {
            CommandLine command = catalogue.read(words);
            if (command.words.empty()) bad_input("this line has options but no command");
            if (command.has(option::state))
                bad_input("a script plays on one battle, so no line of it takes --state");
            command.inherit(outer, {&option::force});
            Strings plain = catalogue.plain_words(command);
            open.back().body.push_back({lines_.size()});
            lines_.push_back({lines_.size(), place, std::move(command), std::move(plain)});
        });
    });
    problems.raise(Exit::bad_input);
    steps_ = std::move(open.front().body);
}

std::optional<Refusal> Script::play_steps(const std::vector<Step>& steps, Player& player) const {
    std::optional<Refusal> refusal;
    const auto goes_on = [&] { return !refusal && !player.interrupted(); };
    for (auto step = steps.begin(); step != steps.end() && goes_on(); ++step) {
        if (step->times == 0) refusal = play_line(lines_[step->line], player);
        for (int time = 0; time < step->times && goes_on(); ++time) refusal = play_steps(step->body, player);
    }
    return refusal;
}

void fail_at(Place place, const Error& error) {
    throw Error(error.code(), place.mark(error.what()));
}

}  // namespace referee
