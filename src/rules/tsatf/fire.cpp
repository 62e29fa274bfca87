#include <cmath>

#include "rulekit/range_bands.h"
#include "rules/tsatf/packs.h"
#include "rules/tsatf/volley.h"
#include "scenario/specials.h"

namespace referee::tsatf {
namespace {

const Param<Takes::count> hits_counted{{.name = "--hits", .about = "take the players' own count of hits"}};
const Param<Takes::nothing> no_draw{{.name = "--no-draw", .about = "stop at the hits, and draw no cards"}};
const Units friends_in_arc{
    {.name = "--friendly", .about = "friends in the arc, who take the key-figure cards", .attacked = true}};

struct Burst {
    int hits = 0;
    bool jammed = false;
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

// The dice of the fit men, or of the wounded, sorted by natural face into the classes that the rules tell
// apart.
class Handful {
public:
    Handful(const Charts& charts, const Volley& volley, const Party& firer, Sum sum, int dice,
            std::string_view hint)
        : sum_(std::move(sum)) {
        const int sides = charts.fire.die().sides;
        const int whole = static_cast<int>(std::floor(volley.need));
        const bool halved = whole != volley.need;
        const int floor = charts.fire.always_hits();
        sure_ = std::clamp(std::max(whole - sum_.total(), halved ? 0 : floor), 0, sides);
        doubtful_ = halved ? std::min(std::max(sure_ + 1, floor), sides) : sure_;
        sound_ = volley.may_jam ? std::clamp(charts.fire.jam_face() - 1, 0, sides) : sides;
        ceilings_ = {sure_, doubtful_, sound_, sides};
        std::ranges::sort(ceilings_);
        dice_ = {
            .purpose = "fire",
            .die = charts.fire.die(),
            .count = dice,
            .by = firer.thrower(),
            .aim = {Aim::Kind::at_most, std::max(doubtful_ + sum_.total(), 0), volley.need_source, doubtful_},
            .hint = hint,
            .listing = Listing::each};
        // A natural roll that always hits may be over the table's number once modified; show the table's.
        if (!halved) dice_.aim.number = whole;
    }

