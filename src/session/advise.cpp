#include "commander/advice.h"
#include "session/job.h"

namespace referee {
namespace {

const Param<Takes::text> enemies_seen{{.name = "enemy distance", .optional = true, .many = true}};
const Param<Takes::text> tactics_wanted{
    {.name = "--tactics", .about = "hold, shoot, assault or evade, in place of its plan's"}};

std::vector<std::pair<const Unit*, Inches>> read_sightings(const Battle& battle, const Unit& unit,
                                                           const Strings& words) {
    if (words.size() % 2 != 0)
        bad_input("give each enemy and then its distance, as in: advise {} ENEMY 12", unit.id());
    std::vector<std::pair<const Unit*, Inches>> enemies;
    for (std::size_t i = 0; i < words.size(); i += 2) {
        const Selector named = select_units(battle, words[i]);
        const Inches inches = parse_distance(words[i + 1]);
        named.each_unit(battle, [&](const Unit& enemy) {
            if (enemy[any_unit.side] == unit[any_unit.side])
                bad_input("{} is on the side of {}; name only its enemies", enemy.id(), unit.id());
            if (is_on_table(enemy)) enemies.emplace_back(&enemy, inches);
            if (!is_on_table(enemy) && named.scope == Selector::Scope::unit)
                bad_input("{} is not on the table; name only enemies that {} can see", enemy.id(), unit.id());
        });
    }
    return enemies;
}

Reply give_advice(Job& job, const Action& given) {
    Tabletop& tabletop = job.tabletop();
    const std::vector<const Unit*> named = given.argument(operand::unit).units(tabletop.battle());
    if (named.size() != 1 || !given.argument(operand::unit).mentions.front().items.spelled.empty())
        bad_input("advise takes one unit, with no words after a comma; to change the unit, use set");
    const Unit& unit = *named.front();
    if (!is_on_table(unit) || tabletop.game()->rules().condition(unit).presence == Presence::out)
        return {Refusal{fmt::format("{} is not in the fight", unit.id())}};
    const std::vector<Advice> advice =
        advise(tabletop, unit, read_sightings(tabletop.battle(), unit, given.argument(enemies_seen).words),
               given.has(tactics_wanted) ? std::optional(given[tactics_wanted]) : std::nullopt);
    const Advice& best = advice.front();
    Reply reply{.rules = tabletop.ruleset().name, .suggested = best.command};
    const auto report = [](const Advice& one, Tree& result) {
        result.add_text("order", one.order);
        result.add_text("reason", one.reason);
        result.add_text("command", one.command);
    };
    report(best, reply.ruling.result);
    reply.page.add(Paragraph{fmt::format("{}: {}.", best.order, best.reason), Tone::strong});
    if (!best.command.empty()) reply.page.add(Paragraph{best.command, Tone::plain, 2});
    if (advice.size() > 1) {
        report(advice[1], reply.ruling.result.add("next_best", Tree{}));
        reply.page.add(
            Paragraph{fmt::format("Next best. {}: {}.", advice[1].order, advice[1].reason), Tone::dim});
    }
    return reply;
}

}  // namespace

std::vector<Command> advise_commands() {
    return {{.name = "advise",
             .summary = "a unit's order, given the enemies that it can see",
             .example = "advise red1 blue1 9 blue2 22",
             .topic = Topic::analysis,
             .effect = Effect::query,
             .scope = Scope::script,
             .parameters = {anywhere(operand::unit), enemies_seen, tactics_wanted},
             .gives_way = true,
             .run = give_advice}};
}

}  // namespace referee
