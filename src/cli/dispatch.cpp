#include "cli/verbs.h"
#include "present/ruling_page.h"
#include "rules/registry.h"
#include "scenario/specials.h"
#include "text/json.h"
#include "text/unicode.h"
#include "text/words.h"

namespace referee {

// One for each file of verbs.
VerbRows new_verbs, check_verbs, battle_verbs, history_verbs, analysis_verbs, script_verbs, rules_verbs,
    paper_verbs, help_verbs, completion_verbs, shell_verbs;

const std::vector<Verb>& verbs() {
    static const std::vector<Verb> all = [] {
        std::vector<Verb> rows;
        for (VerbRows* file :
             {history_verbs, analysis_verbs, script_verbs, check_verbs, new_verbs, battle_verbs, rules_verbs,
              paper_verbs, shell_verbs, completion_verbs, help_verbs}) {
            std::ranges::move(file(), std::back_inserter(rows));
        }
        return rows;
    }();
    return all;
}

const Catalogue& catalogue() {
    static const Catalogue all = [] {
        std::vector<const Command*> rows;
        for (const Verb& verb : verbs()) rows.push_back(&verb.command);
        return Catalogue(all_rulesets(), rows);
    }();
    return all;
}

namespace {

Reply play_command(Sitting& sitting, const Order& order, const Command& row) {
    const Invocation& invocation = order.invocation;
    const bool need = invocation.has("--need");
    Stage stage(sitting, invocation,
                row.changes_battle() && !need ? SavedBattle::Access::write : SavedBattle::Access::read);
    Tabletop& tabletop = stage.tabletop();
    Reply reply{.rules = tabletop.ruleset().name};
    std::vector<Owed> owed;
    if (need) {
        reply.ruling = what_is_needed(tabletop, stage.call());
        reply.ruling.lines.push_back({Line::Style::remark, "Nothing was rolled or changed."});
    } else {
        const bool entered = stage.saved() != nullptr && stage.call().changes_battle();
        const std::vector<Owed> owed_before =
            entered ? all_owed(*tabletop.game(), tabletop.battle()) : std::vector<Owed>{};
        // A seed given for the command, or for its script, leaves the battle's own dice where they are.
        const bool seeded = invocation.has("--seed");
        const std::uint64_t spare = sitting.spare_dice.next();
        Generator own = seeded ? Generator(seed_for(invocation)) : stream_of(tabletop.battle(), spare);
        Generator& generator = !seeded && sitting.script_dice ? *sitting.script_dice : own;
        SeededSupply tool(generator);
        TypedSupply supply(order.dice, order.cards, tool);
        const Battle::Mark mark = tabletop.battle().mark();
        Entry entry = carry_out(tabletop, stage.call(), supply,
                                entered && !seeded && !sitting.script_dice ? &generator : nullptr);
        supply.finish();
        if (entered) {
            stage.saved()->history().record(entry);
            owed = all_owed(*tabletop.game(), tabletop.battle());
            std::erase_if(owed, [&](const Owed& item) { return contains(owed_before, item); });
        } else {
            tabletop.rewind(mark);
        }
        reply.entry = entry.number;
        reply.ruling = std::move(entry.ruling);
    }
    reply.page = ruling_page(reply.ruling, reply.entry, owed);
    reply.warnings = warnings_of(reply.ruling);
    reply.extra.add("owed",
                    Value::list(each(owed, [](const Owed& item) { return quote_words(item.words); })));
    return reply;
}

Reply answer_verb(Sitting& sitting, const Order& order, const Verb& verb) {
    const Invocation& invocation = order.invocation;
    const std::string_view name = verb.command.name;
    if (sitting.scripted && !verb.in_scripts) bad_input("{} cannot be used in a script", name);
    for (const std::string_view option : {"--dice", "--cards"}) {
        if (invocation.has(option) && !verb.takes_dice) bad_input("{} does not go with {}", option, name);
    }
    if (invocation.has("--need") && name != "roll")
        bad_input("--need is for a ruling, and does not go with {}", name);
    const Call call = catalogue().call_for(invocation, nullptr);
    deal_operands(verb.command, call.operands, true);
    Reply reply = verb.answer(sitting, order, call);
    if (reply.ruling.command.empty()) reply.ruling.command = name;
    return reply;
}

// Each value on its own line, for a shell to read.
std::string bare_value(const Tree& found) {
    const Value value = found.as_value();
    if (value.is_none()) return to_json(found) + '\n';
    std::string text;
    for (const Value& item : value.items()) text += printable(item.text()) + '\n';
    return text;
}

}  // namespace

Stage::Stage(Sitting& sitting, const Invocation& invocation, SavedBattle::Access access) {
    const Ruleset* quick = sitting.quick_rules(invocation);
    if (quick != nullptr) call_ = catalogue().call_for(invocation, quick);
    if (quick != nullptr &&
        (call_.command->effect == Effect::ruling || call_.command->effect == Effect::lookup)) {
        scratch_.emplace(sitting.quick_game(*quick, invocation));
        call_.mode = Mode::quick;
        return;
    }
    saved_ = &sitting.battle(invocation, access);
    call_ = catalogue().call_for(invocation, saved_->tabletop());
    call_.house = house_option(saved_->tabletop().ruleset(), invocation);
}

Invocation inner_command(const Invocation& outer, std::size_t own_words) {
    Invocation inner = outer;
    inner.words.erase(inner.words.begin(), inner.words.begin() + static_cast<std::ptrdiff_t>(own_words));
    return inner;
}

Reply dispatch(Sitting& sitting, Order order) {
    Invocation& invocation = order.invocation;
    const Strings tests = invocation.values("--expect");
    for (const std::string& test : tests) Expectation::parse(test);
    if (const auto seed = invocation.value("--seed")) parse_seed(*seed);
    if (invocation.has("--version") || invocation.has("--help") || invocation.words.empty())
        return help_for(sitting, invocation);

    invocation.words.front() = sitting.spell(invocation);
    const Command* row = catalogue().row_for(invocation, nullptr);
    const Command& command = row != nullptr ? *row : *catalogue().call_for(invocation, nullptr).command;
    const Verb* verb = find_by(verbs(), &command, [](const Verb& each) { return &each.command; });
    Reply reply =
        verb != nullptr ? answer_verb(sitting, order, *verb) : play_command(sitting, order, command);
    check_expectations(tests, reply.ruling.result);
    return reply;
}

Tree error_json(Exit code, std::string_view message) {
    Tree json;
    json.add("code", static_cast<int>(code));
    json.add_text("message", message);
    return json;
}

Tree reply_json(const Reply& reply) {
    Tree json = ruling_json(reply.ruling, reply.rules, reply.entry);
    json.items.insert(json.items.end(), reply.extra.items.begin(), reply.extra.items.end());
    if (reply.exit != Exit::done) json.add("error", error_json(reply.exit, reply.complaint));
    json.add("warnings", Value::list(reply.warnings));
    return json;
}

std::string printed(const Reply& reply, const Invocation& invocation, const Screen& screen) {
    if (reply.silent) return {};
    if (const auto key = invocation.value("--get")) return bare_value(reply.ruling.result.at_path(*key));
    if (invocation.has("--json")) return to_json(reply_json(reply)) + '\n';
    if (reply.verbatim) return *reply.verbatim;
    return invocation.has("--html") ? as_html(reply.page) : as_text(reply.page, screen);
}

}  // namespace referee
