#include "commands/pattern.h"

#include "commands/bind.h"
#include "formula/template.h"
#include "text/words.h"

namespace referee {
namespace {

// A number, which nearly any operand or option can take, and one that nobody types.
constexpr std::string_view stand_in_start = "90817";
constexpr std::size_t stand_in_digits = 7;

std::string stand_in(std::size_t formula) {
    return fmt::format("{}{:0{}}", stand_in_start, formula, stand_in_digits);
}

// The words of a sample in which braces are text: a note, a name, a place, a file, or a TOML table.
Strings verbatim_words(const Strings& sample, const Catalogue& catalogue, bool& takes_tables) {
    Strings found;
    for (const std::string& word : sample) {
        if (contains(Strings{"name", "player", "static"}, fold(word.substr(0, word.find('=')))) &&
            contains(word, '='))
            found.push_back(word);
    }
    try {
        const ParsedCommand parsed = catalogue.parse(catalogue.read(sample));
        const auto is_text = [](const Parameter* each) {
            return each->verbatim || each->takes == Takes::file || each->takes == Takes::scenario;
        };
        const std::vector<const Parameter*> dealt = deal_operands(*parsed.command, parsed.operands, false);
        for (std::size_t i = 0; i < dealt.size(); ++i) {
            if (is_text(dealt[i])) found.push_back(parsed.operands[i]);
        }
        for (const auto& [option, values] : parsed.options.given) {
            if (is_text(option)) found.insert(found.end(), values.begin(), values.end());
        }
        takes_tables = parsed.command->taking(Takes::table_key) != nullptr;
    } catch (const Error&) {
        return found;  // it may be a house file's command, and any fault is met when the line is played
    }
    return found;
}

}  // namespace

Pattern Pattern::of_values(std::string_view text, std::string_view lead, std::vector<Syntax>& formulas) {
    Pattern pattern;
    for (const Pieces& word : split_pieces(text)) {
        std::vector<Part>& parts = pattern.words_.emplace_back();
        for (const Piece& piece : word) {
            parts.push_back(piece.in_braces ? Part{{}, formulas.size()} : Part{piece.text});
            if (piece.in_braces)
                formulas.push_back(
                    parse_formula(piece.text, std::string(lead).append(text.substr(0, piece.start))));
        }
    }
    return pattern;
}

bool Pattern::mentions(const std::vector<Formula>& formulas, std::size_t variable) const {
    return std::ranges::any_of(words_, [&](const std::vector<Part>& word) {
        return std::ranges::any_of(word, [&](const Part& part) {
            return part.formula && formulas[*part.formula].mentions(variable);
        });
    });
}

std::optional<Pattern> Pattern::read(std::string_view line, const Catalogue& catalogue,
                                     std::vector<Syntax>& formulas) {
    if (!contains(line, '{')) return std::nullopt;
    std::vector<Pieces> words = split_pieces(line);
    if (!words.empty() && words.front().front().text == "referee") words.erase(words.begin());
    std::size_t count = 0;
    const Strings sample = each(words, [&](const Pieces& word) {
        return join(
            each(word, [&](const Piece& piece) { return piece.in_braces ? stand_in(count++) : piece.text; }),
            "");
    });
    if (count == 0) return std::nullopt;
    if (words.front().size() > 1)
        bad_input("a command's own word cannot be a formula; choose between lines with if");
    bool takes_tables = false;
    const Strings verbatim = verbatim_words(sample, catalogue, takes_tables);
    const std::size_t before = formulas.size();
    Pattern pattern;
    count = 0;
    for (const Pieces& word : words) {
        std::vector<Part>& parts = pattern.words_.emplace_back();
        for (const Piece& piece : word) {
            const std::string mark = piece.in_braces ? stand_in(count++) : "";
            const auto has_it = [&](const std::string& text) { return text.find(mark) != std::string::npos; };
            if (!piece.in_braces) {
                parts.push_back({piece.text});
            } else if (std::ranges::any_of(verbatim, has_it) || (takes_tables && contains(piece.text, '='))) {
                parts.push_back({"{" + piece.text + "}"});
            } else {
                parts.push_back({{}, formulas.size()});
                formulas.push_back(parse_formula(piece.text, line.substr(0, piece.start)));
            }
        }
    }
    return formulas.size() > before ? std::optional(std::move(pattern)) : std::nullopt;
}

Strings Pattern::sample() const {
    return each(words_, [](const std::vector<Part>& word) {
        return join(
            each(word, [](const Part& part) { return part.formula ? stand_in(*part.formula) : part.text; }),
            "");
    });
}

bool Pattern::varies(std::string_view text) {
    const std::size_t at = text.find(stand_in_start);
    return at != std::string_view::npos && text.size() - at >= stand_in_start.size() + stand_in_digits;
}

std::optional<std::size_t> Pattern::formula_in(std::string_view text) {
    const bool whole =
        text.starts_with(stand_in_start) && text.size() == stand_in_start.size() + stand_in_digits;
    const auto number = whole ? read_integer(text.substr(stand_in_start.size())) : std::nullopt;
    return number ? std::optional(static_cast<std::size_t>(*number)) : std::nullopt;
}

std::string Pattern::with_braces(std::string text) {
    for (auto at = text.find(stand_in_start); at != std::string::npos; at = text.find(stand_in_start, at))
        text.replace(at, stand_in_start.size() + stand_in_digits, "{...}");
    return text;
}

Strings Pattern::filled(const std::vector<Formula>& formulas, Environment& env) const {
    return each(words_, [&](const std::vector<Part>& word) {
        std::string text;
        for (const Part& part : word) {
            text += part.text;
            if (!part.formula) continue;
            const Formula& formula = formulas[*part.formula];
            const std::vector<Value> values = values_to_fill_in(formula, env);
            // +{bonus} is a modifier whichever its sign.
            if (text.ends_with('+') && values.front().text().find_first_of("+-") == 0) text.pop_back();
            text += join(each(values, &Value::text), "+");
        }
        return text;
    });
}

}  // namespace referee
