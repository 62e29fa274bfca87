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

// Runs `read`, and records any error as a problem. Only a FormulaError gets a column.
bool attempt_line(Place start, Problems& problems, FunctionRef<void()> read) {
    bool faulty = false;
    return problems.attempt({start.file, start.line}, [&] {
        try {
            read();
        } catch (const FormulaError& error) {
            faulty = true;
            problems.add(error.within(start), error.what());
        }
    }) && !faulty;
}

bool opens_a_block(std::string_view keyword) {
    return keyword == "repeat" || keyword == "if" || keyword == "for";
}

// The 3 of "repeat 3". Nothing for a repeat with until or a formula.
std::optional<int> repeat_count(const Strings& words) {
    if (words.size() > 1 && (fold(words[1]) == "until" || words[1].starts_with('{'))) return std::nullopt;
    if (words.size() != 2) bad_input("repeat takes just a number, or until and a test, as in: repeat 3");
    return parse_count(words[1], "repeat", {0, limits::script_commands});
}

// A first pass that keeps nothing, so that a script beyond the limits is refused at once.
bool check_structure(std::span<const Written> texts, Problems& problems) {
    struct Open {
        Place place;
        std::int64_t times;
        std::string keyword;
    };
    constexpr std::int64_t too_many = limits::script_commands + 1;
    std::vector<Open> open{{{}, 1, {}}};
    std::int64_t commands = 0;
    bool sound = true;
    each_line(texts, [&](Place start, std::string_view, const Strings& words) {
        const Place place{start.file, start.line};
        const std::string keyword = fold(words.front());
        sound &= problems.attempt(place, [&] {
            if (opens_a_block(keyword)) {
                open.push_back({place, open.back().times, keyword});
                if (std::ssize(open) > limits::nesting + 1)
                    throw LimitError(fmt::format(
                        "repeats, ifs and fors are nested beyond the limit of {} deep", limits::nesting));
                if (keyword == "repeat")
                    open.back().times =
                        std::min(open.back().times * repeat_count(words).value_or(1), too_many);
            } else if (keyword == "else") {
                if (open.back().keyword != "if") bad_input("this else has no if");
                if (words.size() > 1 && fold(words[1]) != "if")
                    bad_input("else stands alone, or has if and a test after it");
                if (words.size() == 1) open.back().keyword = "else";
            } else if (keyword == "end") {
                if (open.size() == 1)
                    bad_input("this end has no repeat, if or for; to end the turn, write end-turn");
                open.pop_back();
                if (words.size() > 1) bad_input("end stands alone; to end the turn, write end-turn");
            } else if (commands += std::max<std::int64_t>(open.back().times, 1); commands >= too_many) {
                throw LimitError(
                    fmt::format("the script is beyond the limit of {} commands", limits::script_commands));
            }
        });
    });
    if (open.size() > 1)
        problems.add(
            open.back().place,
            fmt::format("this {} has no end", open.back().keyword == "else" ? "if" : open.back().keyword));
    return sound && open.size() == 1;
}

// Scans a control line, such as `if` or `let`, a word at a time.
class StatementScanner {
public:
    explicit StatementScanner(std::string_view line) : line_(line) {
        char quote = 0;
        for (std::size_t at = 0; at < line_.size(); ++at) {
            const char c = line_[at];
            if (quote == 0 && c == '#' && at > 0 && trim(line_.substr(at - 1, 1)).empty())
                line_ = line_.substr(0, at);
            if (c == '\'' || c == '"') quote = quote == 0 ? c : (quote == c ? '\0' : quote);
        }
    }

    std::string word() {
        const std::size_t start = std::min(line_.find_first_not_of(" \t", at_), line_.size());
        at_ = std::min(line_.find_first_of(" \t", start), line_.size());
        return std::string(line_.substr(start, at_ - start));
    }
    [[nodiscard]] std::string_view lead() const { return line_.substr(0, at_); }
    [[nodiscard]] std::string_view rest() const { return line_.substr(at_); }

private:
    std::string_view line_;
    std::size_t at_ = 0;
};

