#pragma once

#include <cstdint>

#include "platform/disk.h"

namespace referee {

// The files that lie beside a battle file.
inline std::string journal_of(const std::string& path) {
    return path + ".journal";
}
inline std::string battle_of(const std::string& journal) {
    return journal.substr(0, journal.rfind('.'));
}
// The draft of the next battle file, until it is renamed. While it exists, its commit has not happened.
inline std::string draft_of(const std::string& path) {
    return path + ".tmp";
}
// The draft for a commit that adds no journal record. It has its own name, since an ordinary draft would
// imply that the record it links to is uncommitted.
inline std::string rebuilt_draft_of(const std::string& path) {
    return path + ".rebuilt.tmp";
}
// A copy of a file that a commit replaces has this name until the commit has happened.
inline std::string pending_name(const std::string& path) {
    return path + ".kept";
}

inline const std::string usual_battle = "battle.toml";
// The command to type to recover the battle at `path`.
std::string recover_line(const std::string& path);

enum class Kept : std::uint8_t { old, damaged, other };

// "battle.toml" as "battle-old1.toml", or the first such name that is free.
std::string free_name(const Disk& disk, const std::string& path, Kept why);
// Renames pending copies if their commit happened, and otherwise removes them. Needs the lock.
void settle_copies(Disk& disk, const std::string& path);

}  // namespace referee
