#include "support/catch.h"
#include "support/sandbox.h"

namespace referee::test {
namespace {

// Modern Africa's mines, as its owner might type them in. The kind of field is a number here: 1 for
// anti-tank.
std::string mines_in_toml(Sandbox& box) {
    const auto value = [&](const std::string& key) {
        return box.result("-r africa rules get " + key)["value"].text();
    };
    std::string stands;
    for (const char* type : {"infantry", "leader", "team", "afv", "truck"})
        stands += fmt::format("{} = [{}, {}]\n", type, value(fmt::format("stands.{}.hits", type)),
                              value(fmt::format("stands.{}.kind", type)) == "vehicle");
    return fmt::format(R"toml(rules = "africa"
[charts.stands]
columns = ["hits", "vehicle"]
{}
[rulings.minefield]
operands = ["unit", "anti-tank: number"]
working = [
  "at-risk = stands[unit.type, vehicle] = anti-tank",
  "outcome = if(not at-risk, no-effect, if({} + modifiers >= {}, spotted, detonated))",
  "hits = if(outcome = detonated, max({} - if(unit.armour = light, {}, if(unit.armour = heavy, {}, {})), 0), 0)",
  "killed = unit.hits + hits >= stands[unit.type, hits]",
  "figures_lost = if(killed, unit.figures, floor((unit.hits + hits) / 3) - floor(unit.hits / 3))",
]
then = [{{ when = "hits > 0", do = "hit {{unit}} {{hits}}" }}]
)toml",
                       stands, value("mines.die"), value("mines.spotted"), value("mines.attack-die"),
                       value("armour.light"), value("armour.heavy"), value("fire.target-die"));
}

}  // namespace

TEST_CASE("Mines written in TOML give the results, the battle and the odds of the built-in ruling") {
    Sandbox box;
    box.write("mines.toml", mines_in_toml(box));
    box.play({"new africa --house mines.toml", "add foot side=red hits=2", "add boss side=red leader",
              "add mg side=red team", "add tank side=red heavy hits=4", "add car side=red light",
              "add lorry side=red truck", "set mg aboard=lorry"});
    int detonations = 0;
    for (const std::string unit : {"foot", "boss,-2", "mg,+1", "tank", "car,-1", "lorry,-3"}) {
        for (const bool anti_tank : {false, true}) {
            const std::string built_in =
                fmt::format("mines {} {}", unit, anti_tank ? "anti-tank" : "anti-personnel");
            const std::string own = fmt::format("minefield {} {:d}", unit, anti_tank);
            const std::array odds{box.result("odds " + built_in), box.result("odds " + own)};
            INFO(own);
            CHECK(odds[1]["exact"].flag());
            for (const char* key : {"outcome", "hits", "killed", "figures_lost"})
                CHECK(odds[0][key] == odds[1][key]);

            for (int seed = 1; seed <= 4; ++seed) {
                const Tree first = box.json(fmt::format("{} --seed {}", built_in, seed));
                box.play({"undo"});
                const Tree second = box.json(fmt::format("{} --seed {}", own, seed));
                box.play({"undo"});
                for (const Tree& key : first["result"].items) CHECK(second["result"][key.key] == key);
                CHECK(second["changes"] == first["changes"]);
                detonations += first["result"]["hits"].integer() > 0 ? 1 : 0;
            }
        }
    }
    CHECK(detonations > 5);
}

}  // namespace referee::test