bool has_key(const Syntax& formula, FunctionRef<bool(const std::vector<Symbol>&)> test) {
    bool found = false;
    formula.root.walk([&](const Expression& part) {
        found =
            found || (part.key.path.size() > 1 && part.key.path[0].view() == "last" && test(part.key.path));
    });
    return found;
}

}  // namespace

class Script::Reader {
public:
    Reader(Script& script, const Catalogue& catalogue, const CommandLine& outer)
        : script_(script), catalogue_(catalogue), outer_(outer) {}

    void take(Place start, std::string_view text, const Strings& words, Problems& problems) {
        const std::string keyword = fold(words.front());
        if (keyword == "end") return close();
        Statement statement{.place = {start.file, start.line}, .formula = script_.formulas_.size()};
        const bool sound = attempt_line(start, problems, [&] { read(statement, keyword, text, words); });
        if (!sound) script_.formulas_.resize(statement.formula);
        script_.formula_places_.resize(script_.formulas_.size(), start);
        statement.formulas = script_.formulas_.size() - statement.formula;
        note_use_of_last(statement);
        if (keyword == "else") {
            open_.back().in_else = true;
            if (words.size() > 1) open_.push_back({std::move(statement), false, true});
            if (std::ranges::count(open_, true, &Open::chained) > limits::else_ifs)
                throw LimitError(
                    start.mark(fmt::format("that is beyond the limit of {} else ifs", limits::else_ifs)));
        } else if (opens_a_block(keyword)) {
            open_.push_back({std::move(statement)});
        } else if (sound) {
            statements().push_back(std::move(statement));
        }
    }
    std::vector<Statement> finish() { return std::move(open_.front().statement.body); }

private:
    struct Open {
        Statement statement;
        bool in_else = false;
        bool chained = false;  // an `else if`, which shares the end of its `if`
    };

    std::vector<Statement>& statements() {
        return open_.back().in_else ? open_.back().statement.otherwise : open_.back().statement.body;
    }

    void close() {
        for (bool more = true; more;) {
            Open done = std::move(open_.back());
            open_.pop_back();
            more = done.chained;
            // An empty repeat would loop without counting towards any limit, so run it zero times.
            if (done.statement.kind == Statement::Kind::repeat && done.statement.formulas == 0 &&
                std::ranges::all_of(done.statement.body, is_idle))
                done.statement.times = 0;
            statements().push_back(std::move(done.statement));
        }
    }
    static bool is_idle(const Statement& statement) {
        return statement.kind == Statement::Kind::repeat && statement.formulas == 0 && statement.times == 0;
    }

    void note_use_of_last(const Statement& statement) {
        for (const Syntax& formula : std::span(script_.formulas_).subspan(statement.formula)) {
            script_.uses_last_ = script_.uses_last_ || has_key(formula, [](const auto&) { return true; });
            if (!statements().empty() &&
                has_key(formula, [](const auto& path) { return path[1].view() == "skipped"; }))
                statements().back().forgiven = true;
        }
    }

    void read(Statement& statement, const std::string& keyword, std::string_view text, const Strings& words) {
        StatementScanner scanner(text);
        while (fold(scanner.word()) != keyword && !scanner.rest().empty()) {
        }
        if (keyword == "if" || keyword == "else") {
            statement.kind = Statement::Kind::branch;
            if (keyword == "else") scanner.word();
            if (keyword == "if" || words.size() > 1)
                script_.formulas_.push_back(parse_formula(scanner.rest(), scanner.lead()));
        } else if (keyword == "repeat") {
            read_repeat(statement, scanner, words);
        } else if (keyword == "for") {
            read_for(statement, scanner);
        } else if (keyword == "let") {
            Definition definition = parse_definition(scanner.rest(), scanner.lead());
            script_.formulas_.push_back(std::move(definition.formula));
            name_variable(statement, Statement::Kind::let, definition.name);
        } else if (keyword == "stop") {
            if (words.size() > 1) bad_input("stop stands alone; put it inside an if");
            statement.kind = Statement::Kind::stop;
        } else {
            statement.line = read_command(text, statement.place);
        }
    }

