#include "rulebook/kinship.h"

namespace referee {
namespace {

struct RulingKind {
    std::string_view name;
    Topic topic;
    Attack attack;
};
constexpr std::array<RulingKind, 4> ruling_kinds{{{"fire", Topic::shooting, Attack::fire},
                                                  {"melee", Topic::close_combat, Attack::melee},
                                                  {"move", Topic::movement, Attack::none},
                                                  {"morale", Topic::morale, Attack::none}}};

// Without a counts_as, a ruling's operands' names and the ruling that it replaces say whether it is an
// attack.
Attack implied_attack(const Parameter& first, Topic topic) {
    if (topic == Topic::shooting || first.name.starts_with("firer")) return Attack::fire;
    return topic == Topic::close_combat || first.name.starts_with("attacker") ? Attack::melee : Attack::none;
}

// The game's own ruling of a kind: the one of that name, or else the first attack of that kind.
const Command* built_in_of(const RulingKind& kind, const Game& game) {
    const std::vector<Command>& built_in = game.ruleset().commands;
    const Command* named = find_by(built_in, kind.name, &Command::name);
    return named != nullptr || kind.attack == Attack::none ? named
                                                           : find_by(built_in, kind.attack, &Command::attack);
}

void keep_objections(Command& row, const Command& replaced, Vocabulary& vocabulary) {
    const std::vector<const Parameter*> units = unit_operands(row);
    if (units.size() < unit_operands(replaced).size() || row.attack != replaced.attack) return;
    row.bars = replaced.bars;
    row.objects = replaced.objects;
    for (const Circumstance word : replaced.excuses)
        vocabulary.allow(word, {row.chart, units.at(row.attack == Attack::none ? 0 : 1)->role});
}

}  // namespace

void inherit(Command& row, const Command* replaced, const Section& counts_as, const Game& game,
             Vocabulary& vocabulary) {
    const Symbol word = counts_as.optional().word(each(ruling_kinds, &RulingKind::name)).peek();
    const RulingKind* kind =
        counts_as.exists() ? find_by(ruling_kinds, word.view(), &RulingKind::name) : nullptr;
    const Command* model = replaced != nullptr || kind == nullptr ? replaced : built_in_of(*kind, game);
    row.topic = kind != nullptr ? kind->topic : replaced != nullptr ? replaced->topic : Topic::own;
    const std::vector<const Parameter*> units = unit_operands(row);
    const bool opposed =
        units.size() > 1 && units[0]->role == Role::attacker && units[1]->role == Role::defender;
    if (opposed) row.attack = kind != nullptr ? kind->attack : implied_attack(*units[0], row.topic);
    if (kind != nullptr) {
        row.counts_as = kind->name;
        if (kind->attack != Attack::none && !opposed)
            counts_as.problem(
                R"(an attack's operands begin with who attacks and who is attacked, as in ["firer", "target"])");
        if (units.empty()) counts_as.problem("it needs a unit among its operands");
    }
    row.simultaneous = model != nullptr ? model->simultaneous : row.attack != Attack::none;
    if (model == nullptr) return;
    row.phases = model->phases;
    row.is_secret = model->is_secret;
    row.allowance = row.actors() != nullptr ? model->allowance : nullptr;
    Parameter* distance = find_by(row.parameters, Takes::distance, &Parameter::takes);
    if (distance != nullptr && model->taking(Takes::range) != nullptr) distance->takes = Takes::range;
    if (replaced != nullptr) keep_objections(row, *replaced, vocabulary);
}

void take_own_bands(Command& row, const RulingNames& names) {
    for (const auto& [variable, chart] : names.bands_used) {
        const Layout::Given* operand = find_by(names.layout.operands, variable, &Layout::Given::variable);
        Parameter* range =
            operand != nullptr ? find_by(row.parameters, operand->name, &Parameter::name) : nullptr;
        if (range == nullptr || range->takes == Takes::number) continue;
        range->takes = Takes::range;
        for (const std::string& column : chart->columns.texts()) {
            if (!contains(range->choices, column)) range->choices.push_back(column);
        }
    }
}

}  // namespace referee
