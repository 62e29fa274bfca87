#include "commands/bound_line.h"

#include "commands/sentence.h"
#include "formula/template.h"
#include "rulekit/roster_edits.h"

namespace referee {
namespace {

// Gives a binder as much as is known of a word that has holes, and checks each hole's type.
class Outliner {
public:
    Outliner(Binder& binder, const Command& command, std::span<const Formula> formulas,
             const Vocabulary& vocabulary)
        : binder_(binder), command_(command), formulas_(formulas), vocabulary_(vocabulary) {}

    void give(const Parameter& parameter, const Word& word) {
        Argument& argument = binder_.argument(parameter);
        const Takes takes = parameter.takes;
        if (takes == Takes::count || takes == Takes::number || takes == Takes::distance)
            require(parameter, word, "a number", {Type::Is::number});
        if (takes == Takes::items)
            give_item(argument.edit ? argument.edit->items : argument.edit.emplace().items, parameter, word);
        for (const std::vector<Word>& member :
             takes == Takes::units ? split_group(word) : std::vector<std::vector<Word>>{})
            give_member(parameter, member);
    }

private:
    [[nodiscard]] const Formula* formula_at(std::optional<std::size_t> hole) const {
        return hole && *hole < formulas_.size() ? &formulas_[*hole] : nullptr;
    }

    void require(const Parameter& parameter, const Word& word, std::string_view what,
                 std::initializer_list<Type::Is> types) const {
        const Formula* formula = formula_at(word.whole_hole());
        if (formula != nullptr && formula->type().is != Type::Is::anything &&
            !contains(types, formula->type().is))
            bad_input("{} needs {} for its {}, and {} is not one: {}", command_.name, what, parameter.name,
                      word.as_typed(), command_.synopsis());
    }

    void give_member(const Parameter& parameter, const std::vector<Word>& member) {
        const Word& name = member.front();
        require(parameter, name, "a unit", {Type::Is::unit, Type::Is::units, Type::Is::word});
        const auto items = std::span(member).subspan(1);
        Strings known;
        for (const Word& item : items) {
            if (!item.has_holes()) known.push_back(item.as_typed());
        }
        Mention& mention = binder_.give_member(
            parameter, name.has_holes() ? std::nullopt : std::optional(name.as_typed()), known);
        for (const Word& item : items) {
            if (item.has_holes()) give_item(mention.items, parameter, item);
        }
    }

    // Of the items with holes, only FIELD={VALUE} can be checked before play.
    void give_item(Items& items, const Parameter& parameter, const Word& item) const {
        const Word::Part& head = item.parts.front();
        const std::size_t equals = head.text.find('=');
        if (head.formula || equals == std::string::npos || contains(parameter.choices, fold(head.text)))
            return;
        // Each word that the formula can give must fit the field.
        const bool whole_value = item.parts.size() == 2 && equals + 1 == head.text.size();
        if (const Formula* formula = formula_at(whole_value ? item.parts[1].formula : std::nullopt);
            formula != nullptr && formula->type().written_out) {
            for (const Symbol value : formula->type().words) {
                Edit trial;
                parameter.takes == Takes::items
                    ? add_to_edit(trial, parameter, head.text + value.str(), vocabulary_)
                    : vocabulary_.add_item(trial.items, head.text + value.str(),
                                           {command_.chart, parameter.role});
            }
        }
        Strings keys = vocabulary_.unit_kind().public_names();
        std::ranges::copy(vocabulary_.circumstances(), std::back_inserter(keys));
        const std::string key = head.text.substr(0, head.text.find_last_not_of("+-=", equals) + 1);
        if (const auto slot = vocabulary_.unit_kind().find(fold(keys[pick(key, keys, "field")])))
            items.fields.push_back({*slot, {}});
    }

