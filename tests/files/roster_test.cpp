#include "files/saving.h"
#include "session/scenarios.h"

namespace referee::test {
namespace {

Tree battle_from(const std::string& rules, const std::string& csv) {
    Sandbox box;
    box.write("r.csv", csv);
    box.play({"new " + rules + " --roster r.csv"});
    return box.result("status");
}

}  // namespace

TEST_CASE("A roster gives the same battle however a spreadsheet saved it") {
    const std::string clean =
        "side,name,men,weapon,hidden,stands_lost\nblue,\"Légion, "
        "1er\",1200,rifled-musket,true,\ngrey,Hays,300,,false,\n";
    const Tree wanted = battle_from("adf", clean);
    CHECK(wanted["units"]["legion-1er"]["figures"].integer() == 1200 / 60);
    std::vector<std::pair<std::string, std::string>> forms = ways_to_save(clean);
    forms.insert(forms.end(), {{"semicolons",
                                "Side;Name;Men;Weapon;Hidden;Stands lost\nblue;Légion, 1er;1.200;Rifled "
                                "Musket;Yes;\ngrey;Hays;300,00;-;No;\n"},
                               {"tabs, in another order",
                                "HIDDEN\tWEAPON\tMEN\tNAME\tSIDE\nx\trifled-musket\t1 200\tLégion, "
                                "1er\tblue\n\t\t300\tHays\tgrey\n"},
                               {"a title, a margin, remarks and headings again",
                                ";Forces;;;;;\n;;;;;;\n;side;name;men;weapon;hidden;remarks\n;blue;Légion, "
                                "1er;1200;rifled-musket;TRUE;\n;;;;;;see "
                                "over\n;side;name;men;weapon;hidden;remarks\n;grey;Hays;300;;0;\n"}});
    for (const auto& [form, bytes] : forms) {
        INFO(form);
        CHECK(battle_from("adf", bytes) == wanted);
    }
}

TEST_CASE("Each shipped roster reads back from status --csv, whole and after losses") {
    for (const ShippedFile& scenario : shipped_scenarios()) {
        INFO(scenario.path);
        Sandbox box;
        box.play({"new " + scenario_name(scenario) + " --seed 1"});
        const std::string text(scenario.text);
        const std::size_t quote = text.find("\nrules = \"") + std::string_view("\nrules = \"").size();
        const std::string rules = text.substr(quote, text.find('"', quote) - quote);
        const auto read_back = [&](const std::string& options) {
            return battle_from(rules, box.result("status --csv" + options)["text"].text());
        };
        CHECK(read_back("")["units"] == box.result("status")["units"]);

        box.play({"hit all 2 --force"});
        const Tree fought = box.result("status");
        CHECK(read_back("")["units"] == fought["units"]);
        const Tree next_day = read_back(" --survivors");
        REQUIRE(!next_day["sides"].items.empty());
        for (const Tree& side : next_day["sides"].items) {
            CHECK(side["figures"] == fought["sides"][side.key]["figures"]);
            CHECK(side["figures_lost"].integer() == 0);
            CHECK(side["fighting"].integer() == side["units"].integer());
        }
    }
}

TEST_CASE("A name like a formula stays text in a spreadsheet, and comes back unchanged") {
    for (const std::string name : {"=SUM(A1)", "+cmd", "-a", "@x", "'=y"}) {
        Sandbox box;
        box.write("s.toml", "rules = 'adf'\nunit = [{ id = 'a', side = 'blue', name = \"" + name + "\" }]\n");
        box.play({"new s.toml"});
        const std::string csv = box.result("status --csv")["text"].text();
        CHECK(csv.find("\na,'" + name + ",") != std::string::npos);
        CHECK(battle_from("adf", csv)["units"]["a"]["name"].text() == name);
    }
}

TEST_CASE("Every case of a simulation throws the same dice") {
    Sandbox box;
    box.write("s.txt", "fire u1 c1 3\nhit u2 {n}\n");
    const Tree cases = box.result("simulate adf-charge s.txt --runs 50 --vary n=1,2")["cases"];
    REQUIRE(cases.items.size() == 2);
    CHECK(cases.items[0]["sides"]["confederate"] == cases.items[1]["sides"]["confederate"]);
    CHECK(cases.items[0]["sides"]["union"] != cases.items[1]["sides"]["union"]);
}

}  // namespace referee::test