    // Adds its sure hits to the burst, and returns the dice that need a further roll.
    int throw_into(Burst& burst, Chance& chance) const {
        if (dice_.count == 0) return 0;
        Throw dice = dice_;
        dice.sum = &sum_;
        std::array<int, 4> counts{};
        chance.count(dice, ceilings_, counts);
        int doubtful = 0;
        for (std::size_t i = 0; i < counts.size(); ++i) {
            if (ceilings_[i] <= doubtful_) (ceilings_[i] <= sure_ ? burst.hits : doubtful) += counts[i];
            burst.jammed = burst.jammed || (ceilings_[i] > sound_ && counts[i] > 0);
        }
        return doubtful;
    }

private:
    Sum sum_;
    Throw dice_;
    int sure_;      // faces up to this hit
    int doubtful_;  // and up to this hit on a further roll
    int sound_;     // faces above this jam the gun
    std::array<int, 4> ceilings_{};
};

int confirm_halves(const Charts& charts, const Party& firer, int doubtful, Chance& chance) {
    if (doubtful == 0) return 0;
    const Die die = charts.fire.half_die();
    const std::array<int, 2> ceilings{std::clamp(charts.fire.half_needs() - 1, 0, die.sides), die.sides};
    std::array<int, 2> counts{};
    chance.count({.purpose = "half",
                  .die = die,
                  .count = doubtful,
                  .by = firer.thrower(),
                  .aim = at_least(charts.fire.half_needs),
                  .hint = "one for each die that may have hit",
                  .listing = Listing::each},
                 ceilings, counts);
    return counts[1];
}

Bar cannot_fire(const Party& firer) {
    if (const Bar bar = wiped_out(firer)) return bar;
    if (firer[troops.weapon] == unarmed)
        return {"has no firearms; use charge or melee, or give it a weapon", false};
    if (firer[troops.state] == routed) return {"is routed, and does not fire"};
    if (firer[troops.jammed]) return {"has a jammed gun"};
    if (firer[troops.charging] && !(firer[troops.irregular] && firer[troops.mount] != foot)) {
        return {"is charging, and only mounted irregulars fire in a charge"};
    }
    return {};
}

void show_volley(Context& c, const Party& firer, const Party& target, const Volley& volley) {
    c.result.put("band", volley.band);
    c.result.put("dice", volley.dice());
    c.result.put("need", volley.need);
    if (!c.aloud) return;
    c.aloud.heading("{} fires on {} {}", c.aloud.introduce_armed(firer), c.aloud.introduce(target),
                    range_text(c.given[operand::range], volley.band));
    c.aloud.show("dice", join(volley.working, ", "), fmt::format("= {}", volley.dice()));
    c.aloud.show("chart",
                 fmt::format("{} against {}", firer[troops.weapon], column_names.at(index_of(volley.column))),
                 phrase("= {}", sourced(Value(volley.need).text(), volley.need_source)));
}

std::optional<Burst> fire_volley(Context& c, const Party& firer, const Party& target, const Unit* friendly) {
    static const Symbol wounded{"wounded"};
    const Charts& charts = charts_of(c);
    const Volley volley = aim_volley(c, firer, target);
    const bool counted_at_table = c.given.has(hits_counted);
    const int given_hits = c.given[hits_counted];
    if (given_hits > volley.dice())
        bad_input("--hits {} is more than the {} that {} throws", given_hits,
                  counted(volley.dice(), "die", "dice"), firer.id());
    Sum sum{attacker_side};
    charts.fire.modifiers.add_to(sum, firer, Role::attacker);
    charts.fire.modifiers.add_to(sum, target, Role::defender);
    sum.add(own_modifier(firer.own + target.own));
    const Handful fit(charts, volley, firer, sum, volley.fit_dice, {});
    sum.side = SumSide(wounded);
    if (volley.wounded_dice > 0) sum.add(term(wounded, charts.fire.wounded));
    const Handful hurt(charts, volley, firer, sum, volley.wounded_dice, "the wounded men");

    show_volley(c, firer, target, volley);
    const Pack pack = hit_pack(charts, c.battle());
    const bool draws = !c.given[no_draw];
    auto burst = c.resolve(firer.id(), [&](Chance& chance) {
        Burst result{given_hits};
        if (!counted_at_table) {
            int doubtful = fit.throw_into(result, chance);
            doubtful += hurt.throw_into(result, chance);
            result.hits += confirm_halves(charts, firer, doubtful, chance);
        }
        result.draw.drawn = chance.draw(pack, draws ? result.hits : 0);
        return result;
    });
    if (!burst) return burst;

    c.aloud.say("{}{}.", burst->hits == 0 ? "No hits" : counted(burst->hits, "hit"),
                draws || burst->hits == 0 ? "" : ", with no cards drawn");
    apply_cards(c, pack, burst->draw.drawn, target.roster, friendly);
    if (burst->jammed) {
        c.battle().set(*firer.roster, troops.jammed, true);
        c.battle().set(*firer.roster, troops.jam_turns, charts.fire.jam_turns());
        c.aloud.say("The gun jams, until the end of turn {}.", c.battle().turn() + charts.fire.jam_turns());
    }
    if (counted_at_table && volley.may_jam)
        c.aloud.remark("If any die showed {}: set {} jammed", charts.fire.jam_face(), firer.id());
    break_ambush(c, firer);
    note_attack(c, firer, target,
                charts.weapon(firer[troops.weapon])->arm() == Arm::spear ? Noise::none : Noise::gunfire);
    return burst;
}

void fire(Context& c) {
    if (c.given.is_list(operand::firer) && c.given.has(hits_counted))
        bad_input("--hits is one unit's count; fire the units one at a time");
    const auto friends =
        c.given.has(friends_in_arc) ? c.units.first(friends_in_arc, wiped_out) : std::nullopt;
    const Unit* friendly = friends ? friends->roster : nullptr;
    fire_in_turn<Burst>(c, cannot_fire, wiped_out, [&](const Party& firer, const Party& target) {
        check_enemies(c, firer, target);
        if (friendly == target.roster)
            bad_input("{} cannot be both the target and the friends in the arc", target.id());
        return fire_volley(c, firer, target, friendly);
    });
}

}  // namespace

std::vector<Command> fire_commands() {
    return {{.name = "fire",
             .summary = "a volley: a d20 a figure, and a card a hit",
             .example = "fire red1 blue1 12",
             .topic = Topic::shooting,
             .parameters = {with_words(operand::firer, {}, {firing}), operand::target, operand::range,
                            hits_counted, no_draw, dice_thrown, friends_in_arc},
             .chart = "fire",
             .odds = "hits killed incapacitated wounded jammed",
             .aside = cards_left_key,
             .in_turn = when_a_list,
             .run = fire}};
}

}  // namespace referee::tsatf
