#include "support/catch.h"
#include "support/sandbox.h"

namespace referee::test {
namespace {

// A house file whose ruling `look N` gives `got`, from the chart in c.csv.
void chart_is(Sandbox& box, std::string_view csv, std::string_view formula = "c[n]",
              std::string_view more = "") {
    box.write("c.csv", csv);
    box.write("h.toml", fmt::format("rules = 'plain'\ncharts.c.file = 'c.csv'\n{}\n"
                                    "rulings.look = {{ operands = ['n: number'], working = ['got = {}'] }}\n",
                                    more, formula));
}

void reads(Sandbox& box, std::string_view operand, std::string_view cell) {
    box.expect(fmt::format("-r h.toml look {}", operand), fmt::format("got={}", cell));
}

}  // namespace

TEST_CASE("A chart's numbers are read as the spreadsheet meant them") {
    Sandbox box;
    for (const char* csv :
         {"n,v\n1,\"1,200\"\n", "n,v\n1,1.2E+03\n", "n,v\n1,\"1,200.00\"\n", "n;v\n1;1 200\n",
          "n;v\n1;1.200\n2;0,5\n", "n;v\n1;1.200,0\n", "n\tv\n1\t1,200\n2\t0.5\n", "sep=|\nn|v\n1|1'200\n"}) {
        CAPTURE(csv);
        chart_is(box, csv);
        reads(box, "1", "1200");
    }
    for (const char* csv :
         {"n,v\n1,1.125\n", "n;v\n1;1,125\n2;0,5\n", "n;v\n1;1,1250\n", "n,v\n1,1125E-03\n"}) {
        CAPTURE(csv);
        chart_is(box, csv);
        reads(box, "1", "1.125");
    }
    chart_is(box, "n;v\n1;1,200\n");
    box.refuses("check h.toml", 1, "c.csv:2:2: 1,200 could be a whole number or a fraction");
    chart_is(box, "n,500,\"1,000\",\"1,001-1,500\"\n1,a,b,c\n", "c[1, n]");
    reads(box, "1000", "b");
    reads(box, "1200", "c");
}

TEST_CASE("A spreadsheet's errors and times are named once, with their count") {
    Sandbox box;
    chart_is(box, "n,v\n1,#DIV/0!\n2,#DIV/0!\n3,#DIV/0!\n");
    box.refuses("check h.toml", 1, "c.csv:2:2: #DIV/0! is a spreadsheet's error");
    box.refuses("check h.toml", 1, "(and 2 more rows: 3, 4)");
    for (const char* cell : {"#N/A", "#WERT!", "#NAME?", "Err:502", "#####", "1:03:00"}) {
        chart_is(box, fmt::format("n,v\n1,{}\n", cell));
        box.refuses("check h.toml", 1, cell);
    }
}

TEST_CASE("A heading may be marked as the die is") {
    Sandbox box;
    for (const char* csv : {"d,v\n01-50,a\n51-99,b\n00,top\n", "d,v\n00,top\n01-99,a\n",
                            "d,v\n01-90,a\n91-00,top\n", "d,v\n00-09,top\n10-99,a\n"}) {
        CAPTURE(csv);
        chart_is(box, csv, "c[d%]");
        reads(box, "1 --dice 00", "top");
    }
    chart_is(box, "d,v\n1-5,a\n6-9,b\n0,top\n", "c[d10 + n]");
    reads(box, "1 --dice 9", "top");
    chart_is(box, "d,v\n0 or less,none\n1-9,some\n", "c[d10]");
    reads(box, "1 --dice 10", "some");
    chart_is(box, "d,v\n1/2,a\n3/4,b\n5/6,c\n", "c[d6]");
    box.refuses("check h.toml", 1, "are fractions");
    // Nothing but a die has a top face.
    chart_is(box, "d,v\n0,none\n1-9,some\n");
    reads(box, "10", "some");
    chart_is(box, "d,v\n0,none\n1-9,some\n", "c[d10 - n]");
    reads(box, "1 --dice 1", "none");
}

TEST_CASE("A number between two headings reads as the chart says, and is never guessed") {
    Sandbox box;
    const char* thresholds = "n,v\n1,10\n6,20\n12,30\n";
    chart_is(box, thresholds);
    reads(box, "6", "20");
    reads(box, "13", "30");
    box.refuses("-r h.toml look 7", 2, "between = \"lower\" or \"higher\"");
    box.refuses("check h.toml", 1, "a gap between 1 and 6");
    box.play({"new plain --house h.toml", "rules set charts.c.between higher"});
    box.expect("look 7", "got=30");
    box.play({"new plain --force"});
    chart_is(box, thresholds, "c[n]", "charts.c.between = 'lower'");
    reads(box, "7", "20");
    box.play({"check h.toml"});
    chart_is(box, thresholds, "c[n]", "charts.c.between = 'low'");
    box.refuses("check h.toml", 1, "lower");
    chart_is(box, "n,v\n1-5,10\n6-10,20\n");
    reads(box, "5.5", "20");
    chart_is(box, "n,v\n11-16,10\n21-36,20\n41-66,30\n", "c[d66]");
    box.play({"check h.toml"});
}

TEST_CASE("Ratios and fractions are headings, and read the lower") {
    Sandbox box;
    for (const char* headings : {"1:3,1:2,1:1,3:2,3:1+", "1/3,1/2,1,1 1/2,3 or more"}) {
        chart_is(box, fmt::format("roll,{}\n1,a,b,c,d,e\n", headings), "c[1, n / 6]");
        for (const auto& [attackers, cell] :
             {std::pair("1", "a"), {"2", "a"}, {"3", "b"}, {"8", "c"}, {"17", "d"}, {"30", "e"}})
            reads(box, attackers, cell);
        box.write("c.csv", box.run("-r h.toml rules charts.c --csv").out);
        reads(box, "17", "d");
    }
}

TEST_CASE("Titles, remarks and totals are no part of a chart, whether built in or not") {
    Sandbox box;
    for (const char* csv : {"Fire chart,p. 12\nroll,loss\n1-3,1\n4-6,2\n",
                            "Table 3,Fire\nroll,loss\n1-3,1\n4-6,2\nNote:,at night\n",
                            "roll,loss,Remarks,Page\n1-3,1,bad luck,12\n4-6,2,,13\n",
                            "roll,loss\n1-3,1\n4-6,2\n\n* Halve at night, rounding up\nSource: the book\n",
                            "roll,loss\n1-3,1\n4-6,2\nTotal,3\n"}) {
        CAPTURE(csv);
        chart_is(box, csv);
        CHECK(box.run("-r h.toml rules charts.c --csv").out == "c,loss\n1 to 3,1\n4 to 6,2\n");
    }
    chart_is(box, "cover,save\nnone,0\ntotal,3\n", "c[total]");
    reads(box, "1", "3");
    box.write("f.csv",
              "Fire chart,p. 12\nfigures,6 or less,7 to 12,Notes\n1-7,0,1,few\n08+,1,2,\nTotal,1,3\n* Guns "
              "count double\n");
    box.write("h.toml", "rules = 'adf'\nfire.chart.file = 'f.csv'\n");
    box.expect("-r h.toml fire 7 8 2 --dice 5,5", "figures_lost=1");
    box.expect("-r h.toml fire 8 8 2 --dice 5,5", "figures_lost=2");
}

TEST_CASE("The fire chart has no row for too few figures, and one row for each number") {
    Sandbox box;
    const auto chart = [&](const char* rows) {
        box.write(
            "h.toml",
            fmt::format("rules = 'adf'\nfire.chart = {{ replace = true, rolls = ['2+'], {} }}\n", rows));
    };
    chart("6 = [1], 12 = [2]");
    box.refuses("-r h.toml fire 5 8 2", 3, "too few figures");
    box.expect("-r h.toml fire 7 8 2", "figures_lost=1");
    chart("6 = [1], 12 = [2], between = 'higher'");
    box.expect("-r h.toml fire 7 8 2", "figures_lost=2");
    chart("8 = [1], 08 = [2]");
    box.refuses("check h.toml", 1, "the row 8 is given twice");
}

TEST_CASE("An event's bands are written as a chart's are") {
    Sandbox box;
    box.write(
        "s.toml",
        "rules = 'adf'\nunit = [{ id = 'a', side = 'b' }]\nevent = [{ id = 'rain', throw = 'd10', bands = "
        "['3 or less Dry.', '4 to 8: Wet.', '9 2 inches of mud.', '0 Flood.'] }]\n");
    box.play({"new s.toml"});
    for (const auto& [die, text] :
         {std::pair(1, "Dry."), {8, "Wet."}, {9, "2 inches of mud."}, {10, "Flood."}})
        CHECK(box.result(fmt::format("event rain --dice {}", die))["text"].text() == text);
}

}  // namespace referee::test
