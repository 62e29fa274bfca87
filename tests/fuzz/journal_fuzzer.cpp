#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "fuzzing.h"
#include "store/history.h"
#include "store/lineage.h"

namespace referee::fuzzing {
namespace {

void use_history(Journal& journal, const Link& head) {
    History history(journal, last_before_damage(journal, head), 0);
    History::Rebuilt rebuilt = history.rebuild(all_rulesets());
    const auto game = Game::load(rebuilt.ruleset, overrides_of(rebuilt.battle));
    Tabletop tabletop(std::move(rebuilt.battle), game);
    accepted([&] {
        History whole(journal, head, journal.read(head).last_entry());
        const Timeline timeline = whole.timeline(tabletop, 0);
        timeline.backwards([](const Entry&) {});
        if (timeline.gaps().empty()) return;
        whole.mend(tabletop.ruleset(), timeline);
        static_cast<void>(whole.rebuild(all_rulesets()));
    });
    static_cast<void>(history.left_behind());
    other_play(journal, head);
    latest_on(trail_behind(journal, head), journal, journal.last(), {});
    accepted([&] { static_cast<void>(history.what_redo_finds()); });
    accepted([&] { static_cast<void>(history.undo(tabletop.battle(), 1)); });
    accepted([&] { static_cast<void>(history.redo(tabletop.battle(), 1)); });
    tabletop.restored();
    write_tabletop(tabletop);
}

// A mutated record fails its checksum, and nothing beyond that check would be tried. So each line is staged
// afresh, and later lines' links to it are made to match.
Link stage_with_true_sums(Journal& journal, std::string_view bytes) {
    constexpr std::string_view sum_key = R"(,"sum":")";
    std::vector<std::pair<std::string, Link>> staged;
    for (std::string& line : split_any(bytes, "\n")) {
        const std::size_t end = line.rfind(sum_key);
        if (end == std::string::npos || end == 0) continue;
        std::string members = line.substr(1, end - 1);
        for (const auto& [old_sum, link] : staged) {
            for (std::size_t at = members.find(old_sum); at != std::string::npos;) {
                const std::size_t start = members.rfind('"', at) + 1;
                members.replace(start, at + old_sum.size() - start, link.text());
                at = members.find(old_sum, start + link.text().size());
            }
        }
        JsonObject record;
        const Tree parsed = from_json("{" + members + "}").value_or(Tree{});
        for (const Tree& member : parsed.items) record.add(member.key, member);
        staged.emplace_back(":" + line.substr(end + sum_key.size(), Link::sum_digits), journal.stage(record));
    }
    return staged.empty() ? Link{} : staged.back().second;
}

}  // namespace

void try_input(std::string_view bytes) {
    static const std::string path =
        std::filesystem::temp_directory_path() / fmt::format("referee-fuzz-{}.journal", ::getpid());
    std::ofstream(path, std::ios::binary) << bytes;
    Disk disk;
    Journal as_given(disk, path);
    ::unlink(path.c_str());
    as_given.disown_unfinished({});
    accepted([&] { use_history(as_given, as_given.last()); });

    Journal mended(disk, path);
    use_history(mended, stage_with_true_sums(mended, bytes));
}

}  // namespace referee::fuzzing
