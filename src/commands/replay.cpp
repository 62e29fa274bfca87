#include "commands/replay.h"

#include "commands/hand_edit.h"
#include "commands/owed.h"
#include "dice/replayed.h"
#include "text/words.h"

namespace referee {
namespace {

std::string entry_text(const Entry& entry) {
    return fmt::format("entry {} ({})", entry.number,
                       entry.words.empty() ? "a hand edit" : quote_words(entry.words));
}

// Whether `now` has every recorded key, apart from `ignored`, with the same value. Extra keys are allowed.
bool still_gives(const Tree& recorded, const Tree& now, std::string_view ignored = {}) {
    if (!recorded.is_map()) return recorded == now;
    return std::ranges::all_of(recorded.items, [&](const Tree& item) {
        return contains(split_any(ignored, " "), item.key) ||
               (now.find(item.key) != nullptr && still_gives(item, now[item.key], ignored));
    });
}

Catalogue commands_under(const Catalogue& catalogue, const Tabletop& tabletop, const Overrides& house) {
    return catalogue.under(house.empty() ? tabletop.game()
                                         : Game::load(tabletop.ruleset(), tabletop.game()->overlaid(house)));
}

// Who owes a command, and when.
struct Cause {
    int turn = 0;
    Phase phase{};
    // One empty id if the command is owed and names no acting unit, as a bare `morale` does.
    std::vector<UnitId> units{};
    bool is_all = true;  // no other unit acts
};

Cause cause_of(Tabletop& tabletop, const ParsedCommand& parsed) {
    Cause cause{tabletop.battle().turn(), tabletop.battle().phase()};
    with_action(
        tabletop, parsed, [&](const Tabletop& played_on, const Action& action) -> std::optional<Refusal> {
            const std::vector<Action> items = settled_by(played_on, action);
            if (items.empty()) return {};
            const Parameter* actors = action.command->actors();
            if (actors == nullptr || !action.has(*actors)) {
                cause.units.emplace_back();
                return {};
            }
            cause.units = each<UnitId>(items, [](const Action& item) { return item.actor(); });
            cause.is_all =
                std::ranges::all_of(action.argument(*actors).units(played_on.battle()),
                                    [&](const Unit* unit) { return contains(cause.units, id_of(*unit)); });
            return {};
        });
    return cause;
}

enum class Trial : std::uint8_t { illegal, different, same };

class Replay {
public:
    Replay(Tabletop& tabletop, const Catalogue& catalogue, const Asking& asking, bool force)
        : tabletop_(tabletop),
          catalogue_(catalogue),
          stream_(stream_of(tabletop.battle())),
          answers_{.answers = asking.answers},
          fresh_(answers_, tool_, asking.throwers),
          force_(force) {}

    [[nodiscard]] const std::optional<Shortfall>& shortfall() const { return fresh_.shortfall(); }

    // Steps back through the entries, checking that each would still be ruled as it was.
    std::optional<Refusal> rewind(const std::vector<Entry>& past) {
        commands_.resize(past.size());
        edits_.resize(past.size());
        causes_.resize(past.size());
        for (std::size_t i = past.size(); i-- > 0;) {
            tabletop_.battle().unplay_all(past[i].ruling.changes);
            tabletop_.restored();
            if (past[i].words.empty()) edits_[i] = edits_in(past[i], tabletop_);
            if (i == 0 || past[i].words.empty()) continue;
            commands_[i] = parse_entry(catalogue_, tabletop_, past[i]);
            Problems().attempt({}, [&] { causes_[i] = cause_of(tabletop_, commands_[i]); });
            if (try_out(past[i], commands_[i]) == Trial::same) continue;
            // An entry that the present rules forbid was played all the same, so try it as forced.
            ParsedCommand forced = commands_[i];
            forced.force = true;
            if (try_out(past[i], forced) == Trial::same) {
                commands_[i] = std::move(forced);
                continue;
            }
            if (!force_) {
                return Refusal{
                    fmt::format("{} no longer gives the result that was recorded, because the tables or a "
                                "rule have changed; --force judges it anew",
                                entry_text(past[i]))};
            }
            amendment_.notes.push_back(
                fmt::format("The tables have changed, so {} was judged anew.", entry_text(past[i])));
        }
        return std::nullopt;
    }

