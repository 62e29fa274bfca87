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

TEST_CASE("Totals and remarks are not units, and a column is known by its words") {
    Sandbox box;
    box.write("f.csv",
              "Order of battle,1 July\nName,Side,Men,Morale,Arms,Notes\n8th "
              "Illinois,Union,4.70E+02,green,carbine,elite\n"
              "Union total,Union,470\n1st Texas,Confederate,\"1,200\",Elite,rifled "
              "musket\nTotal,,\"1,670\"\nSumme,Union,1\nNote:,estimates\n* From the returns\n");
    box.play({"new adf --roster f.csv"});
    box.expect("status", "units.#=2 units.1st-texas.figures=20 units.1st-texas.quality=elite");
    box.expect("status 8th-illinois", "figures=8 quality=green weapon=carbine");
    box.write("f.csv", "Name,Side,Morale\na,x,green\nb,x,green\nc,x,eltie\n");
    box.refuses("new adf --roster f.csv --force", 2, "f.csv:4:3");
}

TEST_CASE("A roster's cell that cannot be what was meant is refused") {
    Sandbox box;
    for (const auto& [csv, cause] : {std::pair("Name,Side,Strength\na,x,470\n", "count of men"),
                                     {"Name,Side,BMP\na,x,4/6/2008\n", "date"},
                                     {"Name,Side,BMP\na,x,04/06/08\n", "date"},
                                     {"Name,Side\n24-Jan,x\n", "date"},
                                     {"Name,Side,Men\na,x,0\n", "no men"},
                                     {"Name,Side\n#REF!,x\n", "spreadsheet's error"}}) {
        box.write("f.csv", csv);
        box.refuses("new adf --roster f.csv", 2, cause);
    }
    box.write("f.csv", "Name,Side,BMP,Strength\n'24-Jan,x,6/8/10,12\n");
    box.play({"new adf --roster f.csv", "add b side=x 'name= =1+1'"});
    const std::string csv = box.run("status --csv").out;
    for (const char* guarded : {",'24-Jan,", ",'6/8/10", "=1+1"})
        CHECK(csv.find(guarded) != std::string::npos);
    CHECK(csv.find(", =") == std::string::npos);
    box.write("f.csv", csv);
    box.play({"new adf --roster f.csv --force"});
    box.expect("status 24-jan", "bmp=6/8/10 figures=12");
}

TEST_CASE("What is wrong with a long roster is said once, with its count") {
    Sandbox box;
    box.write("f.csv", "name,side,type,state\n" +
                           repeated("1st,Union,Infantry,Indiana\n2nd,Union,Cavalry,Ohio\n", 150));
    const Output refused = box.run("new adf --roster f.csv");
    CHECK(refused.code == 2);
    CHECK(refused.says("f.csv:1:3: none of the 300 cells"));
    CHECK(refused.says("f.csv:1:4: none of the 300 cells"));
    box.write("f.csv", "name,side,men\n" + repeated("1st,Union,many\n", 300));
    box.refuses("new adf --roster f.csv", 2, "(and 299 more rows: 3, 4, 5, 6, 7, ...)");
    box.write("f.csv", "name,side\n" + repeated("1st,Union\n", 300));
    CHECK(box.json("new adf --roster f.csv")["warnings"].items.size() == 1);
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
