#include "cli/desk.h"

#include "text/unicode.h"
#include "text/words.h"

namespace referee {

std::string Desk::prepare() {
    lookout_.sees_change();
    Transaction transaction{program_.session(), Generator(0)};
    Job job(transaction, outer_);
    const auto game = job.game_if_sound();
    guide_ = {};
    tabletop_.reset();
    if (game == nullptr || job.quick_rules() != nullptr) {
        if (window_) step_aside();
        program_.console().out(as_text(std::exchange(reply_, {}), program_.console().screen));
        return game == nullptr ? "referee> " : fmt::format("{}> ", game->ruleset().name);
    }
    guide_ = guide_to(tabletop_.emplace(job.tabletop()));
    if (!suggested_.empty()) guide_.steps.insert(guide_.steps.begin(), suggested_);
    last_entry_ = transaction.saved->history().last_entry();
    if (may_redraw_ && !is_aside_) draw(*transaction.saved);
    const Battle& battle = tabletop_->battle();
    const std::size_t owed = guide_.owed.size();
    return to_ascii(printable(fmt::format("turn {} {}{}> ", battle.turn(), battle.phase(),
                                          owed > 0 ? fmt::format(", {} owed", owed) : "")));
}

void Desk::draw(SavedBattle& saved) {
    if (!window_) window_.emplace();
    program_.on_screen = true;
    Screen screen = program_.console().screen;
    --screen.width;      // some terminals wrap a full line
    screen.height -= 2;  // for the prompt, and for a question
    if (const auto error =
            FullScreen::show(as_text(umpires_screen(saved, guide_, reply_, seen_, screen), screen)))
        program_.console().lost_output = error;
}

std::optional<std::string> Desk::refresh() {
    if (!window_ || !lookout_.sees_change()) return std::nullopt;
    return prepare();
}

Strings Desk::in_full(Strings words) const {
    if (!tabletop_) return words;
    if (words.empty() && !suggested_.empty()) return split_words(suggested_);
    if (words.empty()) return window_ && !guide_.steps.empty() ? split_words(guide_.steps.front()) : words;
    const Command* business = guide_.business.command;
    const Parameter* choice = business != nullptr ? business->taking(Takes::choice) : nullptr;
    if (words.size() == 1 && choice != nullptr && matches(words.front(), choice->choices).size() == 1)
        return {std::string(business->name), words.front()};
    // A prefix of several commands means the one that the guide offers.
    const Catalogue catalogue = program_.session().catalogue().under(tabletop_->game());
    const std::string name = words.front().substr(0, words.front().find_first_of(",+"));
    const Strings names = each(catalogue.commands(), &Command::first_word);
    if (!matches(name, names).empty()) {
        Strings offered = each(guide_.commands, &Command::first_word);
        offered.insert(offered.end(), {"next", "pass"});
        if (const auto meant = matches(words.front(), offered);
            meant.size() == 1 && !contains(names, fold(name)))
            words.front() = offered[meant.front()];
        return words;
    }
    // A line may begin with a unit, whose command is then the phase's usual one.
    if (guide_.commands.empty() || !Problems().attempt({}, [&] { select_units(tabletop_->battle(), name); }))
        return words;
    const Strings command = split(guide_.commands.front()->name, ' ');
    words.insert(words.begin(), command.begin(), command.end());
    return words;
}

std::string Desk::in_full(std::string_view begun) const {
    const std::size_t space = begun.find(' ');
    if (space == 0 || space == std::string_view::npos) return std::string(begun);
    return join(in_full(Strings{std::string(begun.substr(0, space)), ""}), " ")
        .append(begun.substr(space + 1));
}

void Desk::clear() {
    suggested_.clear();
    reply_ = {};
    is_aside_ = false;
    seen_ = last_entry_;
}

void Desk::step_aside() {
    window_.reset();
    program_.on_screen = false;
    is_aside_ = true;
}

void Desk::take(const Strings& words, Response response) {
    const Screen& screen = program_.console().screen;
    suggested_ = response.suggested;
    if (may_redraw_ && tabletop_ && response.page) {
        reply_ = std::move(*response.page);
        for (const std::string& warning : response.warnings)
            reply_.add(Paragraph{"warning: " + warning, Tone::warn});
        if (!response.complaint.empty()) reply_.add(Paragraph{response.complaint, Tone::bad});
        if (lines_of(reply_, screen) <= screen.height / 3) return;
        reply_ = {};
    }
    // The line was typed on the screen, which is about to go.
    const bool was_showing = window_.has_value();
    step_aside();
    if (was_showing)
        program_.console().out(
            as_text({.blocks = {Paragraph{"\n> " + quote_words(words), Tone::dim}}}, screen));
    program_.print(std::move(response));
    if (may_redraw_ && lookout_.has_battle())
        program_.console().out(
            as_text({.blocks = {Paragraph{"Enter shows the battle.", Tone::dim}}}, screen));
}

}  // namespace referee