    std::optional<Halt> replace(const Entry& old, const Replacement& replacement) {
        ParsedCommand parsed =
            commands_under(catalogue_, tabletop_, replacement.house).parse(replacement.line);
        if (parsed.command->is<Answer>() || !parsed.command->changes_battle())
            bad_input("an entry must be a ruling or a change, and {} is neither", parsed.command->name);
        parsed.house = replacement.house;
        ReplayedSupply announced(old.ruling.dealt, true, fresh_);
        // A shell that asks for every throw does not ask again for those that were announced.
        Offer offer = replacement.line.offer;
        for (Typed* standing : {&offer.dice, &offer.cards}) {
            if (!standing->given) *standing = {};
        }
        if (!offer.dice.given && !offer.cards.given) offer.answers.clear();
        TypedSupply typed(offer, announced);
        auto entry = if_dice_fit(typed, carry_out(tabletop_, parsed, typed, &stream_));
        if (!entry) return entry.halt();
        keep(std::move(*entry), old, announced);
        return std::nullopt;
    }

    std::optional<Refusal> play_again(const Entry& old, std::size_t index) {
        const std::vector<UnitId> let_off = no_longer_owed(old, index);
        if (!let_off.empty() && let_off == causes_[index].units && causes_[index].is_all) {
            amendment_.notes.push_back(
                fmt::format("Also dropped {}: it is no longer owed.", entry_text(old)));
            return std::nullopt;
        }
        ReplayedSupply announced(old.ruling.dealt, false, fresh_);
        auto entry = let_off.empty() ? attempt_again(old, index, announced)
                                     : Refusal{fmt::format("it is no longer owed by {}",
                                                           in_words(as_runs(let_off), "and").text())};
        if (entry) {
            if (!old.words.empty() &&
                !still_gives(old.ruling.result, entry->ruling.result, commands_[index].command->aside))
                amendment_.altered.push_back(old.number);
            keep(std::move(*entry), old, announced);
        } else if (force_) {
            amendment_.notes.push_back(
                fmt::format("Also dropped {}: {}.", entry_text(old), entry.refusal()->rule));
        } else {
            return Refusal{fmt::format(
                "that makes {} illegal: {}\nAmend or drop it first, or add --force to drop it too.",
                entry_text(old), entry.refusal()->rule)};
        }
        return std::nullopt;
    }

    Amendment take() { return std::move(amendment_); }

private:
    // The units that an entry was owed by, and now is not. None if it is illegal, since playing it says why.
    std::vector<UnitId> no_longer_owed(const Entry& old, std::size_t index) {
        std::vector<UnitId> units = causes_[index].units;
        if (units.empty() || try_out(old, commands_[index]) == Trial::illegal) return {};
        const Cause now = cause_of(tabletop_, commands_[index]);
        // An entry that now falls in another phase has lost its moment, not its cause.
        if (now.turn != causes_[index].turn || now.phase != causes_[index].phase) return {};
        std::erase_if(units, [&](UnitId unit) { return contains(now.units, unit); });
        return units;
    }

    // An entry may now name something that no longer exists, so errors are turned into refusals.
    Attempt<Entry> attempt_again(const Entry& old, std::size_t index, Supply& announced) {
        const Battle::Mark mark = tabletop_.battle().mark();
        try {
            return old.words.empty() ? edit_again(tabletop_, old, edits_[index], amendment_.notes)
                                     : carry_out(tabletop_, commands_[index], announced, &stream_);
        } catch (const Error& error) {
            tabletop_.rewind(mark);
            return Refusal{error.what()};
        }
    }

