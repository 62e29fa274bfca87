#include "support/catch.h"
#include "support/sandbox.h"
#include "text/words.h"

namespace referee::test {

TEST_CASE("A file beyond a limit is exit 2, naming the limit") {
    const auto numbered_units = [](int count) {
        std::string text;
        for (int i = 0; i < count; ++i)
            text += "[[unit]]\nid = \"u" + std::to_string(i) + "\"\nside = \"a\"\n";
        return text;
    };
    const std::vector<std::pair<std::string, std::string>> files{
        {numbered_units(2001), "2000 units"},
        // Refused before it is parsed, so the slip at its end is never reached.
        {numbered_units(2001) + "= =\n", "2000 units"},
        {"unit = [{ id = 'u', side = 'a', count = 2001 }]", "2000"},
        {"unit = [{ id = 'u', side = 'a', count = 2000 }, { id = 'v', side = 'a' }]", "2000 units"},
        {"unit = [{ id = 'u', side = 'a', figures = 1001 }]", "1000"},
        {std::string(std::size_t{4} * 1024 * 1024, '#'), "4 MB"},
        {repeated("a.", 32) + "a = 1", "32 deep"},
        {repeated("a.", 40000) + "a = 1", "32 deep"},
        {repeated("'a' . ", 40000) + "a = 1", "32 deep"},
        {"[" + repeated("a.", 40000) + "a]", "32 deep"},
        {"a = " + repeated("[", 33) + repeated("]", 33), "32 deep"},
        {"a = " + repeated("{ a = ", 40000), "32 deep"}};
    Sandbox box;
    for (const auto& [text, limit] : files) {
        CAPTURE(text.substr(0, 60));
        box.write("s.toml", "rules = \"tsatf\"\n" + text);
        box.refuses("new s.toml", 2, "limit of " + limit);
    }
}

TEST_CASE("A command or script beyond a limit is exit 2, naming the limit") {
    Sandbox box;
    box.play({"new tsatf", "add u side=a figures=1000"});
    box.write("many.txt", "repeat 1000\nrepeat 1000\nnote a\nend\nend\nnote b\n");
    box.write("deep.txt", repeated("repeat 1\n", 33) + repeated("end\n", 33));
    const std::vector<std::pair<std::string, std::string>> lines{{"add v side=a count=2000", "2000 units"},
                                                                 {"set u figures=1001", "1000"},
                                                                 {"roll 10001d6", "10000"},
                                                                 {"roll 5000d6+5001d6", "10000 dice"},
                                                                 {"hit-pack draw 10001", "10000"},
                                                                 {"run many.txt", "1000000 commands"},
                                                                 {"run deep.txt", "32 deep"}};
    for (const auto& [line, limit] : lines) box.refuses(line, 2, "limit of " + limit);
    box.expect("roll 10000d2", "total>=10000 total<=20000");
    box.play({"add v side=a count=1999"});
}

TEST_CASE("Too many variables, events or chances are refused, naming the limit", "[long]") {
    Sandbox box;
    std::string lets;
    std::string events = "rules = 'adf'\nunit = [{ id = 'u', side = 'a' }]\n";
    for (int i = 0; i <= 5000; ++i) lets += fmt::format("let v{}x = 1\n", i);
    for (int i = 0; i <= 1000; ++i)
        events += fmt::format("[[event]]\nid = 'e{}'\ndo = ['note a']\neach_turn = true\n", i);
    box.write("lets.txt", lets);
    box.write("s.toml", events);
    box.refuses("run lets.txt", 2, "limit of 5000 variables");
    box.refuses("new s.toml", 2, "limit of 1000 each_turn events");
    box.refuses("odds roll d1000+{n} --vary n=1..501 --json", 2, "limit of 500000 chances");
    CHECK(box.run("odds roll d1000+{n} --vary n=1..501 --csv").says("501,1001.5"));
}

TEST_CASE("A script's output that is too long for memory is printed whole, and only if all goes well") {
    Sandbox box;
    box.play({"new adf-charge"});
    const std::string loop = fmt::format("for n in 1..100\nsay {{n}} {}\nend\n", std::string(100'000, 'x'));
    box.write("long.txt", loop);
    const Tree steps = box.json("run long.txt")["steps"];
    REQUIRE(steps.items.size() == 100);
    for (const std::size_t step : {0U, 99U}) CHECK(steps.items[step]["line"].integer() == 2);
    CHECK(std::ranges::count(box.run("run long.txt").out, 'x') == 10'000'000);
    box.write("long.txt", loop + "hit nobody 1\n");
    CHECK(box.run("run long.txt").out.empty());
}

TEST_CASE("Input that crashes toml++ is refused with its line") {
    Sandbox box;
    for (const char* text : {"[Élite]",
                             "[[Élite]]",
                             "É = 1",
                             "a = É",
                             "a = 1É",
                             "a = [É]",
                             "a = { É }",
                             "a = \"\"\"\\\n É\"\"\"",
                             "a = \"\\É\"",
                             "a = '''É",
                             "[",
                             "[]",
                             "[.]",
                             "[[]]",
                             "[=]",
                             "a = [}",
                             "a = {,}",
                             "a = -",
                             "a = 1e",
                             "a = 1979-05-27T",
                             "a = 99999999999999999999",
                             "O'Brien = 1",
                             "a = \"\" \"x\"",
                             "a = '' '\n'''"}) {
        CAPTURE(text);
        box.write("s.toml", std::string("rules = \"adf\"\n") + text + "\n");
        box.refuses("new s.toml", 2, "s.toml:");
    }
    // Two strings in a row are not the start of one long one.
    box.write("s.toml", "rules = \"adf\"\ntitle = \"\" \"x\"\"\"\n");
    box.refuses("new s.toml", 2, "s.toml:2:");
}

// Searching afresh for each key or quote would make these outlast the suite's time limit.
TEST_CASE("Very many keys, or quotes that never close, are read in one pass") {
    CHECK(split_words(repeated("\"a ", 200000)).size() == 200000);
    Sandbox box;
    std::string text = "rules = \"adf\"\n";
    for (int i = 0; i < 20000; ++i) text += "Key" + std::to_string(i) + " = 1\n";
    box.write("h.toml", text);
    box.refuses("new adf --house h.toml", 2, "limit of");
}

}  // namespace referee::test
