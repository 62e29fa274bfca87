#include "scenario/own_rules.h"

#include "scenario/victory.h"

namespace referee {
namespace {

// As a sentence, with its capital and full stop.
std::string sentence_of(std::string_view text) {
    std::string sentence = capitalised(trim(text));
    if (!sentence.empty() && !contains(std::string_view(".!?"), sentence.back())) sentence += '.';
    return sentence;
}

void add_rule(Node& section, std::string_view name, Symbol label, Strings sentences) {
    std::erase(sentences, "");
    if (sentences.empty()) return;
    section.children.push_back({.name = std::string(name),
                                .key = key_below(section.key, name),
                                .source = Source::user,
                                .label = label,
                                .about = Symbol(join(each(sentences, sentence_of), " ")),
                                .note = true});
}

// Each paragraph is a rule.
void add_paragraphs(Node& section, Symbol label, std::string_view text) {
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find("\n\n"));
        add_rule(section, std::to_string(section.children.size() + 1), label,
                 {join(split_any(paragraph, " \n"), " ")});
        text.remove_prefix(std::min(paragraph.size() + 2, text.size()));
    }
}

Strings event_in_words(const Record& event) {
    Strings said{event[event_kind.about].str()};
    if (!event[event_kind.dice].empty())
        said.push_back(fmt::format("throw {}{}{}", event[event_kind.dice],
                                   event[event_kind.happens].empty() ? "" : "; it happens on ",
                                   event[event_kind.happens]));
    for (const Value& band : event[event_kind.bands].items()) {
        const std::string text = band.text();
        const std::size_t space = std::min(text.find(' '), text.size());
        said.push_back(fmt::format("{}:{}", text.substr(0, space), text.substr(space)));
    }
    if (const auto more = event[event_kind.then].items(); !more.empty())
        said.push_back("then throw " + in_words(each(more, &Value::text), "and"));
    return said;
}

Strings timer_in_words(const Record& timer) {
    const Strings units = each(timer[timer_kind.units].items(), &Value::text);
    return {timer[timer_kind.about].str(),
            fmt::format("it is due {} turns after {}{}{}", timer[timer_kind.after],
                        timer[timer_kind.starts] == at_gunfire ? "the first gunfire" : "the start",
                        units.empty() ? "" : ", and brings on ", in_words(units, "and")),
            timer[timer_kind.due] > 0 ? fmt::format("that is turn {}", timer[timer_kind.due]) : ""};
}

Strings counter_in_words(const Record& counter) {
    const auto limit = [&](Field<double> most, std::string_view way) {
        return counter[most] < limits::tally
                   ? fmt::format("it may {} by at most {} at once", way, counter[most])
                   : "";
    };
    return {counter[counter_kind.about].str(), fmt::format("it stands at {}", counter[counter_kind.value]),
            limit(counter_kind.rise, "rise"), limit(counter_kind.fall, "fall")};
}

}  // namespace

std::vector<Node> rules_in_prose(const Battle& battle) {
    std::vector<Node> sections;
    const auto section = [&](const std::string& name) -> Node& {
        return sections.emplace_back(Node{.name = name, .key = name, .source = Source::user});
    };
    Node& briefing = section("briefing");
    add_paragraphs(briefing, {}, battle.header()[header_kind.briefing].view());
    add_paragraphs(briefing, Symbol("For the umpire"), battle.header()[header_kind.umpire].view());
    for (const Record& side : battle.all(side_kind))
        add_paragraphs(briefing, Symbol(fmt::format("For {} only", shown_name(battle, SideId(side.id())))),
                       side[side_kind.briefing].view());
    const auto add_each = [&](const Kind& kind, Strings (*in_prose)(const Record&)) {
        Node& rules = section(fmt::format("{}s", kind.name()));
        for (const Record& record : battle.all(kind))
            add_rule(rules, fold(record.id().view()), {}, in_prose(record));
    };
    add_each(event_kind, event_in_words);
    add_each(timer_kind, timer_in_words);
    add_each(counter_kind, counter_in_words);
    Node& victory = section("victory");
    for (const Record& condition : battle.all(victory_kind)) {
        const SideId side = condition[victory_kind.side];
        add_rule(victory, std::to_string(victory.children.size() + 1), {},
                 {fmt::format("{}: {}",
                              is_a_draw(battle, side) ? "a draw"
                                                      : fmt::format("a win for {}", shown_name(battle, side)),
                              words_of(condition))});
    }
    std::erase_if(sections, [](const Node& rules) { return rules.children.empty(); });
    return sections;
}

}  // namespace referee
