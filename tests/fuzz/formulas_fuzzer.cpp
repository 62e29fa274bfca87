#include "commands/play.h"
#include "formula/test.h"
#include "fuzzing.h"
#include "scenario/keys.h"
#include "tables/house.h"
#include "text/encoding.h"

namespace referee::fuzzing {
namespace {

constexpr std::string_view house = R"(
fields = { ammo = { values = ["full", "low"] }, fatigue = { value = 0, least = 0, most = 3 } }
charts.ranges = { columns = ["close", "long"], rifled-musket = [1, 6], smoothbore = ["-", 3] }
charts.results = { columns = ["2-6", "7+"], 1-5 = ["miss", 1], "6+" = ["1M", true] }
[rulings.test]
operands = ["firers: group", "target", "range: distance"]
working = ["points = 7", "roll = 2d6 + modifiers", "x = 0"]
modifiers.hard = { value = -2, on = "target" }
then = [{ say = "{x}" }]
)";

// As the last step of a ruling, which is played aloud.
void play_as_a_step(const std::string& text) {
    static const Overrides overrides = [] {
        Problems problems;
        return overrides_in(read_toml(house, {}, problems).value(), {}, problems);
    }();
    static const Tabletop start = shipped_table("adf-charge");
    Overrides with_step = overrides;
    lay_over(with_step, {{Symbol("rulings.test.working"),
                          Value::list(Strings{"points = 7", "roll = 2d6 + modifiers", "x = " + text})}});
    Tabletop tabletop = start.with_house_values(with_step);
    const Catalogue catalogue = Catalogue::for_rulings(tabletop.game());
    Generator generator(text.size());
    SeededSupply supply(generator);
    const auto entry = carry_out(tabletop, catalogue.parse(catalogue.read({"test", "u1+u2", "c1,hard", "2"})),
                                 supply, nullptr);
    require(!entry || !entry->ruling.result["x"].value().is_none(), "a step that was played has a value");
}

}  // namespace

void try_input(std::string_view bytes) {
    static const Tabletop tabletop = shipped_table("adf-charge");
    const std::string text = decode_typed(bytes);
    accepted([&] {
        BattleNames names(*tabletop.game(), &tabletop.battle());
        BattleEnvironment env(*tabletop.game(), tabletop.battle());
        read_test(text, names).holds(env);
    });
    const Syntax syntax = parse_formula(text);
    syntax.root.walk([&](const Expression& part) {
        require(part.start <= part.end && part.end <= syntax.text.size(), "each part lies within the text");
    });
    play_as_a_step(text);
}

}  // namespace referee::fuzzing
