#include "rules/playgrounds.h"

namespace referee::test {

TEST_CASE("A ruling that replaces a built-in one is barred to the same units, for the same reasons") {
    const std::map<std::string, Strings> rulings{
        {"africa", {"fire ABR", "grenade ABR", "melee AB", "move A", "morale A"}},
        {"tsatf", {"fire ABR", "charge AB", "melee AB", "move A", "morale A", "rally A"}},
        {"adf", {"fire ABR", "charge AB", "move A", "morale A", "rally A", "reform A"}}};
    int bars = 0;
    for (const Playground& ground : playgrounds()) {
        if (!ground.house.empty()) continue;
        std::string house = fmt::format("rules = '{}'\n", ground.rules);
        for (const std::string& ruling : rulings.at(ground.rules)) {
            const Strings parts = split(ruling, ' ');
            house += fmt::format("rulings.{} = {{ operands = ['one'{}{}], working = ['inches = 1'] }}\n",
                                 parts[0], parts[1].size() > 1 ? ", 'target'" : "",
                                 parts[1].size() > 2 ? ", 'range: distance'" : "");
        }
        Sandbox box;
        box.write("own.toml", house);
        set_up(box, ground, 1);
        for (unsigned seed = 0; seed < 60; ++seed) {
            box.run(random_command(ground, seed));
            const std::string status = "status " + id_in(ground.units[seed % ground.units.size()]);
            const Tree built_in = box.result(status);
            const Tree replaced = box.result(status + " --house own.toml");
            for (const std::string& ruling : rulings.at(ground.rules)) {
                const std::string name = split(ruling, ' ').front();
                CAPTURE(ground.rules, seed, status, name);
                CHECK(replaced["may_not"][name].text() == built_in["may_not"][name].text());
                bars += built_in["may_not"].find(name) != nullptr ? 1 : 0;
            }
        }
    }
    CHECK(bars > 100);
}

}  // namespace referee::test
