#include "scenario/own_rules.h"

#include "scenario/secrecy.h"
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

std::string_view start_of(const Record& timer) {
    return timer[timer_kind.starts] == at_gunfire ? "the first gunfire" : "the start";
}

Strings timer_in_words(const Record& timer) {
    const Strings units = each(timer[timer_kind.units].items(), &Value::text);
    return {timer[timer_kind.about].str(),
            fmt::format("it is due {} turns after {}{}{}", timer[timer_kind.after], start_of(timer),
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

std::vector<Node> rules_in_prose(const Game& game, const Battle& whole, SideId viewer, const Strings& asked) {
    const Battle open = seen_by(game, whole, onlooker);
    const Battle battle = viewer.empty() ? whole : seen_by(game, whole, viewer);
    static const Symbol for_the_umpire{"For the umpire"};
    std::vector<Node> sections;
    const auto section = [&](const std::string& name) -> Node& {
        return sections.emplace_back(Node{.name = name, .key = name, .source = Source::user});
    };
    Node& briefing = section("briefing");
    add_paragraphs(briefing, {}, battle.header()[header_kind.briefing].view());
    add_paragraphs(briefing, for_the_umpire, battle.header()[header_kind.umpire].view());
    for (const Record& side : battle.all(side_kind))
        add_paragraphs(briefing, Symbol(fmt::format("For {} only", shown_name(battle, SideId(side.id())))),
                       side[side_kind.briefing].view());
    const auto mark_if = [&](bool secret) { return secret && viewer.empty() ? for_the_umpire : Symbol{}; };
    // An event is a rule of the battle, which anyone may ask about. So is the fact of a timer, but no more.
    Node& events = section("events");
    for (const Record& event : whole.all(event_kind)) {
        if (viewer.empty() || !event[event_kind.is_secret])
            add_rule(events, fold(event.id().view()), mark_if(event[event_kind.is_secret]),
                     event_in_words(event));
    }
    Node& timers = section("timers");
    for (const Record& timer : whole.all(timer_kind)) {
        const Record* seen = battle.find(timer_kind, timer.id());
        const bool is_named = seen != nullptr || !matches(timer.id().view(), asked, Match::exact).empty();
        add_rule(timers, is_named ? fold(timer.id().view()) : std::to_string(timers.children.size() + 1),
                 mark_if(!timer[timer_kind.done]),
                 seen != nullptr
                     ? timer_in_words(*seen)
                     : Strings{fmt::format("the umpire keeps its time, counted from {}", start_of(timer))});
    }
    Node& counters = section("counters");
    for (const Record& counter : battle.all(counter_kind))
        add_rule(counters, fold(counter.id().view()),
                 mark_if(open.find(counter_kind, counter.id()) == nullptr), counter_in_words(counter));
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