    Binder& binder_;
    const Command& command_;
    std::span<const Formula> formulas_;
    const Vocabulary& vocabulary_;
};

bool names_records(const Parameter& parameter) {
    return parameter.takes == Takes::units || parameter.takes == Takes::record ||
           parameter.takes == Takes::side;
}

// Whether a hole's value could make its word go to an optional operand that has no word yet.
bool may_deal_otherwise(const ParsedCommand& parsed) {
    const std::vector<const Parameter*> dealt = deal_operands(*parsed.command, parsed.operands, false);
    return std::ranges::any_of(operands_of(*parsed.command), [&](const Parameter* operand) {
        return operand->optional && (operand->takes == Takes::count || operand->takes == Takes::choice) &&
               !contains(dealt, operand);
    });
}

}  // namespace

BoundLine::BoundLine(ParsedCommand parsed, const Pattern* pattern, std::span<const Formula> formulas,
                     const Setting& setting)
    : parsed_(std::move(parsed)),
      words_(pattern != nullptr ? pattern->words : std::vector<Word>{}),
      outline_{.command = parsed_.command, .force = parsed_.force} {
    parsed_.owner.reset();  // the game may own this line, which would be a reference cycle
    const Command& command = *parsed_.command;
    const auto the_setting = [&] { return setting; };
    unbound_ = command.is<Shorthand>();
    if (pattern == nullptr && setting.battle != nullptr) {
        outline_ = bind_command(parsed_, the_setting);
        return;
    }
    unbound_ = unbound_ || may_be_sentence(command, parsed_.operands) ||
               command.taking(Takes::command) != nullptr ||
               (pattern != nullptr && may_deal_otherwise(parsed_));
    if (unbound_) return;

    Binder binder(outline_, the_setting);
    Outliner outliner(binder, command, formulas, setting.game.vocabulary());
    const std::vector<Given> given = given_words();
    std::vector<const Parameter*> late;
    for (const auto& [parameter, word] : given) {
        if (parameter->takes == Takes::nothing) {
            if (!command.name.ends_with(parameter->name)) binder.argument(*parameter);
            continue;
        }
        word.has_holes() ? outliner.give(*parameter, word) : binder.give(*parameter, word.as_typed());
        if (word.has_holes() || (setting.battle == nullptr && names_records(*parameter)))
            late.push_back(parameter);
    }
    settled_ = outline_ = binder.take();
    for (Argument& argument : settled_.arguments) {
        if (contains(late, argument.parameter)) argument = {argument.parameter};
    }
    std::ranges::copy_if(given, std::back_inserter(late_),
                         [&](const Given& each) { return contains(late, each.parameter); });
}

// The Word at index `place` of the line. `text` is the whole word or, for --option=value, the value.
Word BoundLine::word_at(std::size_t place, const std::string& text) const {
    if (words_.empty() || !words_[place].has_holes()) return {{{text}}};
    Word word = words_[place];
    if (word.as_typed() == text) return word;
    std::string& head = word.parts.front().text;
    if (head.erase(0, head.find('=') + 1).empty()) word.parts.erase(word.parts.begin());
    return word;
}

std::vector<BoundLine::Given> BoundLine::given_words() const {
    std::vector<Given> given;
    const std::vector<const Parameter*> dealt = deal_operands(*parsed_.command, parsed_.operands, true);
    given.reserve(dealt.size());
    for (std::size_t i = 0; i < dealt.size(); ++i)
        given.push_back({dealt[i], word_at(parsed_.places[i], parsed_.operands[i])});
    for (const Option& option : parsed_.options.given) {
        if (option.values.empty()) given.push_back({option.parameter, {}});
        for (std::size_t i = 0; i < option.values.size(); ++i)
            given.push_back({option.parameter, word_at(option.places[i], option.values[i])});
    }
    return given;
}

Attempt<Action> BoundLine::action(Tabletop& tabletop, const std::vector<Formula>& formulas,
                                  Environment& env) const {
    if (is_fixed()) return outline_;
    if (unbound_) {
        ParsedCommand filled = parsed_;
        const auto fill = [&](Strings& texts, const std::vector<std::size_t>& places) {
            for (std::size_t i = 0; i < texts.size() && !words_.empty(); ++i)
                texts[i] = word_at(places[i], texts[i]).filled(formulas, env);
        };
        fill(filled.operands, filled.places);
        for (Option& option : filled.options.given) fill(option.values, option.places);
        return bind_in_full(filled, tabletop);
    }
    const auto setting = [&] { return setting_of(tabletop); };
    Binder binder(settled_, setting);
    for (const auto& [parameter, word] : late_) {
        const auto hole = word.whole_hole();
        if (!hole || !binder.give(*parameter, values_to_fill_in(formulas[*hole], env)))
            binder.give(*parameter, word.filled(formulas, env));
    }
    return binder.take();
}

}  // namespace referee
