#include "analysis/odds.h"
#include "cli/verbs.h"
#include "commands/replay.h"
#include "present/history_page.h"
#include "present/odds_page.h"
#include "present/roster_page.h"
#include "present/ruling_page.h"
#include "text/words.h"

namespace referee {
namespace {

// Remembers the battle, to say afterwards what must change on the real table.
class Correction {
public:
    explicit Correction(Tabletop& tabletop)
        : tabletop_(tabletop), before_(Battle(tabletop.battle()), tabletop.game()) {}

    [[nodiscard]] Changes net_changes() const {
        Battle changed(before_.battle());
        changed.become(tabletop_.battle());
        return condensed(changed.changes_since(0));
    }

    void describe(Reply& reply) const {
        const Battle& battle = tabletop_.battle();
        const Strings orders = table_changes(before_, tabletop_);
        reply.rules = tabletop_.ruleset().name;
        reply.ruling.changes = net_changes();
        reply.ruling.result.add("table", Value::list(orders));
        reply.ruling.result.add("turn", battle.turn());
        if (battle.turn() != before_.battle().turn() || battle.phase() != before_.battle().phase()) {
            reply.page.add(
                Paragraph{fmt::format("It is now turn {}, {} phase.", battle.turn(), battle.phase())});
        }
        reply.page.add(
            Paragraph{orders.empty() ? "Nothing changes on the table." : "On the table:", Tone::strong});
        for (const std::string& order : orders) reply.page.add(Paragraph{order, Tone::plain, 2});
    }

private:
    Tabletop& tabletop_;
    Tabletop before_;
};

Reply step_through(Sitting& sitting, const Order& order, const Call& call) {
    const bool back = call.command->name == "undo";
    const int steps = call.operands.empty()
                          ? 1
                          : parse_count(call.operands.front(), "the number of steps", {1, limits::tally});
    SavedBattle& saved = sitting.battle(order.invocation, SavedBattle::Access::write);
    const Correction correction(saved.tabletop());
    Battle& battle = saved.tabletop().battle();
    const Strings labels = back ? saved.history().undo(battle, steps) : saved.history().redo(battle, steps);
    saved.tabletop().restored();
    Reply reply;
    for (const std::string& label : labels)
        reply.page.add(Paragraph{fmt::format("{} {}", back ? "Undid" : "Redid", label)});
    reply.ruling.result.add("steps", steps);
    correction.describe(reply);
    return reply;
}

// The numbered entry and all that follow it.
std::vector<Entry> entries_from(SavedBattle& saved, std::string_view typed) {
    if (typed.starts_with('#')) typed.remove_prefix(1);
    const int number = parse_count(typed, "the entry's number", {1, limits::tally});
    std::vector<Entry> entries = saved.history().entries(saved.tabletop().battle(), number);
    if (entries.empty() || entries.front().number != number) {
        bad_input("there is no entry {}{}; 'log' lists them", number,
                  number > saved.history().last_entry()
                      ? fmt::format(": the last is {}", saved.history().last_entry())
                      : " any more");
    }
    return entries;
}

Reply rewrite_past(Sitting& sitting, const Order& order, const Call& call) {
    if (order.invocation.has("--seed"))
        bad_input("--seed does not go with {}, which keeps the dice that were announced", call.command->name);
    SavedBattle& saved = sitting.battle(order.invocation, SavedBattle::Access::write);
    Tabletop& tabletop = saved.tabletop();
    const std::vector<Entry> past = entries_from(saved, call.operands.front());
    const int number = past.front().number;
    if (past.front().ruling.command == "new")
        fail(Exit::forbidden,
             "entry {} started the battle; correct it with set, or start again with new --force", number);
    std::optional<Replacement> replacement;
    if (call.operands.size() > 1) {
        replacement = {inner_command(order.invocation, 2), order.dice, order.cards,
                       house_option(tabletop.ruleset(), order.invocation)};
    }
    const Correction correction(tabletop);
    const Amendment amendment = amend(tabletop, catalogue(), past, replacement, call.force);
    const std::string label = fmt::format("{} {}", call.command->name, number);
    saved.history().rewrite(number, amendment.entries, correction.net_changes(), label);

    Reply reply;
    if (replacement) {
        const Ruling& ruling = amendment.entries.front().ruling;
        reply.page = ruling_page(ruling, number);
        reply.warnings = warnings_of(ruling);
        reply.ruling = ruling;
        reply.ruling.command.clear();
    } else {
        const Strings& words = past.front().words;
        reply.page.add(Paragraph{
            fmt::format("Dropped #{} {}", number, words.empty() ? "a hand edit" : quote_words(words))});
    }
    if (!amendment.altered.empty()) {
        const Strings numbers = each(amendment.altered, [](int entry) { return fmt::format("#{}", entry); });
        reply.page.add(Paragraph{
            fmt::format("With the same dice, this changes the result of {}.", in_words(numbers, "and"))});
    }
    for (const std::string& note : amendment.notes) reply.page.add(Paragraph{note, Tone::warn});
    reply.ruling.result.add("notes", Value::list(amendment.notes));
    reply.ruling.result.add(
        "altered", Value::list(std::vector<Value>(amendment.altered.begin(), amendment.altered.end())));
    correction.describe(reply);
    return reply;
}

bool involves(const Entry& entry, const std::vector<UnitId>& units, const Kind& unit_kind) {
    return std::ranges::any_of(units, [&](UnitId id) {
        return contains(entry.ruling.units, id) ||
               std::ranges::any_of(entry.ruling.changes, [&](const Change& change) {
                   return change.kind == &unit_kind && change.id == id &&
                          (change.op != Change::Op::set || !change.spec().bookkeeping());
               });
    });
}

Reply show_log(Sitting& sitting, const Order& order, const Call& call) {
    SavedBattle& saved = sitting.battle(order.invocation, SavedBattle::Access::read);
    const Battle& battle = saved.tabletop().battle();
    std::vector<Entry> entries = saved.history().entries(battle, 0);
    Reply reply{.rules = saved.tabletop().ruleset().name};
    if (entries.empty() || entries.front().ruling.command != "new")
        reply.page.add(Paragraph{"Earlier history is gone.", Tone::warn});
    Strings names = call.operands;
    if (const auto unit = order.invocation.value("--unit")) names.push_back(*unit);
    std::vector<UnitId> units;
    for (const std::string& name : names) {
        // A unit that has been removed is still in the log, under its exact id.
        const bool past = std::ranges::any_of(
            entries, [&](const Entry& entry) { return involves(entry, {UnitId(name)}, battle.unit_kind()); });
        past ? units.push_back(UnitId(name))
             : select_units(battle, name).each_unit(battle, [&](const Unit& unit) {
                   units.push_back(id_of(unit));
               });
    }
    const auto turn = order.invocation.value("--turn");
    const int only_turn = turn ? parse_count(*turn, "--turn", {1, limits::tally}) : 0;
    std::erase_if(entries, [&](const Entry& entry) {
        return (turn && entry.turn != only_turn) ||
               (!names.empty() && !involves(entry, units, battle.unit_kind()));
    });
    reply.page.append(log_page(entries));
    if (reply.page.blocks.empty()) reply.page.add(Paragraph{"No entry matches."});
    Tree& list = reply.ruling.result.add("entries", Tree::array());
    for (const Entry& entry : entries) list.push(entry_json(entry));
    return reply;
}

void add_rule_and_odds(Reply& reply, const Tabletop& now, const std::vector<Entry>& since) {
    const Entry& entry = since.front();
    if (entry.words.empty() || entry.ruling.command == "new") return;
    Tabletop then(Battle(now.battle()), now.game());
    for (std::size_t i = since.size(); i-- > 0;) then.battle().unplay_all(since[i].ruling.changes);
    then.restored();
    const Call call = call_of(catalogue(), then.ruleset(), entry);
    const Node& tables = then.game()->tables();
    const Node* chart = tables.find(first_word(*call.command));
    if (chart == nullptr) chart = tables.find(call.command->chart);
    if (chart != nullptr && !chart->about.empty()) {
        reply.page.add(Heading{fmt::format("The rule ('rules {}' has the chart)", chart->key)});
        reply.page.add(Paragraph{chart->about.str(), Tone::plain, 2});
        reply.extra.add("rule", chart->about);
    }
    if (!entry.ruling.house.empty())
        reply.page.add(Paragraph{"House values used: " + join(entry.ruling.house, ", "), Tone::dim, 2});
    if (call.command->odds.empty()) return;
    const Ruling odds = odds_of(then, call, static_cast<std::uint64_t>(entry.number));
    reply.page.add(Heading{"The odds beforehand"});
    reply.page.append(odds_page(odds.result, call.command->odds, false));
    reply.extra.add("odds", odds.result);
}

// The last number given out may belong to an entry that has since been dropped.
int latest_entry(SavedBattle& saved) {
    const History& history = saved.history();
    const Battle& battle = saved.tabletop().battle();
    std::vector<Entry> entries = history.entries(battle, history.last_entry());
    if (entries.empty()) entries = history.entries(battle, 0);
    return entries.empty() ? history.last_entry() : entries.back().number;
}

Reply explain_entry(Sitting& sitting, const Order& order, const Call& call) {
    SavedBattle& saved = sitting.battle(order.invocation, SavedBattle::Access::read);
    const std::vector<Entry> since = entries_from(
        saved, call.operands.empty() ? std::to_string(latest_entry(saved)) : call.operands.front());
    const Entry& entry = since.front();
    Reply reply{.ruling = entry.ruling, .entry = entry.number, .rules = saved.tabletop().ruleset().name};
    if (!entry.words.empty())
        reply.page.add(
            Paragraph{fmt::format("Turn {}: {}", entry.turn, quote_words(entry.words)), Tone::dim});
    reply.page.append(ruling_page(entry.ruling, entry.number));
    try {
        add_rule_and_odds(reply, saved.tabletop(), since);
    } catch (const Error& error) {
        reply.warnings.push_back(
            fmt::format("its odds cannot be worked out with today's tables: {}", error.what()));
    }
    return reply;
}

}  // namespace

std::vector<Verb> history_verbs() {
    const Parameter steps{.name = "n", .takes = Takes::count, .optional = true};
    const Parameter entry{.name = "n", .takes = Takes::count};
    return {
        {{.name = "log",
          .summary = "the numbered history, or one unit's",
          .example = "log blue2",
          .topic = Topic::history,
          .effect = Effect::query,
          .parameters = {{.name = "unit", .takes = Takes::units, .optional = true, .many = true},
                         {.name = "--unit", .takes = Takes::units, .about = "the same as naming the unit"},
                         {.name = "--turn", .takes = Takes::count, .about = "only this turn"}}},
         show_log},
        {{.name = "why",
          .summary = "one entry's working, rule and odds; bare, the last",
          .example = "why 2",
          .topic = Topic::history,
          .effect = Effect::query,
          .parameters = {steps}},
         explain_entry},
        {{.name = "undo",
          .summary = "take back commands, with their dice and cards",
          .example = "undo",
          .topic = Topic::history,
          .effect = Effect::edit,
          .parameters = {steps}},
         step_through,
         false},
        {{.name = "redo",
          .summary = "put back what undo took",
          .example = "redo",
          .topic = Topic::history,
          .effect = Effect::edit,
          .parameters = {steps}},
         step_through,
         false},
        {{.name = "amend",
          .summary = "replace a past entry, keeping everyone's dice",
          .example = "amend 2 fire red1 blue3 6",
          .topic = Topic::history,
          .effect = Effect::edit,
          .parameters = {entry, {.name = "command", .takes = Takes::command, .many = true}}},
         rewrite_past,
         false,
         true},
        {{.name = "drop",
          .summary = "remove a past entry, keeping everyone's dice",
          .example = "drop 2",
          .topic = Topic::history,
          .effect = Effect::edit,
          .parameters = {entry}},
         rewrite_past,
         false}};
}

}  // namespace referee
