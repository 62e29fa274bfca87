#include <unistd.h>

#include <cstdlib>

#include "support/catch.h"
#include "support/process_posix.h"
#include "support/sandbox.h"
#include "text/numbers.h"

namespace referee::test {
namespace {

struct Printout {
    int pages;
    std::string text;
};

// Chromium refuses to run as root with its sandbox on.
std::string chromium() {
    return fmt::format(
        "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync {} --user-data-dir=profile",
        ::geteuid() == 0 ? "--no-sandbox" : "");
}

Printout print_on(Sandbox& box, const std::string& html, std::string_view paper) {
    box.write("page.html", html + fmt::format("<style>@page {{ size: {} }}</style>", paper));
    std::filesystem::remove(box.folder() / "page.pdf");
    const Finished browser =
        run_shell(box, chromium() + " --no-pdf-header-footer --print-to-pdf=page.pdf page.html");
    INFO(browser.output);
    REQUIRE(browser.code == 0);
    const std::string text = run_shell(box, "pdftotext page.pdf -").output;
    return {static_cast<int>(std::ranges::count(text, '\f')), join(split_any(text, " \n\f"), " ")};
}

void play_skirmish(Sandbox& box) {
    box.play({"new segu", "set patrol 'name=<script>document.write(6*7)</script> & Co'", "hit fort killed=3",
              "end-turn", "fire patrol,firing=2 swords1 10 --dice 1,2 --cards ok,ok", "note <b>bold</b>"});
}

}  // namespace

TEST_CASE("each game's reference sheet prints on two pages, A4 or Letter", "[extra]") {
    Sandbox box;
    for (const auto& [game, last_chart] :
         {std::pair("africa", "Earlier checks"), std::pair("tsatf", "Critical"),
          std::pair("adf", "ends disorder")}) {
        CAPTURE(game);
        CHECK(std::ranges::count(box.run(fmt::format("-r {} sheet", game)).out, '\n') <=
              132);  // 66 lines a page
        for (const std::string_view paper : {"A4", "Letter"}) {
            const Printout printout =
                print_on(box, box.run(fmt::format("-r {} sheet --html", game)).out, paper);
            CHECK(printout.pages <= 2);
            CHECK(printout.text.find(last_chart) != std::string::npos);
        }
    }
}

TEST_CASE("each player of a shipped scenario has one page", "[extra]") {
    Sandbox box;
    for (const auto& [scenario, players] :
         {std::pair("ambush", 2), std::pair("segu", 3), std::pair("mcpherson", 2)}) {
        box.play({fmt::format("new {} --force", scenario)});
        CHECK(print_on(box, box.run("sheet --players --html").out, "Letter").pages == players);
    }
}

TEST_CASE("a browser follows watch --html, in large type that fits its window", "[extra]") {
    Sandbox box;
    play_skirmish(box);
    Terminal watch(box, {"referee", "watch", "--html", "wall.html"});
    watch.wait_for("in a browser");
    // A frame of a projector's size, which reports once the page has loaded itself again with a new loss.
    box.write("frame.html", R"(<iframe src="wall.html" width="1280" height="720"></iframe><script>
const frame = document.querySelector('iframe');
frame.onload = () => {
  const page = frame.contentDocument, root = page.documentElement;
  console.log(page.body.innerText.includes('6/11') ? 'changed' : 'unchanged',
    parseFloat(frame.contentWindow.getComputedStyle(page.body).fontSize) >= 22 ? 'large' : 'small',
    root.scrollHeight <= 720 && root.scrollWidth <= 1280 ? 'fits' : 'overflows', page.scripts.length);
};</script>)");
    Terminal browser(box, split_any(chromium() + " --enable-logging=stderr --allow-file-access-from-files "
                                                 "--remote-debugging-port=0 frame.html",
                                    " "));
    CHECK(browser.wait_for("\", source").find("unchanged large fits 0") != std::string::npos);
    box.play({"hit fort killed=2"});
    browser.wait_for("\"changed large fits 0");
    browser.type("\x03");
    browser.finish();
}

TEST_CASE("a player of The Sword and the Flame has his numbers for close combat") {
    Sandbox box;
    box.play({"new segu"});
    const Tree tests =
        box.result("sheet patrol --players")["players"].items.at(0)["units"]["patrol"]["close_combat"];
    // A steady unit with a leader.
    CHECK(tests["close"].text() == "d6: 1-4");
    CHECK(tests["stand"].text() == "d6: 1-5");
    CHECK(tests["melee"].text().starts_with("d6"));
}

TEST_CASE("pages are self-contained, and users' text stays text") {
    Sandbox box;
    play_skirmish(box);
    for (const auto& [command, paper] :
         {std::pair("report --html", "A4"), std::pair("sheet --html", "Letter"),
          std::pair("sheet --players --html", "A4")}) {
        const std::string html = box.run(command).out;
        for (const std::string_view markup : {"<script", "<b>", "src=", "href=", "url("})
            CHECK(html.find(markup) == std::string::npos);
        CHECK(print_on(box, html, paper).text.find("<script>document.write(6*7)</script>") !=
              std::string::npos);
    }
}

TEST_CASE("a sheet shows the tables in force, and a handout nothing secret") {
    Sandbox box;
    box.play({"new segu", "rules set weapons.musket.range 77", "hit fort killed=1"});
    const Output handout = box.run("sheet --side french");
    CHECK(handout.says("77^"));
    CHECK(handout.says("Tirailleurs in the fort"));
    CHECK(handout.says("☐☐☐☐☐ ☐☐☐☐☐ ☒"));
    for (const std::string_view secret : {"rifles1", "Sofa riflemen", "thicket"}) {
        CHECK(!handout.says(secret));
        CHECK(box.run("sheet --side tukulor").says(secret));
    }
}

TEST_CASE("a report charts each side's strength, and weighs its dice") {
    Sandbox box;
    play_skirmish(box);
    // Low is good on a d20, so a 1 and a 2 count as 20 and 19, against 10.5 each.
    box.expect("report",
               "sides.french.figures=95,92,92 sides.tukulor.figures=188,188,186 sides.french.dice=2 "
               "sides.french.pips=39 sides.french.expected=21 sides.tukulor.dice=0");
    CHECK(box.run("report").says("Tirailleurs in the fort: remove 3 figures"));
}

}  // namespace referee::test
