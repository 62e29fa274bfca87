#include "rules/tsatf/handful.h"
#include "rules/tsatf/packs.h"
#include "scenario/specials.h"

namespace referee::tsatf {
namespace {

const Param<Takes::count> hits_counted{{.name = "--hits", .about = "take the players' own count of hits"}};
const Param<Takes::nothing> no_draw{{.name = "--no-draw", .about = "stop at the hits, and draw no cards"}};
const Units friends_in_arc{
    {.name = "--friendly", .about = "friends in the arc, who take the key-figure cards", .attacked = true}};

struct Burst : Shooting {
    Draw draw{};

    [[nodiscard]] bool may_have_fallen() const { return hits > 0; }
    Burst& operator+=(const Burst& later) {
        hits += later.hits;
        jammed = jammed || later.jammed;
        draw.drawn.left = later.draw.drawn.left;
        for (std::size_t harm = 0; harm < most_effects; ++harm)
            draw.drawn.by_effect.at(harm) += later.draw.drawn.by_effect.at(harm);
        return *this;
    }

    void report(Sink& sink) const {
        sink.put("hits", hits);
        sink.put("jammed", jammed);
        draw.report(sink);
    }
};

std::optional<Burst> fire_volley(Context& c, const Party& firer, const Party& target, const Unit* friendly) {
    const Charts& charts = charts_of(c);
    const Volley volley = aim_volley(c, firer, target);
    const Fusillade dice(charts, volley, firer, target);
    const auto given_hits = c.given.has(hits_counted) ? std::optional(c.given[hits_counted]) : std::nullopt;

    take_action(c, firer, one_volley);
    c.result.put("band", volley.band);
    c.result.put("dice", volley.dice());
    c.result.put("need", volley.need);
    const Pack pack = hit_pack(charts, c.battle());
    const bool draws = !c.given[no_draw];
    auto burst = c.resolve(firer.id(), [&](Chance& chance) {
        Burst result{dice.resolve(chance, given_hits)};
        result.draw.drawn = chance.draw(pack, draws ? result.hits : 0);
        return result;
    });
    if (!burst) return burst;

    if (burst->counted && c.aloud) c.aloud.remark("Counted at the table: {}.", dice.text());
    c.aloud.say("{}{}.", burst->hits == 0 ? "No hits" : counted(burst->hits, "hit"),
                draws || burst->hits == 0 ? "" : ", with no cards drawn");
    apply_cards(c, pack, burst->draw.drawn, target.roster, friendly);
    if (burst->jammed) {
        c.battle().set(*firer.roster, troops.jammed, true);
        c.battle().set(*firer.roster, troops.jam_turns, charts.fire.jam_turns());
        c.aloud.say("The gun jams, until the end of turn {}.", c.battle().turn() + charts.fire.jam_turns());
    }
    if (burst->jam_unknown)
        c.aloud.remark("If any die showed {}: set {} jammed", charts.fire.jam_face(), firer.id());
    note_attack(c, firer, target,
                charts.weapon(firer[troops.weapon])->arm() == Arm::spear ? Noise::none : Noise::gunfire);
    return burst;
}

void object_to_volley(Context& c, const Cast& cast) {
    const Party& firer = cast[0].front();
    const Party& target = cast[1].front();
    object_to_range(c, firer);
    if (!c.given.has(friends_in_arc)) return;
    for (const Unit* friendly : c.given.argument(friends_in_arc).units(c.battle())) {
        if (friendly == target.roster)
            bad_input("{} cannot be both the target and the friends in the arc", target.id());
        if ((*friendly)[troops.side] == target.side() && target.side() != firer.side())
            c.forbid("{} is on the target's side, so it is no friend in the arc", friendly->id());
    }
}

void fire(Context& c) {
    if (c.given.is_list(operand::firer) && c.given.has(hits_counted))
        bad_input("--hits is one unit's count; fire the units one at a time");
    const auto friends =
        c.given.has(friends_in_arc) ? c.units.first(friends_in_arc, wiped_out) : std::nullopt;
    const Unit* friendly = friends ? friends->roster : nullptr;
    fire_in_turn<Burst>(c, cannot_fire, wiped_out, [&](const Party& firer, const Party& target) {
        return fire_volley(c, firer, target, friendly);
    });
}

}  // namespace

Bars cannot_fire(const Party& firer) {
    return wiped_out(firer)
        .impossible(firer[troops.weapon] == unarmed,
                    "has no firearms; use charge or melee, or give it a weapon")
        .forbidden(firer[troops.state] == routed, "is routed, and does not fire")
        .forbidden(firer[troops.jammed], "has a jammed gun")
        .forbidden(firer[troops.charging] && !(firer[troops.irregular] && firer[troops.mount] != foot),
                   "is charging, and only mounted irregulars fire in a charge");
}

std::vector<Command> fire_commands() {
    return {{.name = "fire",
             .summary = "a volley: a d20 a figure, and a card a hit",
             .example = "fire red1 blue1 12",
             .topic = Topic::shooting,
             .parameters = {with_words(operand::firer, {}, {firing}), operand::target, operand::range,
                            hits_counted, no_draw, dice_thrown, friends_in_arc, pair_off},
             .chart = "fire",
             .attack = Attack::fire,
             .allowance = &one_volley,
             .bars = {cannot_fire, wiped_out},
             .objects = object_to_volley,
             .steps = {&dice_step, &need_step},
             .gives = {ResultKey::word("band", {normal_band, short_band, long_band, double_band}), "dice",
                       "need", "hits", ResultKey::flag("jammed"), "killed", "incapacitated", "wounded",
                       "grazed", "cards_left"},
             .odds = "hits killed incapacitated wounded jammed",
             .aside = cards_left_key,
             .in_turn = when_a_list,
             .run = fire}};
}

}  // namespace referee::tsatf