    // Plays an entry with its dice, and takes it back.
    Trial try_out(const Entry& old, const ParsedCommand& parsed) {
        const Battle::Mark mark = tabletop_.battle().mark();
        Generator spare(0);
        SeededSupply unused(spare);
        ReplayedSupply announced(old.ruling.dealt, false, unused);
        Dealer dealer(announced);
        Tree result;
        TreeSink sink(result);
        bool legal = false;
        try {
            legal = !with_action(tabletop_, parsed, [&](Tabletop& played_on, const Action& action) {
                return execute(played_on, action, PlaySilently{dealer, sink});
            });
        } catch (const Error&) {
            legal = false;  // the entry uses a word that the present tables lack
        }
        tabletop_.rewind(mark);
        if (!legal) return Trial::illegal;
        return announced.afresh().empty() && still_gives(old.ruling.result, result) ? Trial::same
                                                                                    : Trial::different;
    }

    void keep(Entry entry, const Entry& old, const ReplayedSupply& announced) {
        entry.number = old.number;
        if (!announced.afresh().empty()) {
            amendment_.notes.push_back(
                fmt::format("Rolled afresh for entry {}: {}.", old.number, join(announced.afresh(), ", ")));
        }
        for (const std::string& doubt : announced.doubts())
            amendment_.notes.push_back(fmt::format("Entry {} {}", old.number, doubt));
        amendment_.entries.push_back(std::move(entry));
    }

    Tabletop& tabletop_;
    const Catalogue& catalogue_;
    Generator stream_;  // fresh dice carry on from the present, so they repeat none that was announced
    SeededSupply tool_{stream_};
    Offer answers_;
    TypedSupply fresh_;
    bool force_;
    std::vector<ParsedCommand> commands_;
    std::vector<std::vector<UnitEdit>> edits_;
    std::vector<Cause> causes_;  // as the entries were first played
    Amendment amendment_;
};

}  // namespace

ParsedCommand parse_entry(const Catalogue& catalogue, const Tabletop& tabletop, const Entry& entry) {
    const CommandLine line = catalogue.read(entry.words);
    ParsedCommand parsed =
        line.words.empty() ? ParsedCommand{} : commands_under(catalogue, tabletop, entry.house).parse(line);
    if (parsed.command == nullptr || !parsed.command->is<Rule>())
        fail(Exit::forbidden, "{} cannot be played again", entry_text(entry));
    parsed.force = entry.ruling.forced;
    parsed.house = entry.house;
    return parsed;
}

Attempt<Amendment> amend(Tabletop& tabletop, const Catalogue& catalogue, const std::vector<Entry>& past,
                         const std::optional<Replacement>& replacement, const Asking& asking, bool force) {
    // If the line has dice of its own, any answers are for the rest of those.
    const bool has_dice =
        replacement && (replacement->line.offer.dice.given || replacement->line.offer.cards.given);
    Replay replay(tabletop, catalogue, has_dice ? Asking{} : asking, force);
    if (const auto refusal = replay.rewind(past)) return *refusal;
    std::optional<Halt> halt = replacement ? replay.replace(past.front(), *replacement) : std::nullopt;
    const Tabletop amended = tabletop;
    for (std::size_t i = 1; i < past.size() && !halt && !replay.shortfall(); ++i)
        halt = replay.play_again(past[i], i);
    if (replay.shortfall()) return Halt(*replay.shortfall());
    if (halt) return *halt;
    Amendment amendment = replay.take();
    for (const Unit& then : amended.battle().units()) {
        const Unit* now = tabletop.battle().unit(id_of(then));
        if (now == nullptr || amended.game()->rules().condition(then).figures !=
                                  tabletop.game()->rules().condition(*now).figures)
            amendment.overtaken.push_back(id_of(then));
    }
    return amendment;
}

}  // namespace referee
