#include "commands/script.h"

#include "text/words.h"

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

}  // namespace

Strings command_words(std::string_view line) {
    Strings words = split_words(line);
    if (!words.empty() && words.front() == "referee") words.erase(words.begin());
    return words;
}

Script::Script(std::string_view text, Symbol name, const Catalogue& catalogue) {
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
            Invocation invocation = catalogue.parse(words);
            if (invocation.words.empty()) bad_input("this line has options but no command");
            open.back().body.push_back({lines_.size()});
            lines_.push_back({place, std::move(invocation)});
        });
    });
    problems.raise(Exit::bad_input);
    steps_ = std::move(open.front().body);
}

void Script::play(FunctionRef<bool(std::size_t)> play) const {
    play_steps(steps_, play);
}

bool Script::play_steps(const std::vector<Step>& steps, FunctionRef<bool(std::size_t)> play) {
    for (const Step& step : steps) {
        if (step.times == 0 && !play(step.line)) return false;
        for (int time = 0; time < step.times; ++time) {
            if (!play_steps(step.body, play)) return false;
        }
    }
    return true;
}

void fail_at(Place place, const Error& error) {
    throw Error(error.code(), place.mark(error.what()));
}

}  // namespace referee
