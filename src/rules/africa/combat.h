#pragma once

#include "rulekit/pass_or_fail.h"
#include "rules/africa/rules.h"

// What every attack shares: who may make one, who may suffer one, and what hits do.
namespace referee::africa {

// The party as it was before this turn's hits, since actions are simultaneous.
Party as_it_was(const Context& c, Party party);

// The steps of an attack. Fire and melee each have their own.
struct AttackSteps {
    RuleStep attack{.name = "attack", .about = "the attacker's die, with its modifiers", .by_chance = true};
    RuleStep defence{.name = "defence", .about = "the defender's die, with its modifiers", .by_chance = true};
    RuleStep hits{.name = "hits",
                  .about = "how far the attack beats the defence",
                  .bounds = none_or_more,
                  .by_chance = true};

    [[nodiscard]] std::vector<const RuleStep*> all() const { return {&attack, &defence, &hits}; }
};

// Bars on a stand that cannot act at all this turn.
Bars unable_to_act(const Party& party);
// Bars on a stand that is out of control and has no static order.
Bars uncontrolled(const Party& party);
// Bars on a stand that cannot fire or throw.
Bars unable_to_attack(const Party& party);
// Bars on a stand that had left the table before this turn's attacks.
Bars off_the_table(const Party& party);

// A stand killed this turn may still act, but it more often means that the referee forgot to end the turn.
void warn_if_dead(Context& c, const Unit& unit);
// A stand fires, throws or fights once a turn.
extern const Allowance one_attack;
void spend_attack(Context& c, const Party& attacker);

// What some hits would do to a stand.
struct Damage {
    int hits = 0;
    int figures_lost = 0;
    bool killed = false;

    Damage() = default;
    Damage(const Charts& charts, const Unit& target, int margin);
    Damage& operator+=(const Damage& more);
    [[nodiscard]] bool may_have_fallen() const { return killed; }
    void report(Sink& sink) const;
};

void inflict(Context& c, const Unit& target, const Damage& damage, const Unit* attacker = nullptr);

// The two throws of any attack. Each `sum` must outlive its Throw.
inline Throw attack_throw(Die die, Thrower by, const Sum& sum) {
    return {.purpose = "attack",
            .die = die,
            .by = by,
            .sum = &sum,
            .aim = aim_high,
            .hint = "each point over the defence is a hit"};
}
inline Throw defence_throw(const Charts& charts, const Party& target, const Sum& sum) {
    return {.purpose = "defence",
            .die = charts.target_die(target.seen),
            .by = target.thrower(),
            .sum = &sum,
            .aim = aim_high};
}

// An attack die against the target's, with none but the referee's own modifiers: grenades, templates, mines.
class PlainAttack {
public:
    PlainAttack(const Charts& charts, Die die, const Party* attacker, const Party& target);
    [[nodiscard]] Damage resolve(Chance& chance) const;

private:
    const Charts& charts_;
    const Party& target_;
    Die die_;
    Thrower by_;
    Sum attack_{attacker_side};
    Sum defence_{defender_side};
};

// A plain attack on each unit named, with results for each.
void attack_each(Context& c, Die die, std::string_view by_what);

// Whether the units named include a vehicle and its passenger, who is hurt if it is killed.
bool one_carries_another(const Battle& battle, const Action& given);

// Whether a failure by `margin` earns the target a reactive attack.
bool earns_reaction(const Charts& charts, const Party& target, int margin);
void grant_reaction(Context& c, const Party& target, const Party& attacker, Inches range);

}  // namespace referee::africa
