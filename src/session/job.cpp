#include "session/job.h"

#include "analysis/need.h"
#include "commands/owed.h"
#include "commands/players.h"
#include "present/guide_page.h"
#include "present/ruling_page.h"
#include "session/help.h"

namespace referee {

namespace {

Shortfall offer_to_play(const std::vector<Owed>& owed) {
    return {.question = fmt::format("Still owed: {}. Play that first? (Enter for yes)",
                                    join(each(joined(owed), &OwedLine::command), "; ")),
            .first = {"do", "all"}};
}

}  // namespace

Reply Job::carry_out() {
    if (line.has(option::version) || line.has(option::help) || line.words.empty()) return help_for(*this);
    const Command* row = identify(line.has(option::need) ? Access::read : Access::write);
    if (row != nullptr && row->is<Answer>()) return answer(*row);
    return play(row == nullptr || row->changes_battle());
}

Job Job::carried(const Strings& words) const {
    CommandLine inner = line;
    const CommandLine read = catalogue().read(words);
    inner.typed = read.typed;
    inner.words = read.words;
    inner.places = read.places;
    inner.own_options = read.own_options;
    return {transaction, std::move(inner)};
}

const Command* Job::identify(Access likely) {
    std::string& word = line.words.front();
    if (const std::vector<const Command*> forms = catalogue().forms_of(fold(word)); !forms.empty()) {
        word = fold(word);
        // One game's two-word command may share its first word with another game's one-word ruling.
        const bool in_two_words =
            catalogue().owner_of(*forms.front()) != nullptr && forms.front()->plain_name() != word;
        const auto own = in_two_words || forms.front()->gives_way ? game_if_sound() : nullptr;
        return own != nullptr && find_by(own->commands(), word, &Command::name) != nullptr
                   ? nullptr
                   : catalogue().row_for(line);
    }
    // A word that begins no built-in command is a house file's ruling, or a typo. Open the battle with the
    // likely access now, to avoid reading it twice.
    const bool built_in = !matches(word, each(catalogue().commands(), &Command::first_word)).empty();
    if (!built_in && transaction.simulated == nullptr && quick_rules() == nullptr && has_battle())
        battle(likely);
    word = catalogue().under(built_in ? game_if_sound() : game()).spell(word);
    return catalogue().forms_of(word).empty() ? nullptr : catalogue().row_for(line);
}

ParsedCommand Job::prepare(Access access) {
    // A command that needs no battle and no tables, such as say.
    if (const Command* row = catalogue().named(line.words.front()); row != nullptr && row->is<Rule>() &&
                                                                    row->effect == Effect::lookup &&
                                                                    catalogue().owner_of(*row) == nullptr) {
        ParsedCommand parsed = catalogue().parse(line);
        parsed.quick = true;
        scratch_.emplace(battle_or_blank().game());
        return parsed;
    }
    if (quick_rules() != nullptr) {
        ParsedCommand parsed = catalogue().under(game()).parse(line);
        parsed.quick = parsed.command->effect == Effect::ruling || parsed.command->effect == Effect::lookup;
        if (parsed.quick) {
            game()->add_counters(scratch_.emplace(game()).battle());
            return parsed;
        }
    }
    if (transaction.simulated == nullptr) battle(access);
    ParsedCommand parsed = catalogue().under(game()).parse(line);
    parsed.house = house(tabletop().ruleset());
    return parsed;
}

std::uint64_t Job::seed_beside_battle() {
    if (transaction.saved == nullptr) return seed();
    const auto entries = static_cast<std::uint64_t>(transaction.saved->history().last_entry());
    return Generator(stream_of(transaction.saved->tabletop().battle(), seed()).next(), entries).next();
}

Generator* Job::script_dice() const {
    return !line.seed && transaction.script && transaction.script->dice ? &*transaction.script->dice
                                                                        : nullptr;
}

Reply Job::play(bool may_change) {
    const bool need = line.has(option::need);
    const ParsedCommand parsed = prepare(may_change && !need ? Access::write : Access::read);
    Tabletop& played_on = tabletop();
    Reply reply{.rules = played_on.ruleset().name};
    std::vector<Owed> owed;
    if (need) {
        auto needed = what_is_needed(played_on, parsed);
        if (!needed) return {needed.halt()};
        reply.ruling = std::move(*needed);
        reply.ruling.lines.push_back({Line::Style::remark, "Nothing was rolled or changed."});
    } else {
        const Command& command = *parsed.command;
        const bool only_looks = command.bare_only_looks &&
                                std::ssize(parsed.operands) <=
                                    std::ranges::count_if(command.parameters, [](const Parameter& each) {
                                        return !each.is_option() && !each.optional;
                                    });
        const bool entered = !parsed.quick && command.changes_battle() && !only_looks;
        // Owed actions point into the game, so keep it alive in case the command replaces it.
        const std::shared_ptr<const Game> game_before = played_on.game();
        const auto owed_before = entered ? all_owed(played_on) : std::vector<Owed>{};
        // A seed given for the command, or for its script, leaves the battle's own dice where they are.
        Generator own = line.seed ? Generator(*line.seed) : stream_of(played_on.battle(), seed());
        const bool attended = environment().attended && !transaction.script && !line.seed;
        if (attended && command.offers_owed && !owed_before.empty() && !line.offer.first_offered &&
            !line.has(option::json) && !line.has(option::force))
            return {offer_to_play(owed_before)};
        SeededSupply tool(script_dice() != nullptr ? *script_dice() : own);
        TypedSupply typed(line.offer, tool, attended ? throwers_of(played_on.battle()) : Throwers{});
        const Battle::Mark mark = played_on.battle().mark();
        const bool battles_dice = entered && !line.seed && script_dice() == nullptr;
        auto entry =
            if_dice_fit(typed, referee::carry_out(played_on, parsed, typed, battles_dice ? &own : nullptr));
        if (!entry) return {entry.halt()};
        if (entered && !(command.may_be_idle && entry->ruling.changes.empty())) {
            transaction.saved->history().record(*entry, &played_on.battle());
            played_on.battle().forget_changes();
            owed = all_owed(played_on);
            std::erase_if(owed, [&](const Owed& item) { return contains(owed_before, item); });
        } else {
            played_on.rewind(mark);
        }
        reply.entry = entry->number;
        reply.ruling = std::move(entry->ruling);
    }
    reply.page = ruling_page(reply.ruling, reply.entry,
                             parsed.command->guides && !transaction.script ? std::vector<Owed>{} : owed);
    // A script follows its own plan, so there only `todo` guides.
    if (parsed.command->guides && !need && (!transaction.script || !parsed.command->changes_battle())) {
        const Guide guide = guide_to(played_on);
        guide.report(reply.ruling.result);
        reply.page.add(Break{});
        reply.page.append(guide_page(guide, played_on.battle()));
    }
    reply.is_recorded = reply.entry > 0;
    reply.warnings = warnings_of(reply.ruling);
    reply.extra.add("owed", Tree::of_texts(as_commands(owed)));
    return reply;
}

Reply Job::answer(const Command& row) {
    if (transaction.script) row.check_usable_in(Scope::script);
    for (const Parameter* option : {&option::dice, &option::total, &option::cards}) {
        if (line.has(*option) && !row.takes_dice) bad_input("{} does not go with {}", option->name, row.name);
    }
    if (line.has(option::need) && !row.takes_need)
        bad_input("--need is for a ruling, and does not go with {}", row.name);
    const Action action = bind_command(catalogue().parse(line), [this] { return setting_of(tabletop()); });
    Reply reply = std::get<Answer>(row.run)(*this, action);
    reply.warnings.insert(reply.warnings.begin(), warnings.begin(), warnings.end());
    if (reply.ruling.command.empty()) reply.ruling.command = row.name;
    return reply;
}

}  // namespace referee
