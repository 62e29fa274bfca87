#include "commands/bind.h"

#include "commands/sentence.h"
#include "formula/dice_formula.h"
#include "scenario/secrecy.h"
#include "text/unicode.h"

namespace referee {
namespace {

// Whether a word can be meant for an optional parameter, when another could take it instead.
bool suits(const Parameter& parameter, const std::string& word) {
    if (parameter.takes == Takes::count) return looks_integer(word);
    return parameter.takes != Takes::choice || parameter.choices.empty() ||
           !matches(word, parameter.choices).empty();
}

// Two units that have nothing to tell them apart, such as a quality each, are more likely two words for one.
bool could_be_one(const Items& one, const Items& other) {
    return (one.own == 0 || other.own == 0) &&
           std::ranges::none_of(one.fields,
                                [&](const Assignment& field) { return other.find(field.slot) != nullptr; }) &&
           std::ranges::none_of(one.said, [&](const Said& said) {
               return find_by(other.said, said.word, &Said::word) != nullptr;
           });
}

class Binder {
public:
    Binder(const ParsedCommand& parsed, FunctionRef<Tabletop&()> tabletop)
        : action_{
              .command = parsed.command, .owner = parsed.owner, .quick = parsed.quick, .force = parsed.force},
          tabletop_(tabletop) {
        for (const auto& [option, values] : parsed.options.given) {
            if (option->viewer && is_own(*option))
                view_.emplace(seen_by(game(), roster(), side_named(roster(), values.front())));
        }
    }

    [[nodiscard]] bool is_own(const Parameter& option) const {
        return find_by(action_.command->parameters, &option, [](const Parameter& each) { return &each; }) !=
               nullptr;
    }

    // Returns the word spelled in full.
    std::string give(const Parameter& parameter, const std::string& word, bool alone) {
        Argument* argument = find_by(action_.arguments, &parameter, &Argument::parameter);
        if (argument == nullptr) argument = &action_.arguments.emplace_back(Argument{&parameter});
        switch (parameter.takes) {
            case Takes::units:
                return give_units(*argument, word, alone);
            case Takes::range:
            case Takes::distance:
                argument->range = range(word, parameter.takes == Takes::range);
                return argument->range.band.empty() ? Value(argument->range.inches.value).text()
                                                    : argument->range.band.str();
            case Takes::count:
            case Takes::entry:
                argument->value = number(parameter, word);
                return argument->value.text();
            case Takes::number:
                argument->value = to_amount(Value::of(word), parameter.name, any_amount);
                return argument->value.text();
            case Takes::choice:
            case Takes::record:
                argument->value = choice(parameter, word);
                return argument->value.text();
            case Takes::side:
                argument->value = action_.quick ? SideId(word) : side_named(tabletop_().battle(), word);
                return argument->value.text();
            default:
                argument->words.push_back(word);
                return word;
        }
    }

    Action take(Strings words) {
        action_.words = std::move(words);
        return std::move(action_);
    }

private:
    [[nodiscard]] const Game& game() const { return *tabletop_().game(); }
    // Where names are looked up. If that is a side's view, not even an error gives a secret away.
    [[nodiscard]] const Battle& roster() const { return view_ ? *view_ : tabletop_().battle(); }

    static int number(const Parameter& parameter, std::string_view word) {
        if (parameter.takes == Takes::entry && word.starts_with('#')) word.remove_prefix(1);
        const bool has_noun = !parameter.is_option() && !parameter.about.empty();
        return parse_count(word, has_noun ? parameter.about : parameter.name, parameter.bounds);
    }

    [[nodiscard]] Range range(const std::string& word, bool bands_allowed) const {
        if (!bands_allowed || word.find_first_of("0123456789.,-+") == 0 || read_distance(word))
            return {parse_distance(word)};
        const Strings bands = each(game().vocabulary().bands(), &Symbol::str);
        if (matches(word, bands).empty()) {
            bad_input("'{}' is not a distance or a range band; write inches, like 6 or 6.5, or {}", word,
                      in_words(bands, "or"));
        }
        return {{}, Symbol(bands[pick(word, bands, "range band")])};
    }

    [[nodiscard]] Symbol choice(const Parameter& parameter, const std::string& word) const {
        Strings names =
            parameter.table_choices != nullptr ? parameter.table_choices(game().rules()) : parameter.choices;
        if (!parameter.kinds.empty())
            std::ranges::move(record_ids(parameter, roster()), std::back_inserter(names));
        if (names.empty()) bad_input("unknown {0} '{1}'; this battle has no {0}s", parameter.name, word);
        return Symbol(names[pick(word, names, parameter.name)]);
    }

