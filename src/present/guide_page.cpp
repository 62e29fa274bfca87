#include "present/guide_page.h"

#include "battle/groups.h"
#include "scenario/secrecy.h"

namespace referee {
namespace {

// "A red card: French to act, with one unit."
std::string whose_card(const Guide& guide, const Battle& battle) {
    const Business& business = guide.business;
    return business.acting.empty() ? ""
                                   : fmt::format("{}: {} to act, with one unit.", business.news,
                                                 shown_name(battle, business.acting));
}

// "move UNIT": the operands that must be typed, any distance, and any option so usual that it has a letter.
std::string usage_of(const Command& command) {
    std::string usage(command.name);
    for (const Parameter& operand : command.parameters) {
        if (!operand.letter.empty()) usage += fmt::format(" {} ({})", operand.letter, operand.name.substr(2));
        if (operand.is_option() || (operand.optional && operand.takes == Takes::choice)) continue;
        const std::string name = join(each(operand.name, [](char c) { return capitalised({&c, 1}); }), "");
        usage += operand.optional && operand.takes != Takes::distance && operand.takes != Takes::range
                     ? ""
                     : " " + name;
    }
    return usage;
}

// What the referee may type besides the first of the steps. In the shell, a choice needs no command.
Strings choices_in(const Guide& guide, bool in_shell) {
    Strings choices;
    const auto offer = [&](std::string usage) {
        if (guide.steps.empty() || usage != guide.steps.front()) choices.push_back(std::move(usage));
    };
    const Command* business = guide.business.command;
    if (guide.business.is_due && business->taking(Takes::choice) != nullptr) {
        for (const std::string& choice : business->taking(Takes::choice)->choices)
            offer(in_shell ? fmt::format("{} for {}", choice.front(), choice)
                           : fmt::format("{} {}", business->name, choice));
    } else if (business == nullptr || !guide.to_act.empty()) {
        for (const Command* command : guide.commands) offer(usage_of(*command));
        if (!guide.to_act.empty() && !guide.business.is_due) offer("pass UNIT");
    }
    if (!guide.owed.empty()) offer("skip");
    offer("next");
    return choices;
}

}  // namespace

Page guide_page(const Guide& guide, const Battle& battle) {
    Page page;
    page.add(Paragraph{std::string(trim(fmt::format("Turn {}, {} phase. {}", battle.turn(), battle.phase(),
                                                    guide.sentence))),
                       Tone::strong});
    Grid owed;
    for (const Owed& item : guide.owed)
        owed.rows.push_back(
            {{std::to_string(owed.rows.size() + 1), Tone::dim}, {item.action.text()}, {item.why, Tone::dim}});
    if (!owed.rows.empty())
        page.add(Paragraph{fmt::format("{} owed; 'do N' takes one:",
                                       counted(std::ssize(owed.rows), "thing is", "things are")),
                           Tone::warn});
    page.add(std::move(owed));
    Grid reminders;
    for (const Reminder& reminder : guide.reminders) {
        if (reminder.of != Reminder::Of::idle_counter)
            reminders.rows.push_back({{reminder.command}, {reminder.text, Tone::dim}});
    }
    if (!reminders.rows.empty()) page.add(Paragraph{"In this phase:"});
    page.add(std::move(reminders));

    std::vector<std::pair<SideId, std::vector<UnitId>>> sides;
    for (const UnitId id : guide.to_act) group_for(sides, (*battle.unit(id))[any_unit.side]).push_back(id);
    Grid waiting;
    for (const auto& [side, ids] : sides)
        waiting.rows.push_back(
            {{shown_name(battle, side).str(), Tone::dim}, {listed_by_player(battle, ids).text()}});
    if (!sides.empty())
        page.add(Paragraph{guide.business.acting.empty() ? "Still to act:" : whose_card(guide, battle)});
    page.add(std::move(waiting));
    Strings choices = choices_in(guide, false);
    if (!guide.steps.empty()) choices.insert(choices.begin(), guide.steps.front());
    page.add(Paragraph{join(choices, "; "), Tone::plain, 0, "Type: "});
    return page;
}

Page guide_footer(const Guide& guide, const Battle& battle, int columns) {
    Page page;
    const auto line = [&](const std::string& text, Tone tone, int lines = 1) {
        if (!text.empty())
            page.add(Paragraph{cut_to(text, (columns * lines) - ((lines - 1) * columns / 4)), tone});
    };
    Strings possible;
    Strings events;
    for (const Reminder& reminder : guide.reminders) {
        if (reminder.of == Reminder::Of::counter)
            line(fmt::format("{}: {}", capitalised(reminder.text), reminder.command), Tone::warn);
        if (reminder.of == Reminder::Of::idle_counter) possible.push_back(reminder.command);
        if (reminder.of == Reminder::Of::event) events.push_back(reminder.id.str());
    }
    if (!events.empty()) possible.push_back("event " + join(events, ", "));
    if (!possible.empty()) line("Perhaps: " + join(possible, "; "), Tone::dim);
    const std::vector<OwedLine> owed = joined(guide.owed);
    if (owed.size() == 1) line(fmt::format("Owed: {} ({})", owed[0].command, owed[0].why), Tone::warn);
    if (owed.size() > 1) line("Owed: " + join(each(owed, &OwedLine::command), "; "), Tone::warn);
    guide.business.acting.empty() ? line(guide.sentence, Tone::plain, 2)
                                  : line(whose_card(guide, battle), Tone::strong);
    const bool has_players = std::ranges::any_of(
        guide.to_act, [&](UnitId id) { return !(*battle.unit(id))[any_unit.player].empty(); });
    if (has_players && !guide.business.is_due)
        line(listed_by_player(battle, guide.to_act).text(), Tone::plain, 2);
    const std::string choices = join(choices_in(guide, true), "; ");
    line(guide.steps.empty()
             ? "Type: " + choices
             : fmt::format("Enter: {}{}{}", guide.steps.front(), choices.empty() ? "" : "    Or: ", choices),
         Tone::strong, 2);
    return page;
}

}  // namespace referee
