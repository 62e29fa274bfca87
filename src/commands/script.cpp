#include "commands/script.h"

namespace referee {
namespace {

using LineVisitor = FunctionRef<void(Place start, std::string_view text, const Strings& words)>;

void each_line(std::span<const Written> texts, LineVisitor visit) {
    for (const Written& written : texts) {
        std::string_view text = written.text;
        for (Place start = written.start; !text.empty();
             start = {start.file, start.line + 1, std::min(start.column, 1)}) {
            const std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(line.size() + 1, text.size()));
            const Strings words = command_words(line);
            if (!words.empty()) visit(start, line, words);
        }
    }
}

// Only a slip in a formula has a column.
bool attempt_line(Place start, Problems& problems, FunctionRef<void()> read) {
    bool slipped = false;
    return problems.attempt({start.file, start.line}, [&] {
        try {
            read();
        } catch (const Slip& slip) {
            slipped = true;
            problems.add(slip.within(start), slip.what());
        }
    }) && !slipped;
}

bool is_keyword(const Strings& words, std::string_view keyword) {
    return fold(words.front()) == keyword;
}

int repeat_count(const Strings& words) {
    if (words.size() != 2) bad_input("repeat takes just a number, as in: repeat 3");
    return parse_count(words[1], "repeat", {0, limits::script_commands});
}

// A first pass that keeps nothing, so that a script beyond the limits is refused at once.
bool check_structure(std::span<const Written> texts, Problems& problems) {
    struct Open {
        Place place;
        std::int64_t times;
    };
    constexpr std::int64_t too_many = limits::script_commands + 1;
    std::vector<Open> open{{{}, 1}};
    std::int64_t commands = 0;
    bool sound = true;
    each_line(texts, [&](Place start, std::string_view, const Strings& words) {
        const Place place{start.file, start.line};
        sound &= problems.attempt(place, [&] {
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
    return sound && open.size() == 1;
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
    } catch (const BadAnswer&) {
        throw;
    } catch (const Error& error) {
        player.fail(line, error);
        throw;
    }
}

Script::Line filled_in(const Script::Line& line, Script::Player& player) {
    const Script::Reckoning now = player.reckoning();
    try {
        CommandLine command = player.catalogue().read(line.pattern->filled(now.formulas, now.facts));
        command.inherit(line.command, {&option::force});
        Strings words = player.catalogue().plain_words(command);
        return {line.index, line.place, std::move(command), std::move(words), line.pattern};
    } catch (const Error& error) {
        player.fail(line, error);
        throw;
    }
}

}  // namespace

Script::Script(std::string_view text, Symbol name, const Catalogue& catalogue, const CommandLine& outer) {
    Problems problems;
    read(std::array{Written{std::string(text), {name, 1, 1}}}, catalogue, outer, problems);
    problems.raise(Exit::bad_input);
}

Script::Script(std::span<const Written> texts, const Catalogue& catalogue, Problems& problems) {
    read(texts, catalogue, {}, problems);
}

void Script::read(std::span<const Written> texts, const Catalogue& catalogue, const CommandLine& outer,
                  Problems& problems) {
    if (!check_structure(texts, problems)) return;
    std::vector<Step> open{{}};
    each_line(texts, [&](Place start, std::string_view text, const Strings& words) {
        if (is_keyword(words, "repeat")) return open.push_back({.times = repeat_count(words)});
        if (is_keyword(words, "end")) {
            Step finished = std::move(open.back());
            open.pop_back();
            if (finished.times > 0 && !finished.body.empty()) open.back().body.push_back(std::move(finished));
            return;
        }
        if (attempt_line(start, problems, [&] { add_line(text, start, catalogue, outer); }))
            open.back().body.push_back({lines_.size() - 1});
        formula_places_.resize(formulas_.size(), start);
    });
    steps_ = std::move(open.front().body);
}

void Script::add_line(std::string_view text, Place start, const Catalogue& catalogue,
                      const CommandLine& outer) {
    auto pattern = Pattern::read(text, catalogue, formulas_);
    CommandLine command = catalogue.read(pattern ? pattern->sample() : command_words(text));
    if (command.words.empty()) bad_input("this line has options but no command");
    if (command.has(option::state)) bad_input("a script plays on one battle, so no line of it takes --state");
    command.inherit(outer, {&option::force});
    Strings plain = pattern ? command_words(text) : catalogue.plain_words(command);
    lines_.push_back({lines_.size(),
                      {start.file, start.line},
                      std::move(command),
                      std::move(plain),
                      pattern ? std::make_shared<const Pattern>(std::move(*pattern)) : nullptr});
}

Script::Formulas Script::check(Names& names, Problems& problems) const {
    Formulas checked;
    for (std::size_t i = 0; i < formulas_.size(); ++i)
        problems.attempt(formula_places_[i],
                         [&] { checked.emplace_back(formulas_[i], names, Formula::Wanted::value_or_units); });
    return checked;
}

Script::Formulas Script::check(Names& names) const {
    Problems problems;
    Formulas checked = check(names, problems);
    problems.raise(Exit::bad_input);
    return checked;
}

void Script::Player::fail(const Line& line, const Error& error) const {
    fail_at(line.place, error);
}

std::optional<Refusal> Script::play_steps(const std::vector<Step>& steps, Player& player) const {
    std::optional<Refusal> refusal;
    const auto goes_on = [&] { return !refusal && !player.interrupted(); };
    for (auto step = steps.begin(); step != steps.end() && goes_on(); ++step) {
        if (step->times == 0) {
            const Line& line = lines_[step->line];
            refusal = line.pattern != nullptr ? play_line(filled_in(line, player), player)
                                              : play_line(line, player);
        }
        for (int time = 0; time < step->times && goes_on(); ++time) refusal = play_steps(step->body, player);
    }
    return refusal;
}

void fail_at(Place place, const Error& error) {
    throw Error(error.code(), place.mark(error.what()));
}

}  // namespace referee