    std::string give_units(Argument& argument, const std::string& word, bool alone) {
        const Parameter& parameter = *argument.parameter;
        const Usage usage{action_.command->chart, parameter.role};
        const auto members = !action_.quick && is_display_name(roster(), word) ? std::vector<Strings>{{word}}
                                                                               : split_group(word);
        Strings spelled;
        for (const Strings& member : members) {
            Mention mention;
            if (!action_.quick) mention.units = select_units(roster(), member.front());
            if (member.size() > 1 && usage.ruling.empty()) {
                bad_input("name just the unit here, not '{}'{}", word,
                          action_.command->taking(Takes::items) != nullptr
                              ? "; give any items after it, with spaces"
                              : "");
            }
            for (const std::string& item : std::span(member).subspan(action_.quick ? 0 : 1)) {
                if (!action_.quick && looks_integer(item) && is_digit(trim(item).front())) {
                    bad_input("in a battle, {0} alone is unclear; write +{0} for a modifier, or figures={0}",
                              item);
                }
                game().vocabulary().add_item(mention.items, item, usage);
            }
            for (const Said& said : mention.items.said) {
                if (game().vocabulary().counts_in(said.word, usage.ruling)) continue;
                action_.warnings.push_back(
                    fmt::format("{} changes nothing in {}", said.word, action_.command->name));
            }
            if (action_.quick && &member == members.data() && !argument.mentions.empty() &&
                could_be_one(argument.mentions.back().items, mention.items)) {
                action_.warnings.push_back(fmt::format(
                    "{0} and {1} were taken as two units; for one, write {0},{1}",
                    join(argument.mentions.back().items.spelled, ","), join(mention.items.spelled, ",")));
            }
            if (action_.quick) {
                const std::string number =
                    alone && members.size() == 1 ? "" : std::to_string(argument.mentions.size() + 1);
                std::string part(parameter.name.substr(parameter.is_option() ? 2 : 0));
                if (part.ends_with('s')) part.pop_back();
                describe(mention, UnitId(part + number));
            } else {
                resolve_references(roster(), mention.items, Match::prefix);
            }
            Strings in_full = mention.items.spelled;
            if (!action_.quick) in_full.insert(in_full.begin(), mention.units.spelled);
            spelled.push_back(join(in_full, ","));
            argument.mentions.push_back(std::move(mention));
        }
        return join(spelled, "+");
    }

    void describe(Mention& mention, UnitId id) {
        check_unit_limit(roster().units().size() + 1);
        tabletop_().battle().add(game().new_unit(id, mention.items.fields));
        mention.units.ids = {id};
    }