    void name_variable(Statement& statement, Statement::Kind kind, Symbol name) {
        statement.kind = kind;
        statement.name = name;
        statement.variable = script_.variables_++;
    }

    void read_repeat(Statement& statement, StatementScanner& scanner, const Strings& words) {
        statement.kind = Statement::Kind::repeat;
        if (const auto count = repeat_count(words)) {
            statement.times = *count;
        } else if (fold(words[1]) == "until") {
            statement.kind = Statement::Kind::until;
            scanner.word();
            script_.formulas_.push_back(parse_formula(scanner.rest(), scanner.lead()));
        } else {
            const Pattern count = Pattern::of_values(scanner.rest(), scanner.lead(), script_.formulas_);
            if (count.words.size() != 1 || !count.words.front().whole_hole())
                bad_input("repeat takes one formula in braces, as in: repeat {{n}}");
        }
    }

    void read_for(Statement& statement, StatementScanner& scanner) {
        const std::string name = scanner.word();
        if (fold(scanner.word()) != "in" || trim(scanner.rest()).empty())
            bad_input("write for like this: for u in zulu, or: for range in 24 18 12");
        check_formula_name(name);
        statement.items = std::make_shared<const Pattern>(
            Pattern::of_values(scanner.rest(), scanner.lead(), script_.formulas_));
        name_variable(statement, Statement::Kind::each, Symbol(name));
    }

    [[nodiscard]] bool has_holes_in_options(const Pattern& pattern) const {
        const CommandLine line = catalogue_.read(pattern.as_typed(), CommandLine::Values::unread);
        return std::ranges::any_of(line.options.given, [&](const Option& given) {
            return std::ranges::any_of(given.places,
                                       [&](std::size_t place) { return pattern.words[place].has_holes(); });
        });
    }

    std::size_t read_command(std::string_view text, Place place) {
        auto pattern = Pattern::read(text, catalogue_, script_.formulas_);
        const bool options_vary = pattern && has_holes_in_options(*pattern);
        CommandLine command =
            catalogue_.read(pattern ? pattern->as_typed() : command_words(text),
                            options_vary ? CommandLine::Values::unread : CommandLine::Values::read);
        if (command.words.empty()) bad_input("this line has options but no command");
        if (command.has(option::state))
            bad_input("a script plays on one battle, so no line of it takes --state");
        command.inherit(outer_, {&option::force});
        Strings plain = pattern ? command_words(text) : catalogue_.plain_words(command);
        std::vector<Line>& lines = script_.lines_;
        lines.push_back({lines.size(), place, std::move(command), std::move(plain),
                         pattern ? std::make_shared<const Pattern>(std::move(*pattern)) : nullptr,
                         options_vary});
        return lines.size() - 1;
    }

    Script& script_;
    const Catalogue& catalogue_;
    const CommandLine& outer_;
    std::vector<Open> open_{1};
};

Script::Script(std::span<const Written> texts, const Catalogue& catalogue, const CommandLine& outer,
               Problems& problems) {
    if (!check_structure(texts, problems)) return;
    Reader reader(*this, catalogue, outer);
    each_line(texts, [&](Place start, std::string_view text, const Strings& words) {
        reader.take(start, text, words, problems);
    });
    statements_ = reader.finish();
}

Script Script::of_file(std::string text, Symbol name, const Catalogue& catalogue, const CommandLine& outer) {
    Problems problems;
    Script script(std::array{Written{std::move(text), {name, 1, 1}}}, catalogue, outer, problems);
    problems.raise(Exit::bad_input);
    return script;
}

}  // namespace referee
