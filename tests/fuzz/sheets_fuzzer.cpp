#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "fuzzing.h"
#include "tables/spreadsheet.h"

// A CSV file, as a chart of the user's own, as two built-in charts, and as a roster.
void referee::fuzzing::try_input(std::string_view bytes) {
    static const std::string path =
        std::filesystem::temp_directory_path() / fmt::format("referee-fuzz-{}.csv", ::getpid());
    std::ofstream(path, std::ios::binary) << bytes;
    std::optional<CsvFile> csv;
    accepted([&] { csv = read_csv(Disk(), path); });
    ::unlink(path.c_str());
    if (!csv) return;
    const Ruleset& ruleset = ruleset_named(all_rulesets(), "adf");
    for (const std::string key : {"charts.c", "fire.chart", "outcomes"}) {
        accepted([&] {
            Problems problems;
            const Overrides chart =
                key == "charts.c" ? own_chart_from(*csv, key, problems) : built_in_chart(*csv, key, problems);
            const auto game = Game::load(ruleset, chart, problems);
            if (game == nullptr || !problems.empty()) return;
            require(can_be_saved_and_opened(Tabletop(game)), "a chart that was read can be saved and opened");
            to_csv(chart_as_rows(*game->tables().find(key)));
        });
    }
    Problems problems;
    const auto tabletop = read_tabletop({}, {}, ruleset, {}, Scrutiny::scenario, problems, {{*csv}});
    require(tabletop || !problems.empty(), "a refusal gives a reason");
    if (tabletop)
        require(can_be_saved_and_opened(*tabletop), "a roster that was read can be saved and opened");
}