    Action action_;
    FunctionRef<Tabletop&()> tabletop_;
    std::optional<Battle> view_;
};

}  // namespace

std::vector<Strings> split_group(std::string_view operand) {
    std::vector<Strings> members{{""}};
    for (const char c : operand) {
        std::string& item = members.back().back();
        if (c == ',') {
            members.back().emplace_back();
        } else if (c == '+' && !item.empty() && !item.ends_with('=')) {
            members.push_back({""});
        } else {
            item += c;
        }
    }
    return members;
}

std::vector<const Parameter*> operands_of(const Command& command) {
    std::vector<const Parameter*> wanted;
    for (const Parameter& parameter : command.parameters) {
        if (!parameter.is_option()) wanted.push_back(&parameter);
    }
    return wanted;
}

Strings record_ids(const Parameter& parameter, const Battle& battle) {
    Strings ids;
    for (const Kind* kind : parameter.kinds) {
        for (const Record& record : battle.all(*kind)) ids.push_back(record.id().str());
    }
    return ids;
}

std::vector<const Parameter*> deal_operands(const Command& command, const Strings& operands, bool complete) {
    const std::vector<const Parameter*> wanted = operands_of(command);
    std::vector<const Parameter*> dealt;
    for (auto place = wanted.begin(); place != wanted.end(); ++place) {
        const Parameter& parameter = **place;
        const bool last = place + 1 == wanted.end();
        std::size_t count = std::min<std::size_t>(1, operands.size() - dealt.size());
        if (count > 0 && parameter.optional && !last && !suits(parameter, operands[dealt.size()])) count = 0;
        if (count > 0 && parameter.many) {
            count = operands.size() - dealt.size();
            if (!last && count > 1 && (!place[1]->optional || suits(*place[1], operands.back()))) --count;
        }
        if (count == 0 && !parameter.optional && complete) {
            bad_input("{} needs its {}: {}\nFor example: referee {}", command.name, parameter.name,
                      command.synopsis(), command.example);
        }
        dealt.insert(dealt.end(), count, &parameter);
    }
    if (dealt.size() < operands.size() && complete) {
        bad_input(
            "'{}' is one operand too many: {}\nJoin a unit's words with commas and no spaces{}. For example: "
            "referee {}",
            operands[dealt.size()], command.synopsis(),
            std::ranges::count(wanted, Takes::units, &Parameter::takes) == 2
                ? ", or put 'at' between the two units"
                : "",
            command.example);
    }
    return dealt;
}

Action bind_command(const ParsedCommand& parsed, FunctionRef<Tabletop&()> tabletop) {
    const Command& command = *parsed.command;
    const auto sentence = may_be_sentence(command, parsed.operands)
                              ? read_sentence(command, parsed.operands, tabletop().game()->vocabulary(),
                                              parsed.quick ? nullptr : &tabletop().battle())
                              : std::nullopt;
    const Strings& operands = sentence ? sentence->operands : parsed.operands;
    const auto dealt = deal_operands(command, operands, true);
    Binder binder(parsed, tabletop);
    if (command.taking(Takes::dice) != nullptr)
        static_cast<void>(DiceFormula(join(operands, " "), DiceFormula::BareTest::counts));
    // A command that this one carries gets the options, and then its operands, whatever they look like.
    if (const Parameter* carried = command.taking(Takes::command)) {
        Options passed_on = parsed.options;
        std::erase_if(passed_on.given, [&](const Option& given) { return binder.is_own(*given.parameter); });
        for (const std::string& word : passed_on.spelled()) binder.give(*carried, word, false);
        binder.give(*carried, "--", false);
    }
    Strings spelled;
    for (std::size_t i = 0; i < operands.size(); ++i) {
        const bool alone =
            (i == 0 || dealt[i - 1] != dealt[i]) && (i + 1 == dealt.size() || dealt[i + 1] != dealt[i]);
        spelled.push_back(binder.give(*dealt[i], operands[i], alone));
    }
    // Text that looks like an option must follow "--" if the words are to be read again.
    const bool dashed = std::ranges::any_of(spelled, [](const std::string& typed) {
        const std::string word = plain_dashes(typed);
        return word.size() > 1 && word[0] == '-' && !is_digit(word[1]);
    });
    Strings words = split(command.name, ' ');
    if (!dashed) words.insert(words.end(), spelled.begin(), spelled.end());
    for (const auto& [option, values] : parsed.options.given) {
        if (!binder.is_own(*option)) {
            if (command.taking(Takes::command) != nullptr)
                std::ranges::move(Options{{{option, values}}}.spelled(), std::back_inserter(words));
            continue;
        }
        if (!contains(words, option->name)) words.emplace_back(option->name);
        if (option->takes == Takes::nothing) binder.give(*option, {}, true);
        for (const std::string& value : values)
            words.push_back(binder.give(*option, value, values.size() == 1));
    }
    if (dashed) {
        words.emplace_back("--");
        words.insert(words.end(), spelled.begin(), spelled.end());
    }
    Action action = binder.take(std::move(words));
    if (sentence) {
        action.from_sentence = true;
        action.warnings.insert(action.warnings.end(), sentence->warnings.begin(), sentence->warnings.end());
    }
    return action;
}

Action bind_command(const ParsedCommand& parsed, Tabletop& tabletop) {
    return bind_command(parsed, [&]() -> Tabletop& { return tabletop; });
}

Attempt<ParsedCommand> parse_in_full(const Catalogue& catalogue, const CommandLine& line,
                                     Tabletop& tabletop) {
    ParsedCommand parsed = catalogue.parse(line);
    const auto* shorthand = std::get_if<Shorthand>(&parsed.command->run);
    if (shorthand == nullptr) return parsed;
    Attempt<Strings> words = (*shorthand)(tabletop, bind_command(parsed, tabletop));
    if (!words) return words.halt();
    std::ranges::move(parsed.options.spelled(), std::back_inserter(*words));
    CommandLine meant = catalogue.read(std::move(*words));
    meant.inherit(line, {&option::force});
    return catalogue.parse(meant);
}

}  // namespace referee
