#include "store/battle_paths.h"

#include <fmt/format.h>

#include <array>
#include "text/words.h"

namespace referee {
namespace {

std::string kept_name(const std::string& path, Kept why, int number) {
    constexpr std::array<std::string_view, 3> tags{"old", "damaged", "other"};
    return tagged(path, fmt::format("-{}{}", tags.at(static_cast<std::size_t>(why)), number));
}

}  // namespace

std::string free_name(const Disk& disk, const std::string& path, Kept why) {
    for (int number = 1;; ++number) {
        std::string name = kept_name(path, why, number);
        if (!disk.exists(name) && !disk.exists(journal_of(name))) return name;
    }
}

void settle_copies(Disk& disk, const std::string& path) {
    const bool rebuilding = disk.exists(rebuilt_draft_of(path));
    for (const Kept why : {Kept::old, Kept::damaged, Kept::other}) {
        bool taken = true;
        for (int number = 1; std::exchange(taken, false); ++number) {
            const std::string name = kept_name(path, why, number);
            for (const std::string& file : {journal_of(name), name}) {
                if (disk.exists(file)) {
                    taken = true;
                } else if (disk.exists(pending_name(file)) && (rebuilding || disk.exists(draft_of(path)))) {
                    disk.remove(pending_name(file));
                } else if (disk.exists(pending_name(file))) {
                    disk.rename(pending_name(file), file);
                }
            }
        }
    }
    if (rebuilding) disk.remove(rebuilt_draft_of(path));
}

std::string recover_line(const std::string& path) {
    if (path == usual_battle) return "referee recover";
    // Command Prompt knows only double quotes, so they are used for any path that every shell reads alike.
    const std::string word = quote_words({path});
    const bool alike = word != path && path.find_first_of("\"$`!") == std::string::npos;
    return "referee recover --state " + (alike ? '"' + path + '"' : word);
}

}  // namespace referee
