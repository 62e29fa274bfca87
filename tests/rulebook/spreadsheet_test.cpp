#include "files/saving.h"
#include "rulekit/game.h"
#include "scenario/house_file.h"

namespace referee::test {
namespace {

constexpr std::string_view names_a_chart = "rules = 'plain'\ncharts.c.file = 'c.csv'\n";

std::string chart_read_from(Sandbox& box, const std::string& csv) {
    box.write("book/h.toml", names_a_chart);
    box.write("book/c.csv", csv);
    return box.result("-r book/h.toml rules c --csv")["text"].text();
}

}  // namespace

TEST_CASE("A chart is the same however a spreadsheet saved it") {
    Sandbox box;
    const std::string clean = "c,2-6,7+,flank\n1-5,0,0.5,tué\nrifled-musket,true,-1,\"a, b\"\n";
    const std::string wanted =
        "\xEF\xBB\xBF"
        "c,2 to 6,7+,flank\n1 to 5,0,0.5,tué\nrifled-musket,true,-1,\"a, b\"\n";
    std::vector<std::pair<std::string, std::string>> forms = ways_to_save(clean);
    forms.insert(forms.end(), {{"semicolons", "c;2-6;7+;flank\n1-5;0;0,5;tué\nrifled-musket;true;-1;a, b\n"},
                               {"tabs", "\t2-6\t7+\tflank\n1-5\t\t0,5\ttué\nrifled-musket\tTRUE\t-1\ta, b\n"},
                               {"quoted decimal commas",
                                "c,2-6,7+,flank\n1-5,-,\"0,5\",tué\nRifled Musket,Yes,−1,\"a, b\"\n"},
                               {"a title and a margin",
                                "sep=;\n;Fire, at last;;;\n;;;;\n;Points;2 – 6;7 or more;flank;;\n\n;1 to "
                                "5;0;50%;tué;\n;;;\n;rifled-musket;true;-1;\"a, b\"\n"},
                               {"a title with a note beside it", "Fire,page 23\n" + clean}});
    for (const auto& [form, bytes] : forms) {
        INFO(form);
        CHECK(chart_read_from(box, bytes) == wanted);
    }
}

TEST_CASE("What a spreadsheet has spoiled is named, at its row and column") {
    const std::vector<std::pair<std::string, std::string>> spoiled{
        {"Title\n\nc,02-Jun,7+\n1,0,1\n", "c.csv:3:2: '02-Jun' looks like a date"},
        {"c;02. Jun;7+\n1;0;1\n", "looks like a date"},
        {"c,2-6,7+\n01/05/2026,0,1\n", "c.csv:2:1: '01/05/2026' looks like a date"},
        {"c,2026-02-06,7+\n1,0,1\n", "looks like a date"},
        {"c,46059,7+\n1,0,1\n", "looks like a date"},
        {"c,2-6,7+\n1,0,1\n,1,1\n", "c.csv:3:1: this row has no heading"},
        {"c,2-6,7+\n1,0,1\n2,0,0,5\n", "c.csv:1:4: this column has no heading"},
        {"c,2-6,7+\n1,0,1\n1,1,1\n", "given twice"},
        {"c,2-6,7+\n1,\"0,1\n", "never closed"},
        {"c,2-6,7+\n", "needs a row of headings"},
        {"1-2,miss\n3-6,hit\n", "put a row of headings above it"},
        {"", "is empty"},
        {std::string("PK\x03\x04\x14\0\0", 7), "workbook"},
        {"\xD0\xCF\x11\xE0\xA1", "workbook"}};
    Sandbox box;
    box.write("h.toml", names_a_chart);
    for (const auto& [bytes, mention] : spoiled) {
        box.write("c.csv", bytes);
        box.refuses("check h.toml", 1, mention);
    }
}

TEST_CASE("A cell that a spreadsheet would work out is printed as text, and reads back") {
    Sandbox box;
    const std::string guarded = "c,a,b,c,d\nx,'=SUM(A1),'@me,''+x,-2\n";
    CHECK(chart_read_from(box, "c,a,b,c,d\nx,=SUM(A1),@me,''+x,-2\n") == guarded);
    CHECK(chart_read_from(box, guarded) == guarded);
}

TEST_CASE("Every built-in chart that can be printed as CSV reads back with the same values") {
    int charts = 0;
    for (const Ruleset* ruleset : catalogue().rulesets()) {
        const auto game = Game::load(*ruleset);
        game->tables().walk([&](const Node& chart) {
            Sandbox box;
            const Output printed = box.run(fmt::format("-r {} rules {} --csv", ruleset->name, chart.key));
            if (printed.code != 0 || !chart.value.is_none()) return;
            ++charts;
            INFO(chart.key << "\n" << printed.out);
            box.write("c.csv", printed.out);
            box.write("h.toml", fmt::format("rules = '{}'\n{}.file = 'c.csv'\n", ruleset->name, chart.key));
            const HouseFile file = read_house_file(box.environment().disk, "h.toml", catalogue().rulesets());
            const auto again = Game::load(*ruleset, file.overrides);
            chart.walk([&](const Node& cell) {
                REQUIRE(again->tables().find(cell.key) != nullptr);
                CHECK(again->tables().find(cell.key)->value.text() == cell.value.text());
            });
        });
    }
    CHECK(charts > 50);
}

TEST_CASE("A battle opens without the files that it was made from") {
    Sandbox box;
    box.copy_in("examples/rulebooks");
    box.play({"new adf-charge --house adf-fire-points.toml"});
    for (const char* file : {"adf-fire-points.toml", "adf-fire-results.csv"})
        std::filesystem::remove(box.path(file));
    box.expect("fire u1+u2 c1 1 --dice 6,6", "lost=3");
    std::filesystem::remove(box.path("battle.toml"));
    box.play({"recover"});
    box.expect("status u1", "ammunition=1");
}

}  // namespace referee::test
