#include "commands/pattern.h"

#include "commands/bind.h"
#include "formula/template.h"
#include "text/words.h"

namespace referee {
namespace {

std::string as_typed(const Piece& piece) {
    return piece.in_braces ? "{" + piece.text + "}" : piece.text;
}

// Finds the words whose braces are literal text: a note, a name, a place, a file, or a TOML table.
struct Verbatim {
    std::vector<std::size_t> places;  // the indexes of those words
    bool takes_tables = false;

    Verbatim(const Strings& words, const Catalogue& catalogue) {
        for (std::size_t place = 0; place < words.size(); ++place) {
            const std::string& word = words[place];
            if (contains(Strings{"name", "player", "static"}, fold(word.substr(0, word.find('=')))))
                places.push_back(place);
        }
        // Ignore errors: the command may be a house file's, and a real error is reported when it is played.
        Problems().attempt(
            {}, [&] { add_from(catalogue.parse(catalogue.read(words, CommandLine::Values::unread))); });
    }

    void add_from(const ParsedCommand& parsed) {
        const auto is_text = [](const Parameter* each) {
            return each->verbatim || each->takes == Takes::file || each->takes == Takes::scenario;
        };
        const std::vector<const Parameter*> dealt = deal_operands(*parsed.command, parsed.operands, false);
        for (std::size_t i = 0; i < dealt.size(); ++i) {
            if (is_text(dealt[i])) places.push_back(parsed.places[i]);
        }
        for (const Option& given : parsed.options.given) {
            if (is_text(given.parameter))
                places.insert(places.end(), given.places.begin(), given.places.end());
        }
        takes_tables = parsed.command->taking(Takes::table_key) != nullptr;
    }
};

// `before` is the text in front of the line that the pieces are from.
Word word_of(const Pieces& pieces, std::string_view before, std::string_view line,
             std::vector<Syntax>& formulas, FunctionRef<bool(const Piece&)> is_text) {
    Word word;
    for (const Piece& piece : pieces) {
        if (!piece.in_braces || is_text(piece)) {
            word.add(as_typed(piece));
            continue;
        }
        word.parts.push_back({as_typed(piece), formulas.size()});
        formulas.push_back(
            parse_formula(piece.text, std::string(before).append(line.substr(0, piece.start))));
    }
    return word;
}

}  // namespace

void Word::add(std::string_view text) {
    if (text.empty()) return;
    if (parts.empty() || parts.back().formula) parts.emplace_back();
    parts.back().text += text;
}

bool Word::has_holes() const {
    return std::ranges::any_of(parts, [](const Part& part) { return part.formula.has_value(); });
}

std::optional<std::size_t> Word::whole_hole() const {
    return parts.size() == 1 ? parts.front().formula : std::nullopt;
}

std::string Word::as_typed() const {
    return parts.size() == 1 ? parts.front().text : join(each(parts, &Part::text), "");
}

std::string Word::filled(const std::vector<Formula>& formulas, Environment& env) const {
    std::string text;
    for (const Part& part : parts) {
        if (!part.formula) {
            text += part.text;
            continue;
        }
        const std::vector<Value> values = values_to_fill_in(formulas[*part.formula], env);
        // Drop the + of +{bonus} if the value has its own sign.
        if (text.ends_with('+') && values.front().text().find_first_of("+-") == 0) text.pop_back();
        text += join(each(values, &Value::text), "+");
    }
    return text;
}

std::vector<std::vector<Word>> split_group(const Word& operand) {
    std::vector<std::vector<Word>> members{{Word{}}};
    for (const Word::Part& part : operand.parts) {
        if (part.formula) members.back().back().parts.push_back(part);
        for (const char& c : part.formula ? std::string_view{} : std::string_view(part.text)) {
            Word& item = members.back().back();
            if (c == ',') {
                members.back().emplace_back();
            } else if (c == '+' && !item.parts.empty() && !item.parts.back().text.ends_with('=')) {
                members.push_back({Word{}});
            } else {
                item.add({&c, 1});
            }
        }
    }
    return members;
}

Pattern Pattern::of_values(std::string_view text, std::string_view lead, std::vector<Syntax>& formulas) {
    return {each<Word>(split_pieces(text), [&](const Pieces& word) {
        return word_of(word, lead, text, formulas, [](const Piece&) { return false; });
    })};
}

std::optional<Pattern> Pattern::read(std::string_view line, const Catalogue& catalogue,
                                     std::vector<Syntax>& formulas) {
    if (!contains(line, '{')) return std::nullopt;
    std::vector<Pieces> words = split_pieces(line);
    if (!words.empty() && words.front().front().text == "referee") words.erase(words.begin());
    if (std::ranges::all_of(words, [](const Pieces& word) { return word.size() == 1; })) return std::nullopt;
    if (words.front().size() > 1)
        bad_input("a command's own word cannot be a formula; choose between lines with if");

    const Verbatim verbatim(
        each(words, [](const Pieces& word) { return join(each(word, referee::as_typed), ""); }), catalogue);
    const std::size_t before = formulas.size();
    Pattern pattern;
    for (const Pieces& word : words) {
        const bool all_text = contains(verbatim.places, pattern.words.size());
        pattern.words.push_back(word_of(word, {}, line, formulas, [&](const Piece& piece) {
            return all_text || (verbatim.takes_tables && contains(piece.text, '='));
        }));
    }
    return formulas.size() > before ? std::optional(std::move(pattern)) : std::nullopt;
}

bool Pattern::mentions(const std::vector<Formula>& formulas, std::size_t variable) const {
    return std::ranges::any_of(words, [&](const Word& word) {
        return std::ranges::any_of(word.parts, [&](const Word::Part& part) {
            return part.formula && formulas[*part.formula].mentions(variable);
        });
    });
}

Strings Pattern::filled(const std::vector<Formula>& formulas, Environment& env) const {
    return each(words, [&](const Word& word) { return word.filled(formulas, env); });
}

}  // namespace referee
