#include "commands/replay.h"

#include "scenario/scenario.h"
#include "text/words.h"

namespace referee {
namespace {

std::string entry_text(const Entry& entry) {
    return fmt::format("entry {} ({})", entry.number,
                       entry.words.empty() ? "a hand edit" : quote_words(entry.words));
}

// A later release may add keys to a result, and that is no difference.
bool still_gives(const Tree& recorded, const Tree& now) {
    if (!recorded.is_map()) return recorded == now;
    return std::ranges::all_of(recorded.items, [&](const Tree& item) {
        return now.find(item.key) != nullptr && still_gives(item, now[item.key]);
    });
}

// A hand edit has no command, so its changes are made again wherever they still apply.
Entry edit_again(Tabletop& tabletop, const Entry& old) {
    Battle& battle = tabletop.battle();
    const Battle::Mark mark = battle.mark();
    Entry entry = old;
    entry.turn = battle.turn();
    std::vector<UnitId> touched;
    for (const Change& change : old.ruling.changes) {
        const Record* record = battle.find(*change.kind, change.id);
        if (change.op == Change::Op::add && record == nullptr) battle.play(change);
        if (change.op == Change::Op::remove && record != nullptr) battle.remove(*record);
        if (change.op == Change::Op::set && record != nullptr) battle.set(*record, change.slot, change.to);
        if (change.kind == &battle.unit_kind() && !contains(touched, UnitId(change.id)))
            touched.emplace_back(change.id);
    }
    tabletop.restored();
    for (const UnitId id : touched) {
        const Unit* unit = battle.unit(id);
        if (unit == nullptr) continue;
        battle.assign(*unit, tabletop.game()->altered(*unit, {}));
        check_links(battle, *unit);
    }
    entry.ruling.changes = condensed(battle.changes_since(mark));
    return entry;
}

class Replay {
public:
    Replay(Tabletop& tabletop, const Catalogue& catalogue, bool force)
        : tabletop_(tabletop), catalogue_(catalogue), stream_(stream_of(tabletop.battle())), force_(force) {}

    // Steps back through the entries, checking that each would still be ruled as it was.
    void rewind(const std::vector<Entry>& past) {
        calls_.resize(past.size());
        for (std::size_t i = past.size(); i-- > 0;) {
            tabletop_.battle().unplay_all(past[i].ruling.changes);
            tabletop_.restored();
            if (i == 0 || past[i].words.empty()) continue;
            calls_[i] = call_of(catalogue_, tabletop_.ruleset(), past[i]);
            if (reproduces(past[i], calls_[i])) continue;
            if (!force_) {
                fail(Exit::forbidden,
                     "{} no longer gives the result that was recorded, because the tables have changed; "
                     "--force judges it anew",
                     entry_text(past[i]));
            }
            amendment_.notes.push_back(
                fmt::format("The tables have changed, so {} was judged anew.", entry_text(past[i])));
        }
    }

    void replace(const Entry& old, const Replacement& replacement) {
        Call call = catalogue_.call_for(replacement.invocation, tabletop_);
        if (call.command->run == nullptr || !call.command->changes_battle()) {
            bad_input("an entry must be a ruling or a change, and {} is neither", call.command->name);
        }
        call.house = replacement.house;
        ReplayedSupply announced(old.ruling.dealt.dice, old.ruling.dealt.cards, true, fresh_);
        TypedSupply typed(replacement.dice, replacement.cards, announced);
        Entry entry = carry_out(tabletop_, call, typed, &stream_);
        typed.finish();
        keep(std::move(entry), old, announced);
    }

    void play_again(const Entry& old, std::size_t index) {
        const Battle::Mark mark = tabletop_.battle().mark();
        ReplayedSupply announced(old.ruling.dealt.dice, old.ruling.dealt.cards, false, fresh_);
        try {
            Entry entry = old.words.empty() ? edit_again(tabletop_, old)
                                            : carry_out(tabletop_, calls_[index], announced, &stream_);
            if (!still_gives(old.ruling.result, entry.ruling.result))
                amendment_.altered.push_back(old.number);
            keep(std::move(entry), old, announced);
        } catch (const Error& error) {
            tabletop_.rewind(mark);
            const std::string_view message = error.what();
            const std::string_view why = message.substr(0, message.find(" (--force"));
            if (!force_)
                fail(Exit::forbidden,
                     "that makes {} illegal: {}\nAmend or drop it first, or add --force to drop it too.",
                     entry_text(old), why);
            amendment_.notes.push_back(fmt::format("Also dropped {}: {}.", entry_text(old), why));
        }
    }

    Amendment take() { return std::move(amendment_); }

private:
    bool reproduces(const Entry& old, const Call& call) {
        Battle& battle = tabletop_.battle();
        const Battle::Mark mark = battle.mark();
        Generator spare(0);
        SeededSupply unused(spare);
        ReplayedSupply announced(old.ruling.dealt.dice, old.ruling.dealt.cards, false, unused);
        Dealer dealer(announced);
        Tree result;
        TreeSink sink(result);
        bool legal = true;
        try {
            with_request(tabletop_, call, [&](const Request& request) {
                execute(tabletop_, request, {&dealer, &dealer, nullptr, nullptr, &sink, call.force});
            });
        } catch (const Error&) {
            legal = false;
        }
        tabletop_.rewind(mark);
        return legal && announced.afresh().empty() && still_gives(old.ruling.result, result);
    }

    void keep(Entry entry, const Entry& old, const ReplayedSupply& announced) {
        entry.number = old.number;
        if (!announced.afresh().empty()) {
            amendment_.notes.push_back(
                fmt::format("Rolled afresh for entry {}: {}.", old.number, join(announced.afresh(), ", ")));
        }
        amendment_.entries.push_back(std::move(entry));
    }

    Tabletop& tabletop_;
    const Catalogue& catalogue_;
    Generator stream_;  // fresh dice carry on from the present, so they repeat none that was announced
    SeededSupply fresh_{stream_};
    bool force_;
    std::vector<Call> calls_;
    Amendment amendment_;
};

}  // namespace

Call call_of(const Catalogue& catalogue, const Ruleset& ruleset, const Entry& entry) {
    Call call = catalogue.call_for(catalogue.parse(entry.words), &ruleset);
    if (call.command->run == nullptr) fail(Exit::forbidden, "{} cannot be played again", entry_text(entry));
    call.force = entry.ruling.forced;
    call.house = entry.house;
    return call;
}

Amendment amend(Tabletop& tabletop, const Catalogue& catalogue, const std::vector<Entry>& past,
                const std::optional<Replacement>& replacement, bool force) {
    Replay replay(tabletop, catalogue, force);
    replay.rewind(past);
    if (replacement) replay.replace(past.front(), *replacement);
    for (std::size_t i = 1; i < past.size(); ++i) replay.play_again(past[i], i);
    return replay.take();
}

}  // namespace referee
